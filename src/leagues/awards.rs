//! The season's awards: who leads in each, in the whole league and in each division.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use utoipa::ToSchema;

use super::{
    LeagueRecord, Season,
    averages::Averages,
    highs::{HighKind, Highs, PLACES, Period, Subject},
    title::TitleRace,
};
use crate::values::{MemberNumber, Name, TeamNumber};

/// A newcomer's improvement is measured from the average of this many games.
const NEWCOMER_GAMES: usize = 21;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema, VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub(crate) enum AwardKind {
    // These names are part of the storage format.
    TeamHighSeries,
    TeamHighGame,
    TeamHighSeriesHandicap,
    TeamHighGameHandicap,
    HighAverage,
    HighSeries,
    HighGame,
    HighSeriesHandicap,
    HighGameHandicap,
    MostImproved,
    Attendance,
}

impl AwardKind {
    pub(super) fn is_for_teams(self) -> bool {
        matches!(
            self,
            Self::TeamHighSeries
                | Self::TeamHighGame
                | Self::TeamHighSeriesHandicap
                | Self::TeamHighGameHandicap
        )
    }
}

#[derive(Serialize, ToSchema)]
pub(crate) struct SeasonAwards {
    #[serde(flatten)]
    #[schema(inline)]
    title: TitleRace,
    awards: Vec<Award>,
}

#[derive(Serialize, ToSchema)]
struct Award {
    kind: AwardKind,
    /// Null for the whole league.
    #[schema(required)]
    division: Option<Name>,
    /// The first three places, with all who share them.
    leaders: Vec<AwardLeader>,
}

#[derive(Clone, Copy, Serialize, ToSchema)]
pub(super) struct AwardLeader {
    /// Equal values share a place, as in 1, 2, 2, 4.
    pub place: usize,
    /// The number of the member, or of the team.
    pub number: usize,
    /// A score; an average or the pins by which it rose, to two decimals; or the games attended.
    pub value: f64,
}

pub(super) struct Division {
    pub name: Name,
    pub members: BTreeSet<MemberNumber>,
}

impl LeagueRecord {
    /// In the order of their names. Spellings that differ only in letter case are one division.
    pub(super) fn divisions(&self) -> Vec<Division> {
        let mut divisions = BTreeMap::new();
        for (number, member) in MemberNumber::enumerate(&self.members) {
            let Some(name) = &member.division else { continue };
            let empty = || Division { name: name.clone(), members: BTreeSet::new() };
            divisions.entry(name.folded()).or_insert_with(empty).members.insert(number);
        }
        divisions.into_values().collect()
    }

    /// Whether a member of that team, with that many games, appears in the season's highs and awards.
    pub(super) fn may_win_awards(&self, team: Option<TeamNumber>, games: usize) -> bool {
        games >= self.settings.award_min_games
            && (team.is_some() || self.settings.awards_for_substitutes)
    }
}

/// The season's figures, from which the contenders for any award are ranked.
pub(super) struct Contenders<'a> {
    league: &'a LeagueRecord,
    averages: Averages<'a>,
    highs: Highs,
    /// For each member, the games that they bowled in a lineup.
    attended: Vec<usize>,
}

impl<'a> Contenders<'a> {
    pub(super) fn of(season: &'a Season) -> Self {
        let last_week = season.last_week_with_a_result();
        let mut highs = Highs::default();
        let mut attended = vec![0; season.league.members.len()];
        season.for_each_night(last_week, |week, night| {
            highs.add(Period::Season, week, night);
            for own in night.lineup() {
                attended[own.member] += own.scores.iter().flatten().count();
            }
        });
        Self { league: &season.league, averages: season.averages_after(last_week), highs, attended }
    }

    /// Everyone who is in the running, with the best first. `is_wanted` chooses among members.
    pub(super) fn ranking(
        &self,
        kind: AwardKind,
        is_wanted: impl Fn(MemberNumber) -> bool,
    ) -> Vec<AwardLeader> {
        let mut values = self.values(kind);
        values.retain(|&(number, _)| {
            let member = MemberNumber::from_index(number - 1);
            kind.is_for_teams() || (is_wanted(member) && self.may_win(member))
        });
        values.sort_by(|one, other| other.1.total_cmp(&one.1).then(one.0.cmp(&other.0)));
        with_places(values).collect()
    }

    fn may_win(&self, member: MemberNumber) -> bool {
        self.league.may_win_awards(
            self.league.members[member].team_number,
            self.averages.game_count(member),
        )
    }

    /// The number of each team or member that has a figure for the award, with that figure.
    fn values(&self, kind: AwardKind) -> Vec<(usize, f64)> {
        let subject = if kind.is_for_teams() { Subject::Team } else { Subject::Member };
        let highs = |kind, with_handicap| {
            let bests = self.highs.season_bests(subject, kind, with_handicap);
            bests.map(|(number, score)| (number, score.into())).collect()
        };
        let of_members = |value: &dyn Fn(MemberNumber) -> Option<f64>| {
            let members = MemberNumber::up_to(self.league.members.len());
            members
                .filter_map(|member| Some((member.get(), (value(member)? * 100.0).round() / 100.0)))
                .collect()
        };
        match kind {
            AwardKind::TeamHighSeries | AwardKind::HighSeries => highs(HighKind::Series, false),
            AwardKind::TeamHighGame | AwardKind::HighGame => highs(HighKind::Game, false),
            AwardKind::TeamHighSeriesHandicap | AwardKind::HighSeriesHandicap => {
                highs(HighKind::Series, true)
            }
            AwardKind::TeamHighGameHandicap | AwardKind::HighGameHandicap => {
                highs(HighKind::Game, true)
            }
            AwardKind::HighAverage => of_members(&|member| self.season_average(member)),
            AwardKind::MostImproved => of_members(&|member| self.improvement(member)),
            AwardKind::Attendance => of_members(&|member| {
                Some(self.attended[member] as f64).filter(|&games| games > 0.0)
            }),
        }
    }

    /// The average of all of a member's games in this league, with its fraction.
    fn season_average(&self, member: MemberNumber) -> Option<f64> {
        let games = self.averages.game_count(member);
        (games > 0).then(|| f64::from(self.averages.pinfall(member)) / games as f64)
    }

    /// How far a member's average has risen, if it has.
    fn improvement(&self, number: MemberNumber) -> Option<f64> {
        let member = &self.league.members[number];
        let carried = (member.carried_games > 0)
            .then(|| member.carried_pins as f64 / member.carried_games as f64);
        let as_newcomer = (self.averages.game_count(number) > NEWCOMER_GAMES).then(|| {
            f64::from(self.averages.pins_in_first(number, NEWCOMER_GAMES)) / NEWCOMER_GAMES as f64
        });
        let start = member.entering_average.map(|average| average.0).or(carried).or(as_newcomer)?;
        Some(self.season_average(number)? - start).filter(|&rise| rise > 0.0)
    }
}

impl Season {
    pub(crate) fn awards(&self) -> SeasonAwards {
        let contenders = Contenders::of(self);
        let divisions = self.league.divisions();
        let mut awards = Vec::new();
        for &kind in AwardKind::VARIANTS {
            let ranking = contenders.ranking(kind, |_| true);
            awards.push(Award { kind, division: None, leaders: first_places(ranking.iter()) });
            for division in divisions.iter().filter(|_| !kind.is_for_teams()) {
                let is_member = |it: &&AwardLeader| {
                    division.members.contains(&MemberNumber::from_index(it.number - 1))
                };
                let leaders = first_places(ranking.iter().filter(is_member));
                awards.push(Award { kind, division: Some(division.name.clone()), leaders });
            }
        }
        // The sort is stable, so each division keeps its awards in the order of their kinds.
        awards.sort_by_cached_key(|award| award.division.as_ref().map(Name::folded));
        SeasonAwards { title: self.title_race(), awards }
    }
}

/// Gives places to numbers and their values, which are in order with the best first.
fn with_places(
    sorted: impl IntoIterator<Item = (usize, f64)>,
) -> impl Iterator<Item = AwardLeader> {
    let mut above: Option<AwardLeader> = None;
    (1..).zip(sorted).map(move |(count, (number, value))| {
        let place = above.filter(|above| above.value == value).map_or(count, |above| above.place);
        *above.insert(AwardLeader { place, number, value })
    })
}

/// Numbers the places afresh among these leaders, who are in order, and keeps the first few places.
fn first_places<'a>(ranking: impl Iterator<Item = &'a AwardLeader>) -> Vec<AwardLeader> {
    let leaders = with_places(ranking.map(|leader| (leader.number, leader.value)));
    leaders.take_while(|leader| leader.place <= PLACES).collect()
}
