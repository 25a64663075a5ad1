//! A season as a row for each bowler's night, which imports back to the same standings.

use super::{
    marks,
    pairings::{BYE, NOT_JOINED},
};
use crate::{
    error::Result,
    files::{
        formula::guard,
        table::{MARK, cell, write},
    },
    games::Presence,
    leagues::LeagueRecord,
    matches::{Bowler, FixtureTeam, MatchRecord},
    scoring::Status,
};

/// Each is left out unless some row needs it.
const RARE_COLUMNS: [&str; 4] =
    ["Position", "Average override", "Handicap override", "Points override"];

pub(crate) fn nights_csv(league: &LeagueRecord, matches: &[MatchRecord]) -> Result<Vec<u8>> {
    let mut header = Vec::from_iter(["Week", "Team", "Bowler"].map(String::from));
    header.extend((1..=league.settings.game_count).map(|number| format!("Game {number}")));
    header.extend(["Average", "Handicap", "Opponent"].map(String::from));
    let usual = header.len();
    header.extend(RARE_COLUMNS.map(String::from));

    let teams = matches.iter().flat_map(|record| {
        record.fixture.iter().flat_map(|fixture| &fixture.teams).map(move |team| (record, team))
    });
    let mut rows = Vec::from_iter(teams.flat_map(|(record, team)| team_rows(record, team)));
    for week in league.weeks_with_matches() {
        let paired = league.drawn_pairings(week).concat();
        for (_, team) in (1..).zip(&league.teams).filter(|(number, _)| !paired.contains(number)) {
            let mut row = vec![String::new(); header.len()];
            (row[0], row[1], row[usual - 1]) =
                (week.to_string(), guard(team.as_str()), NOT_JOINED.into());
            rows.push(row);
        }
    }
    for column in (usual..header.len()).rev() {
        if rows.iter().all(|row| row[column].is_empty()) {
            rows.iter_mut().chain([&mut header]).for_each(|row| drop(row.remove(column)));
        }
    }
    Ok([format!("{MARK}{}\r\n", header.join(",")).into(), write(rows)?].concat())
}

/// None while its lineup is only a guess.
fn team_rows(record: &MatchRecord, team: &FixtureTeam) -> Vec<Vec<String>> {
    let mut lineup =
        Vec::from_iter(record.bowlers.iter().filter(|it| it.team.as_ref() == Some(&team.name)));
    lineup.sort_by_key(|bowler| bowler.seat);
    let games = |bowler: &Bowler| {
        Vec::from_iter((0..bowler.games.len()).map(|game| marks::write(bowler, game)))
    };
    let Some(fixture) = &record.fixture else { return Vec::new() };
    let is_entered = |bowler: &&Bowler| games(bowler).iter().any(|game| !game.is_empty());
    if team.is_presumed && !lineup.iter().any(is_entered) && record.status() != Status::Complete {
        return Vec::new();
    }
    let opponent = fixture.teams.iter().find(|other| other.number != team.number);
    let needs_positions = lineup.iter().any(|it| games(it)[0].is_empty() && is_entered(it))
        || lineup.iter().any(|it| !it.game_numbers(Presence::Skipped).is_empty());
    let positions = (1_usize..).zip(lineup.chunk_by(|one, next| one.seat == next.seat));
    let seated =
        positions.flat_map(|(position, sharers)| sharers.iter().map(move |it| (position, *it)));
    let row = |(position, bowler): (usize, &Bowler)| {
        let who =
            [fixture.week.to_string(), guard(team.name.as_str()), guard(bowler.name.as_str())];
        let rest = [
            cell(record.average(bowler)),
            record.handicap(bowler).to_string(),
            opponent.map_or(BYE.into(), |other| guard(other.name.as_str())),
            cell(needs_positions.then_some(position)),
            cell(bowler.average.map(|average| average.0)),
            cell(bowler.handicap.map(u16::from)),
            cell(record.points_override(team)),
        ];
        who.into_iter().chain(games(bowler)).chain(rest).collect()
    };
    seated.map(row).collect()
}
