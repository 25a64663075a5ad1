//! Exports a season's scores, with a row for each bowler's night. The file imports back to the same
//! standings.

use super::{
    game_cells,
    pairings::{self, NOT_JOINED},
};
use crate::{
    error::Result,
    files::{
        formula::guard,
        import::cells::Line,
        table::{cell, write_table},
    },
    games::Presence,
    leagues::{LeagueRecord, PreBowl, week_of},
    matches::{Average, EnteredTeam, Handicap, MatchPoints, MatchRecord, Owner, Series, Side},
    values::{Date, Name, TeamNumber, WeekNumber},
};

const BEFORE_GAMES: [&str; 3] = ["Week", "Team", "Bowler"];
const AFTER_GAMES: [&str; 3] = ["Average", "Handicap", "Opponent"];
/// Each of these columns is left out unless some row has a value in it.
const RARE_COLUMNS: [&str; 11] = [
    "Position",
    "Average override",
    "Handicap override",
    "Points override",
    "Default lineup",
    "Bowled on",
    "Extra bowler",
    "Held pre-bowl",
    "Postponed to",
    "Week moved to",
    "Team withdrawn from week",
];
/// The mark in a column such as `Default lineup`.
pub(super) const YES: &str = "yes";

/// Whether a file starts with the very headings that an export has.
pub(super) fn is_header(line: &Line) -> bool {
    let mut headings = line.cells().filter(|heading| !heading.starts_with("Game "));
    BEFORE_GAMES.into_iter().chain(AFTER_GAMES).all(|own| headings.next() == Some(own))
}

/// One row of the export, with its fields in the order of the columns.
#[derive(Default)]
struct Row {
    week: Option<WeekNumber>,
    team: Option<TeamNumber>,
    bowler: Option<Name>,
    games: Vec<String>,
    average: String,
    handicap: String,
    opponent: String,
    position: Option<usize>,
    average_override: Option<Average>,
    handicap_override: Option<Handicap>,
    points_override: String,
    is_default_lineup: bool,
    bowled_on: Option<Date>,
    is_extra: bool,
    is_held: bool,
    postponed_to: Option<Date>,
    week_moved_to: Option<Date>,
    withdrawn_from: Option<WeekNumber>,
}

impl Row {
    fn of(week: WeekNumber, team: TeamNumber) -> Self {
        Self { week: Some(week), team: Some(team), ..Self::default() }
    }

    fn into_cells(mut self, league: &LeagueRecord) -> Vec<String> {
        let mark = |is_marked: bool| cell(is_marked.then_some(YES));
        let date = |date: Option<Date>| cell(date.map(|date| date.0));
        self.games.resize(league.settings.game_count, String::new());
        let mut cells = vec![
            cell(self.week),
            cell(self.team.map(|team| guard(league.teams[team].as_str()))),
            cell(self.bowler.map(|name| guard(name.as_str()))),
        ];
        cells.extend(self.games);
        cells.extend([
            self.average,
            self.handicap,
            self.opponent,
            cell(self.position),
            cell(self.average_override.map(|average| average.0)),
            cell(self.handicap_override.map(u16::from)),
            self.points_override,
            mark(self.is_default_lineup),
            date(self.bowled_on),
            mark(self.is_extra),
            mark(self.is_held),
            date(self.postponed_to),
            date(self.week_moved_to),
            cell(self.withdrawn_from),
        ]);
        cells
    }
}

pub(crate) fn scores_csv(league: &LeagueRecord, matches: &[MatchRecord]) -> Result<Vec<u8>> {
    let games = Vec::from_iter((1..=league.settings.game_count).map(|game| format!("Game {game}")));
    let games = Vec::from_iter(games.iter().map(String::as_str));
    let header = [&BEFORE_GAMES[..], &games, &AFTER_GAMES].concat();

    let bye = pairings::word_for_bye(league);
    let mut rows = Vec::new();
    for record in matches {
        let Some(owner) = &record.owner else { continue };
        rows.extend(
            owner.teams.iter().flat_map(|team| team_rows(league, record, owner, team, &bye)),
        );
    }
    for week in league.weeks_with_pre_bowls() {
        rows.extend(league.pre_bowls(week).iter().flat_map(|held| held_rows(league, week, held)));
    }
    rows.extend(schedule_rows(league, &bye));
    write_table(
        &header,
        &RARE_COLUMNS,
        rows.into_iter().map(|row| row.into_cells(league)).collect(),
    )
}

/// The rows that have no bowler. They say where the season has left the schedule that its settings give.
fn schedule_rows(league: &LeagueRecord, bye: &str) -> Vec<Row> {
    let mut rows = Vec::new();
    for week in WeekNumber::up_to(league.settings.week_count) {
        let pairings = pairing_rows(league, week, bye);
        if pairings.is_empty() && league.match_ids(week).next().is_none() {
            continue;
        }
        rows.extend(pairings);
        // A team that joined late gets a row for each week that it missed, so that an import leaves it
        // out of those weeks too.
        let paired = league.fixed_pairings(week).concat();
        let not_joined = TeamNumber::up_to(league.teams.len())
            .filter(|&team| !paired.contains(&team) && !league.has_withdrawn(team, week));
        rows.extend(
            not_joined.map(|team| Row { opponent: NOT_JOINED.into(), ..Row::of(week, team) }),
        );
    }
    for (week, date) in league.moved_weeks() {
        rows.push(Row { week: Some(week), week_moved_to: Some(date), ..Row::default() });
    }
    for (&team, &week) in &league.withdrawals {
        if week.get() <= league.settings.week_count {
            rows.push(Row { withdrawn_from: Some(week), ..Row::of(week, team) });
        }
    }
    rows
}

/// A row for each team, in a week that has a postponed pairing. A week that has come but is not wholly
/// bowled has them too, unless an import can work out its one other pairing.
fn pairing_rows(league: &LeagueRecord, week: WeekNumber, bye: &str) -> Vec<Row> {
    let pairings = league.fixed_pairings(week);
    let is_postponed = pairings.iter().any(|teams| league.postponed_to(week, teams[0]).is_some());
    let has_come = league.weeks_with_matches().any(|started| started >= week);
    let is_irregular = league.settings.position_weeks.contains(&week)
        || league.withdrawals.values().any(|&from| from <= week);
    let unbowled_count = pairings.len().saturating_sub(league.match_ids(week).count());
    let is_unclear = unbowled_count > 1 || unbowled_count == 1 && is_irregular;
    if !(is_postponed || has_come && is_unclear) {
        return Vec::new();
    }
    let mut rows = Vec::new();
    for teams in &pairings {
        for &team in teams {
            let other = teams.iter().find(|&&other| other != team);
            let opponent = other.map_or(bye.into(), |&other| guard(league.teams[other].as_str()));
            // If the opponent's name would be misread, its own row is enough.
            if !pairings::reads_as_not_joined(&opponent) {
                let postponed_to = league.postponed_to(week, team);
                rows.push(Row { opponent, postponed_to, ..Row::of(week, team) });
            }
        }
    }
    rows
}

fn held_rows(league: &LeagueRecord, week: WeekNumber, held: &PreBowl) -> Vec<Row> {
    let recap = held.to_recap();
    let rows = recap.lines.iter().map(|line| Row {
        bowler: Some(line.member.map_or(Name::vacant(), |it| league.members[it].name.clone())),
        games: line.cells.iter().map(game_cells::write_held).collect(),
        position: Some(line.position),
        average_override: line.average,
        handicap_override: line.handicap,
        points_override: cell(recap.points_override.map(|points| points.0)),
        bowled_on: line.bowled_on,
        is_held: true,
        ..Row::of(week, recap.team)
    });
    rows.collect()
}

/// A row for each bowler of the team. A team with no recap has none, if an import can do without them.
fn team_rows(
    league: &LeagueRecord,
    record: &MatchRecord,
    owner: &Owner,
    team: &EnteredTeam,
    bye: &str,
) -> Vec<Row> {
    let Some(side) = record.side_of_team(&team.name) else { return Vec::new() };
    let game_cells = |series: &Series| {
        Vec::from_iter(record.game_numbers().map(|game| game_cells::write(record, series, game)))
    };
    let has_entries = |series: &Series| game_cells(series).iter().any(|cell| !cell.is_empty());
    let is_untouched = |series: &Series| {
        let bowler = record.bowler(series.bowler);
        !has_entries(series) && bowler.average.is_none() && bowler.handicap.is_none()
    };
    let is_default_lineup = team.has_default_lineup && side.series.iter().all(is_untouched);
    // A team called Bye needs its rows to show that its opponent did not have a bye.
    // In a position week, the order of the rows shows which team had which lane.
    if is_default_lineup
        && !league.settings.position_weeks.contains(&week_of(owner))
        && follows_roster(league, record, side, week_of(owner), team.number)
        && !pairings::reads_as_bye(&team.name)
    {
        return Vec::new();
    }
    let opponent = owner.teams.iter().find(|other| other.number != team.number);
    let opponent = opponent.map_or(bye.into(), |other| guard(other.name.as_str()));
    let of_team = || Row { opponent: opponent.clone(), ..Row::of(week_of(owner), team.number) };
    // Without positions, an import would have to guess who substituted for whom.
    let needs_positions = side.series.iter().any(|series| {
        let starts_late = game_cells(series)[0].is_empty() && has_entries(series);
        starts_late || !series.game_numbers(Presence::Skipped).is_empty()
    });
    let mut rows = Vec::new();
    for (position, sharers) in (1_usize..).zip(record.positions(side)) {
        for series in sharers {
            let bowler = record.bowler(series.bowler);
            rows.push(Row {
                bowler: Some(bowler.name.clone()),
                games: game_cells(series),
                average: cell(record.average(series)),
                handicap: record.handicap(series).to_string(),
                position: needs_positions.then_some(position),
                average_override: bowler.average,
                handicap_override: bowler.handicap,
                points_override: cell(MatchPoints::overridden(record, team)),
                is_default_lineup,
                bowled_on: bowler.member.and_then(|member| member.bowled_on),
                ..of_team()
            });
        }
    }
    rows.extend(team.extras.iter().map(|extra| Row {
        bowler: Some(league.members[extra.member_number].name.clone()),
        games: extra.scores.iter().map(|&score| cell(score)).collect(),
        bowled_on: extra.bowled_on,
        is_extra: true,
        ..of_team()
    }));
    rows
}

/// Whether the side is just the team's first members and then vacancies, which is what an import gives
/// a team that has no rows. That cannot be relied on once the rosters have changed during the season.
fn follows_roster(
    league: &LeagueRecord,
    record: &MatchRecord,
    side: &Side,
    week: WeekNumber,
    team: TeamNumber,
) -> bool {
    let mut roster = league.roster(week, team);
    let lineup = record.positions(side).concat();
    lineup.len() == league.settings.lineup_size
        && lineup.iter().all(|series| record.bowler(series.bowler).member_number() == roster.next())
        && league.members.iter().all(|it| it.former_teams.is_empty() && it.left_from_week.is_none())
}
