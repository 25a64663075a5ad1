//! A summary of each week's matches, so that averages and standings need not read any games.
//!
//! All of it is derived from the matches. It is stored too, so the serialised field names are part of
//! the storage format.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{
    games::Presence,
    matches::{ExtraBowler, MatchPoints, MatchRecord, Series, Side},
    scoring::Status,
    values::{Date, GameNumber, MemberNumber, TeamNumber, WeekNumber},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct WeekResults {
    pub id: Uuid,
    #[serde(rename = "sheets")]
    pub(super) matches: Vec<MatchSummary>,
}

/// Everything about one match that matters to its league. A ball that does not finish a game leaves
/// the summary unchanged, so most balls never touch the league.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MatchSummary {
    pub(super) match_id: Uuid,
    pub(super) is_complete: bool,
    /// In the order of their lanes.
    pub(super) teams: Vec<TeamNight>,
}

/// What one team did in one week.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TeamNight {
    pub team: TeamNumber,
    /// True while this team has no scores and nobody has entered its lineup, so the lineup is only
    /// the roster's default.
    #[serde(rename = "is_presumed")]
    pub has_default_lineup: bool,
    pub(super) won: f64,
    pub(super) lost: f64,
    pub(super) unearned: f64,
    /// One for each game, which is `None` until that game is decided.
    pub(super) games: Vec<Option<TeamGame>>,
    pub(super) members: Vec<MemberNight>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct TeamGame {
    pub scratch: u32,
    pub total: u32,
    pub is_forfeited: bool,
}

/// What one member did for one team in one week.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct MemberNight {
    pub member: MemberNumber,
    /// The average that the league last copied into the match. Comparing it with the right figure
    /// shows whether the match needs refreshing, without reading the match.
    #[serde(rename = "prior")]
    pub prior_average: Option<u16>,
    /// The average that the match really used, which a recap may have overridden.
    pub average: Option<u16>,
    pub handicap: u16,
    /// One for each game, which is `None` unless they bowled it to the end.
    pub scores: Vec<Option<u16>>,
    pub points: f64,
    /// False if they were replaced before the first game, which frees them to bowl for another team.
    pub takes_part: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bowled_on: Option<Date>,
    /// They had no seat, so the scores count only for their average.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub is_extra: bool,
    /// Set if they shared their seat with a substitute or a starter. Those who did have the same number.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shared_seat: Option<usize>,
}

impl WeekResults {
    /// Database keys are built from this format, so changing it would orphan stored rows.
    pub(crate) fn id_of(league_id: Uuid, week: WeekNumber) -> Uuid {
        Uuid::new_v5(&league_id, format!("week {week}").as_bytes())
    }

    pub(super) fn summary(&self, match_id: Uuid) -> Option<&MatchSummary> {
        self.matches.iter().find(|summary| summary.match_id == match_id)
    }

    /// Adds a match's summary, or replaces the one that it had.
    pub(crate) fn insert(&mut self, summary: MatchSummary) {
        match self.matches.iter_mut().find(|old| old.match_id == summary.match_id) {
            Some(old) => *old = summary,
            None => self.matches.push(summary),
        }
    }

    pub(super) fn nights(&self) -> impl Iterator<Item = &TeamNight> {
        self.matches.iter().flat_map(|summary| &summary.teams)
    }

    /// Whether that match still has the members that it had when its summary was last inserted.
    pub(crate) fn has_same_lineup(&self, new: &MatchSummary) -> bool {
        let lineup = |summary: &MatchSummary| {
            Vec::from_iter(summary.members().map(|night| (night.member, night.takes_part)))
        };
        self.summary(new.match_id).map(lineup) == Some(lineup(new))
    }

    /// The teams that the member bowls for this week. More than one is a mistake to be refused.
    pub(super) fn teams_with(&self, member: MemberNumber) -> impl Iterator<Item = &TeamNight> {
        self.nights().flat_map(move |team| {
            team.members
                .iter()
                .filter(move |night| night.member == member && night.takes_part)
                .map(move |_| team)
        })
    }
}

impl MatchSummary {
    /// Gives `None` for a match that has no owner.
    pub(crate) fn of(record: &MatchRecord) -> Option<Self> {
        let owner = record.owner.as_ref()?;
        let points = MatchPoints::of(record);
        let teams = owner.teams.iter().filter_map(|team| {
            let mut sides = record.sides().iter().zip(&points.sides);
            let (side, side_points) =
                sides.find(|(side, _)| *record.side_name(side) == team.name)?;
            let mut games = side.series.iter().flat_map(|series| &series.games);
            let mut members = Vec::<MemberNight>::with_capacity(side.series.len());
            for night in
                side.series.iter().filter_map(|series| MemberNight::of(record, series, &points))
            {
                match members.iter_mut().find(|earlier| earlier.is_continued_by(&night)) {
                    Some(earlier) => earlier.add_other_seat(night),
                    None => members.push(night),
                }
            }
            members.extend(team.extras.iter().map(MemberNight::of_extra));
            Some(TeamNight {
                team: team.number,
                has_default_lineup: team.has_default_lineup
                    && !games.any(|game| game.play.has_scores()),
                won: side_points.won,
                lost: side_points.lost,
                unearned: side_points.unearned,
                games: record.game_numbers().map(|game| TeamGame::of(record, side, game)).collect(),
                members,
            })
        });
        let is_complete = record.status() == Status::Complete;
        Some(Self { match_id: record.id, is_complete, teams: teams.collect() })
    }

    pub(super) fn members(&self) -> impl Iterator<Item = &MemberNight> {
        self.teams.iter().flat_map(|team| &team.members)
    }

    /// Whether anyone has finished a game, or any points have been decided.
    pub(super) fn has_result(&self) -> bool {
        self.members().any(|member| member.scores.iter().any(Option::is_some))
            || self.teams.iter().any(|team| team.won + team.lost > 0.0)
    }
}

impl TeamNight {
    /// The members who had a seat, which leaves out extra bowlers.
    pub(super) fn lineup(&self) -> impl Iterator<Item = &MemberNight> {
        self.members.iter().filter(|night| !night.is_extra)
    }

    /// The night of a team that has no match.
    pub(super) fn unbowled(team: TeamNumber, game_count: usize) -> Self {
        Self {
            team,
            has_default_lineup: false,
            won: 0.0,
            lost: 0.0,
            unearned: 0.0,
            games: vec![None; game_count],
            members: Vec::new(),
        }
    }
}

impl TeamGame {
    fn of(record: &MatchRecord, side: &Side, game: GameNumber) -> Option<Self> {
        if !record.is_decided(game) {
            return None;
        }
        Some(Self {
            scratch: record.scratch_sum(&side.series, game),
            total: record.pins(&side.series, game)?,
            is_forfeited: record.forfeits(side, game),
        })
    }
}

impl MemberNight {
    /// Gives `None` for a vacancy.
    fn of(record: &MatchRecord, series: &Series, points: &MatchPoints) -> Option<Self> {
        let bowler = record.bowler(series.bowler);
        let member = bowler.member?;
        let sharers = record.bowlers().iter().filter(|other| other.seat == bowler.seat).count();
        Some(Self {
            member: member.number,
            prior_average: member.prior_average,
            average: record.average(series),
            handicap: record.handicap(series),
            scores: series.complete_scores().collect(),
            points: points.bowlers[series.bowler],
            takes_part: series.games.iter().any(|game| game.presence != Presence::Skipped),
            bowled_on: member.bowled_on,
            is_extra: false,
            shared_seat: (sharers > 1).then_some(bowler.seat),
        })
    }

    fn of_extra(extra: &ExtraBowler) -> Self {
        Self {
            member: extra.member_number,
            prior_average: None,
            average: None,
            handicap: 0,
            scores: extra.scores.clone(),
            points: 0.0,
            takes_part: true,
            bowled_on: extra.bowled_on,
            is_extra: true,
            shared_seat: None,
        }
    }

    /// Whether `other` is the same member, bowling other games in another seat.
    fn is_continued_by(&self, other: &Self) -> bool {
        let mut games = self.scores.iter().zip(&other.scores);
        self.member == other.member && games.all(|(own, other)| own.is_none() || other.is_none())
    }

    fn add_other_seat(&mut self, other: Self) {
        for (own, other) in self.scores.iter_mut().zip(other.scores) {
            *own = own.or(other);
        }
        self.points += other.points;
        self.takes_part |= other.takes_part;
    }
}
