//! The result of each pairing, as the standings count it and as replies show it.

use std::{borrow::Cow, ops::Not};

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Season, record::Pairing, week_results::TeamNight};
use crate::{
    matches::{Points, round_points},
    values::{Date, Decimal, GameNumber, MemberNumber, TeamNumber, WeekNumber},
};

/// A pairing that counts in the standings. It has a match, or is a bye that wins without one.
pub(super) struct CountedPairing<'a> {
    match_id: Option<Uuid>,
    pub teams: Cow<'a, [TeamNight]>,
    pub is_complete: bool,
}

#[derive(Serialize, ToSchema)]
#[schema(as = WeekResult)]
pub(super) struct PairingResult {
    /// Null for a bye that wins its points without bowling.
    #[schema(required)]
    match_id: Option<Uuid>,
    #[schema(value_type = Vec<usize>)]
    team_numbers: Vec<TeamNumber>,
    #[schema(value_type = Vec<f64>)]
    points: Vec<Points>,
    /// For each team and game, handicap included. Null until the game is decided.
    totals: Vec<Vec<Option<u32>>>,
    /// For each team, the numbers of the decided games that it forfeited. Their totals count for nothing.
    #[schema(value_type = Vec<Vec<usize>>)]
    games_forfeited: Vec<Vec<GameNumber>>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct SeasonResult {
    #[schema(value_type = usize)]
    week: WeekNumber,
    date: Date,
    #[serde(flatten)]
    result: PairingResult,
    members: Vec<MemberResult>,
}

#[derive(Serialize, ToSchema)]
struct MemberResult {
    #[schema(value_type = usize)]
    member_number: MemberNumber,
    /// The team that they bowled for.
    #[schema(value_type = usize)]
    team_number: TeamNumber,
    /// One for each game, which is null unless they bowled it to the end.
    scores: Vec<Option<u16>>,
    #[schema(required)]
    average: Option<u16>,
    handicap: u16,
    #[schema(value_type = f64)]
    points: Points,
    /// This is present only if they did not bowl on the week's date.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    bowled_on: Option<Date>,
    /// This is present only for an extra bowler, whose scores count for nothing but their average.
    #[serde(skip_serializing_if = "Not::not")]
    #[schema(required = false)]
    extra: bool,
}

/// Rounds a sum of points for a reply.
pub(super) fn to_points(points: f64) -> Points {
    Decimal(round_points(points))
}

impl Season {
    /// Every week up to the last that has a match.
    pub(super) fn weeks_so_far(&self) -> impl Iterator<Item = WeekNumber> {
        WeekNumber::up_to(self.week_results.keys().next_back().map_or(0, |week| week.get()))
    }

    /// The week's pairings that count, in the order of their lanes.
    pub(super) fn counted_pairings(&self, week: WeekNumber) -> Vec<CountedPairing<'_>> {
        let results = self.week_results.get(&week);
        // A week of free byes never gets a match, so it counts once a later week has a result.
        // This needs a withdrawal, which release 0.2.0 did not have, so its seasons keep their standings.
        let counts_unbowled =
            || !self.league.withdrawals.is_empty() && self.last_week_with_a_result() >= Some(week);
        if results.is_none() && !counts_unbowled() {
            return Vec::new();
        }
        let pairings = self.league.remaining_pairings(week);
        let summary = |pairing: &Pairing| results?.summary(pairing.match_id?);
        let is_complete =
            |pairing: &Pairing| summary(pairing).is_some_and(|summary| summary.is_complete);
        // Where a bye need not earn its points, it gets them once the week's other matches are complete
        // or postponed.
        let is_awaited = |pairing: &Pairing| {
            pairing.teams.len() == 2 && pairing.postponed_to.is_none() && !is_complete(pairing)
        };
        let bye_wins_unbowled =
            self.league.settings.earn_within.is_none() && !pairings.iter().any(is_awaited);

        let counted = |pairing: &Pairing| {
            let wins_unbowled = bye_wins_unbowled && pairing.is_bye() && !is_complete(pairing);
            let teams = if wins_unbowled {
                let mut night = match summary(pairing) {
                    Some(summary) => summary.teams[0].clone(),
                    None => TeamNight::unbowled(pairing.teams[0], self.league.settings.game_count),
                };
                night.won = self.league.points_a_week() - night.lost - night.unearned;
                Cow::Owned(vec![night])
            } else {
                Cow::Borrowed(&summary(pairing)?.teams[..])
            };
            let is_complete = wins_unbowled || is_complete(pairing);
            Some(CountedPairing { match_id: pairing.match_id, teams, is_complete })
        };
        pairings.iter().filter_map(counted).collect()
    }

    /// The results that pass every filter that is given, in the order of their weeks.
    pub(crate) fn results(
        &self,
        only_week: Option<WeekNumber>,
        only_team: Option<TeamNumber>,
        only_member: Option<MemberNumber>,
    ) -> Vec<SeasonResult> {
        let is_wanted = |night: &TeamNight| {
            only_team.is_none_or(|team| team == night.team)
                && only_member
                    .is_none_or(|member| night.members.iter().any(|own| own.member == member))
        };
        let dates = self.league.dates();
        let mut results = Vec::new();
        for week in self.weeks_so_far().filter(|&week| only_week.is_none_or(|only| only == week)) {
            for pairing in self.counted_pairings(week) {
                if pairing.teams.iter().any(is_wanted) {
                    let postponed_to = self.league.postponed_to(week, pairing.teams[0].team);
                    let members =
                        pairing.teams.iter().flat_map(|team| member_results(team, postponed_to));
                    results.push(SeasonResult {
                        week,
                        date: dates[week],
                        result: pairing.result(),
                        members: members.collect(),
                    });
                }
            }
        }
        results
    }
}

fn member_results(
    team: &TeamNight,
    postponed_to: Option<Date>,
) -> impl Iterator<Item = MemberResult> {
    team.members.iter().filter(|night| night.takes_part).map(move |night| MemberResult {
        member_number: night.member,
        team_number: team.team,
        scores: night.scores.clone(),
        average: night.average,
        handicap: night.handicap,
        points: to_points(night.points),
        bowled_on: night.bowled_on.or(postponed_to),
        extra: night.is_extra,
    })
}

impl CountedPairing<'_> {
    pub(super) fn team_numbers(&self) -> Vec<TeamNumber> {
        self.teams.iter().map(|night| night.team).collect()
    }

    pub(super) fn points(&self) -> Vec<Points> {
        self.teams.iter().map(|night| to_points(night.won)).collect()
    }

    pub(super) fn result(&self) -> PairingResult {
        let totals = |night: &TeamNight| {
            night.games.iter().map(|game| game.map(|game| game.total)).collect()
        };
        let forfeited = |night: &TeamNight| {
            GameNumber::enumerate(&night.games)
                .filter(|(_, game)| game.is_some_and(|game| game.is_forfeited))
                .map(|(number, _)| number)
                .collect()
        };
        PairingResult {
            match_id: self.match_id,
            team_numbers: self.team_numbers(),
            points: self.points(),
            totals: self.teams.iter().map(totals).collect(),
            games_forfeited: self.teams.iter().map(forfeited).collect(),
        }
    }
}
