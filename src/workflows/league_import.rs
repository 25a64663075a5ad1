//! Importing a file of scores, or a roster, into a league.

use super::SeasonEdit;
use crate::{
    error::Result,
    files::league::{ImportOptions, LeagueFile, Report, import_roster, read_weeks},
    leagues::{PreBowl, Recap, Season},
    store::Transaction,
    values::{TeamNumber, WeekNumber},
};

pub(crate) fn import_league_file(
    tx: &mut Transaction,
    edit: &mut SeasonEdit,
    file: &LeagueFile,
    options: ImportOptions,
) -> Result<Report> {
    let mut report = Report::for_file(file);
    let withdrawals = edit.season.league.withdrawals.clone();
    if file.is_roster() {
        import_roster(file, &mut edit.season.league, options, &mut report)?;
    } else {
        import_scores(tx, edit, file, options, &mut report)?;
    }
    let league = &edit.season.league;
    let new = league.withdrawals.iter().filter(|&(team, week)| withdrawals.get(team) != Some(week));
    report.teams_withdrawn = new.map(|(&team, _)| league.teams[team].clone()).collect();
    Ok(report)
}

fn import_scores(
    tx: &mut Transaction,
    edit: &mut SeasonEdit,
    file: &LeagueFile,
    options: ImportOptions,
    report: &mut Report,
) -> Result<()> {
    let weeks = read_weeks(file, &mut edit.season.league, options, report)?;
    edit.prefetch_matches(tx, weeks.iter().map(|rows| rows.week))?;
    for rows in weeks {
        let week = rows.week;
        let recaps = rows.recaps(&edit.season, |team| match options.merge {
            true => stored_recap(tx, &edit.season, week, team),
            false => Ok(None),
        })?;
        let is_held = rows.has_scores() && rows.hold_pre_bowls(&mut edit.season, &recaps)?;
        report.held_weeks.extend(is_held.then_some(week));
        let needs_matches = rows.has_scores() && !is_held;
        if needs_matches || rows.needs_pairings() || edit.season.has_fixed_pairings(week) {
            // This comes first, so that a position week follows the standings wherever the rows agree
            // with them or name no opponent.
            edit.fix_pairings(tx, week)?;
            rows.set_pairings(&mut edit.season)?;
        }
        if needs_matches {
            edit.enter_recaps(tx, week, recaps)?;
        }
    }
    Ok(())
}

/// The team's recap in its match, or else its held pre-bowl.
fn stored_recap(
    tx: &Transaction,
    season: &Season,
    week: WeekNumber,
    team: TeamNumber,
) -> Result<Option<Recap>> {
    let Some(id) = season.match_id(week, team) else {
        let held = season.league.pre_bowls(week).iter().find(|held| held.team_number == team);
        return Ok(held.map(PreBowl::to_recap));
    };
    Ok(Recap::stored_in(&tx.get(id)?, team))
}
