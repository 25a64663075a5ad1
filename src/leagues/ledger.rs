//! A week's results in brief, so that averages and standings need not read its games.
//!
//! All of it is derived from the matches, and stored in this form.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{games::Presence, matches::MatchRecord, scoring::Status};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ledger {
    pub id: Uuid,
    pub(super) sheets: Vec<Sheet>,
}

/// All that one match means to its league. A ball that finishes no game changes none of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sheet {
    pub(super) match_id: Uuid,
    pub(super) is_complete: bool,
    /// In the order of their lanes.
    pub(super) teams: Vec<TeamNight>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct TeamNight {
    pub team: usize,
    /// Its lineup is a guess that no score has borne out.
    pub is_presumed: bool,
    pub won: f64,
    pub lost: f64,
    pub unearned: f64,
    /// One for each game, once that is decided.
    pub games: Vec<Option<TeamGame>>,
    pub members: Vec<MemberNight>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct TeamGame {
    pub scratch: u32,
    pub total: u32,
    pub is_forfeited: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct MemberNight {
    pub member: usize,
    /// The match's copy, to tell when that is out of date.
    pub prior: Option<u16>,
    pub average: Option<u16>,
    pub handicap: u16,
    /// One for each game, if they bowled it to the end.
    pub scores: Vec<Option<u16>>,
    pub points: f64,
    /// False for one who was replaced from the start, and so is free to bowl for another team.
    pub takes_part: bool,
}

impl Ledger {
    /// Stored keys are made so, so it can never change.
    pub(super) fn id_of(league_id: Uuid, week: usize) -> Uuid {
        Uuid::new_v5(&league_id, format!("week {week}").as_bytes())
    }

    pub(super) fn sheet(&self, match_id: Uuid) -> Option<&Sheet> {
        self.sheets.iter().find(|sheet| sheet.match_id == match_id)
    }

    pub(super) fn file(&mut self, sheet: Sheet) {
        match self.sheets.iter_mut().find(|old| old.match_id == sheet.match_id) {
            Some(old) => *old = sheet,
            None => self.sheets.push(sheet),
        }
    }

    /// A team for each seat that the member has this week.
    pub(super) fn teams_with(&self, member: usize) -> impl Iterator<Item = &TeamNight> {
        self.sheets.iter().flat_map(|sheet| &sheet.teams).flat_map(move |team| {
            team.members
                .iter()
                .filter(move |it| it.member == member && it.takes_part)
                .map(move |_| team)
        })
    }
}

impl Sheet {
    /// `None` outside a league.
    pub(crate) fn of(record: &MatchRecord) -> Option<Self> {
        let (fixture, sides) = (record.fixture.as_ref()?, record.sides());
        let results = record.results(&sides);
        let teams = fixture.teams.iter().filter_map(|team| {
            let (side, result) =
                sides.iter().zip(&results.sides).find(|(it, _)| it.name == team.name)?;
            let bowlers =
                || side.bowler_indexes.iter().map(|&index| (index, &record.bowlers[index]));
            let game = |game| {
                let scratches = bowlers().filter_map(|(_, bowler)| record.scratch(bowler, game));
                record.is_decided(game).then_some(())?;
                Some(TeamGame {
                    scratch: scratches.map(u32::from).sum(),
                    total: record.pins(&side.bowler_indexes, game)?,
                    is_forfeited: record.forfeits(side, game),
                })
            };
            let members = bowlers().filter_map(|(index, bowler)| {
                Some(MemberNight {
                    member: bowler.member?.number,
                    prior: bowler.member?.prior_average,
                    average: record.average(bowler),
                    handicap: record.handicap(bowler),
                    scores: bowler.complete_scores().collect(),
                    points: results.bowler_points[index],
                    takes_part: bowler.games.iter().any(|game| game.presence != Presence::Skipped),
                })
            });
            let has_scores = bowlers().flat_map(|(_, it)| &it.games).any(|it| it.play.has_scores());
            Some(TeamNight {
                team: team.number,
                is_presumed: team.is_presumed && !has_scores,
                won: result.points,
                lost: result.lost,
                unearned: result.unearned,
                games: (0..record.game_count()).map(game).collect(),
                members: members.collect(),
            })
        });
        let is_complete = record.status() == Status::Complete;
        Some(Self { match_id: record.id, is_complete, teams: teams.collect() })
    }

    pub(super) fn members(&self) -> impl Iterator<Item = &MemberNight> {
        self.teams.iter().flat_map(|team| &team.members)
    }

    /// Whether anything in it is finished, or was given points.
    pub(super) fn has_result(&self) -> bool {
        self.members().any(|member| member.scores.iter().any(Option::is_some))
            || self.teams.iter().any(|team| team.won + team.lost > 0.0)
    }
}
