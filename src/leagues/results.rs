//! What came of each pairing.

use std::borrow::Cow;

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Season, ledger::TeamNight, record::Pairing};
use crate::{
    matches::{Points, rounded},
    values::{Date, Decimal},
};

/// A pairing that has a match, or a bye that has its points without one.
pub(super) struct Outcome<'a> {
    match_id: Option<Uuid>,
    pub teams: Cow<'a, [TeamNight]>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct WeekResult {
    /// Null for a bye that has its points without bowling.
    #[schema(required)]
    match_id: Option<Uuid>,
    team_numbers: Vec<usize>,
    #[schema(value_type = Vec<f64>)]
    points: Vec<Points>,
    /// For each team and game, handicap included. Null until the game is decided.
    totals: Vec<Vec<Option<u32>>>,
    /// For each team, the numbers of the decided games that it forfeited. Their totals count for nothing.
    games_forfeited: Vec<Vec<usize>>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct SeasonResult {
    week: usize,
    date: Date,
    #[serde(flatten)]
    result: WeekResult,
    members: Vec<MemberResult>,
}

#[derive(Serialize, ToSchema)]
struct MemberResult {
    member_number: usize,
    /// The team that they bowled for.
    team_number: usize,
    /// One for each game, which is null unless they bowled it to the end.
    scores: Vec<Option<u16>>,
    #[schema(required)]
    average: Option<u16>,
    handicap: u16,
    #[schema(value_type = f64)]
    points: Points,
}

pub(super) fn shown(points: f64) -> Points {
    Decimal(rounded(points))
}

impl Season {
    /// In the order of their lanes.
    pub(super) fn outcomes(&self, week: usize) -> Vec<Outcome<'_>> {
        let Some(ledger) = self.ledgers.get(&week) else { return Vec::new() };
        let pairings = &self.league.weeks[week - 1].pairings;
        let sheet = |pairing: &Pairing| ledger.sheet(pairing.match_id?);
        let is_complete = |pairing: &Pairing| sheet(pairing).is_some_and(|it| it.is_complete);
        let is_bye_free = self.league.settings.earn_within.is_none()
            && pairings.iter().all(|pairing| pairing.teams.len() == 1 || is_complete(pairing));

        let outcome = |pairing: &Pairing| {
            let teams = match sheet(pairing) {
                sheet if is_bye_free && !is_complete(pairing) => {
                    let games = vec![None; self.league.settings.game_count];
                    let unbowled =
                        TeamNight { team: pairing.teams[0], games, ..TeamNight::default() };
                    let mut night = sheet.map_or(unbowled, |sheet| sheet.teams[0].clone());
                    night.won = self.league.points_a_week() - night.lost - night.unearned;
                    Cow::Owned(vec![night])
                }
                sheet => Cow::Borrowed(&sheet?.teams[..]),
            };
            Some(Outcome { match_id: pairing.match_id, teams })
        };
        pairings.iter().filter_map(outcome).collect()
    }

    /// By week: those that pass every filter that is given.
    pub(crate) fn results(
        &self,
        week: Option<usize>,
        team: Option<usize>,
        member: Option<usize>,
    ) -> Vec<SeasonResult> {
        let has_member = |night: &TeamNight| {
            member.is_none_or(|it| night.members.iter().any(|row| row.member == it))
        };
        let is_wanted =
            |night: &TeamNight| team.is_none_or(|it| it == night.team) && has_member(night);
        let weeks = self.ledgers.keys().copied().filter(|&it| week.is_none_or(|week| week == it));
        let outcomes =
            weeks.flat_map(|week| self.outcomes(week).into_iter().map(move |it| (week, it)));
        let result = |(week, outcome): (usize, Outcome)| SeasonResult {
            week,
            date: self.league.date(week),
            result: outcome.result(),
            members: outcome.teams.iter().flat_map(member_results).collect(),
        };
        outcomes.filter(|(_, outcome)| outcome.teams.iter().any(is_wanted)).map(result).collect()
    }
}

fn member_results(team: &TeamNight) -> impl Iterator<Item = MemberResult> {
    team.members.iter().filter(|night| night.takes_part).map(|night| MemberResult {
        member_number: night.member,
        team_number: team.team,
        scores: night.scores.clone(),
        average: night.average,
        handicap: night.handicap,
        points: shown(night.points),
    })
}

impl Outcome<'_> {
    pub(super) fn result(&self) -> WeekResult {
        let totals =
            |night: &TeamNight| night.games.iter().map(|game| Some((*game)?.total)).collect();
        let forfeited = |night: &TeamNight| {
            let games = (1..).zip(&night.games);
            games
                .filter(|(_, game)| game.is_some_and(|it| it.is_forfeited))
                .map(|(number, _)| number)
                .collect()
        };
        WeekResult {
            match_id: self.match_id,
            team_numbers: self.teams.iter().map(|night| night.team).collect(),
            points: self.teams.iter().map(|night| shown(night.won)).collect(),
            totals: self.teams.iter().map(totals).collect(),
            games_forfeited: self.teams.iter().map(forfeited).collect(),
        }
    }
}
