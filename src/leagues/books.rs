//! Every change to a league or its matches ends here, where what follows from it is carried forward.

use uuid::Uuid;

use super::{LeagueRecord, Ledger, Season, Sheet, averages::Averages, ledger::TeamNight};
use crate::{
    error::{Error, Result, quoted},
    lanes::{self, LaneRecord},
    matches::MatchRecord,
    store::{Record, Records},
};

/// A season that is being changed. Nothing of it is stored until it is closed.
pub(crate) struct Books {
    pub season: Season,
    opened_as: Season,
}

impl Books {
    pub(crate) fn open(records: &Records, league_id: Uuid) -> Result<Self> {
        let season = Season::read(records, league_id)?;
        Ok(Self { opened_as: season.clone(), season })
    }

    pub(crate) fn close(mut self, records: &mut Records) -> Result<Season> {
        self.carry_forward(records)?;
        let Self { mut season, opened_as } = self;
        if season == opened_as {
            return Ok(season);
        }
        opened_as.ledgers.into_values().for_each(|ledger| records.remove(ledger));
        season.ledgers.values().for_each(|ledger| records.put(ledger.clone()));
        if season.league != opened_as.league {
            season.league.raise_version(&opened_as.league);
        }
        season.league.revise();
        records.put(season.league.clone());
        Ok(season)
    }

    pub(super) fn file(&mut self, week: usize, sheet: Sheet) {
        let id = Ledger::id_of(self.season.league.id, week);
        self.season.ledgers.entry(week).or_insert(Ledger { id, sheets: Vec::new() }).file(sheet);
    }

    /// Refreshes every match whose terms or averages are out of date. An average depends only on
    /// scores, which this never changes, so one pass is enough.
    pub(super) fn carry_forward(&mut self, records: &mut Records) -> Result<()> {
        let Season { league, ledgers } = &mut self.season;
        let (mut averages, mut stale) = (Averages::after(league, []), Vec::new());
        for (&week, ledger) in &*ledgers {
            let is_stale = |sheet: &&Sheet| {
                sheet.members().any(|night| night.prior != averages.next(night.member))
                    || league.has_new_terms(&self.opened_as.league, week, sheet)
            };
            stale.extend(ledger.sheets.iter().filter(is_stale).map(|sheet| (week, sheet.match_id)));
            averages.add(ledger);
        }

        let matches: Vec<MatchRecord> = records.get_all(stale.iter().map(|&(_, id)| id))?;
        let mut stale = stale.into_iter().zip(matches).peekable();
        let mut averages = Averages::after(league, []);
        for (&week, ledger) in ledgers {
            while let Some((_, old)) = stale.next_if(|((its_week, _), _)| *its_week == week) {
                let new = league.refreshed(&old, &averages);
                Sheet::of(&new).into_iter().for_each(|sheet| ledger.file(sheet));
                records.put(new);
            }
            averages.add(ledger);
        }
        Ok(())
    }
}

/// Tells the league that one of its matches, which is stored already, now has this sheet.
pub(crate) fn follow(records: &mut Records, record: &MatchRecord, sheet: Sheet) -> Result<()> {
    let Some(fixture) = &record.fixture else { return Ok(()) };
    let (id, week) = (fixture.league_id, fixture.week);
    let (league, ledger) = (records.get(id), records.get(Ledger::id_of(id, week)));
    let (mut league, mut ledger): (LeagueRecord, Ledger) = (league?, ledger?);

    let lineup =
        |sheet: &Sheet| Vec::from_iter(sheet.members().map(|it| (it.member, it.takes_part)));
    let is_same_lineup = ledger.sheet(record.id).map(lineup) == Some(lineup(&sheet));
    ledger.file(sheet.clone());
    // A game that ends on league night: no later week exists to depend on it.
    if is_same_lineup && league.weeks_with_matches().all(|other| other <= week) {
        league.revise();
        records.put(league);
        records.put(ledger);
        return Ok(());
    }
    for night in sheet.members() {
        if let [first, second, ..] = Vec::from_iter(ledger.teams_with(night.member))[..] {
            let is_own = |team: &TeamNight| sheet.teams.iter().any(|it| it.team == team.team);
            return Err(league.seated_twice(
                night.member,
                if is_own(first) { second } else { first },
                week,
            ));
        }
    }
    let mut books = Books::open(records, id)?;
    books.file(week, sheet);
    books.close(records).map(drop)
}

impl LeagueRecord {
    pub(super) fn seated_twice(&self, member: usize, with: &TeamNight, week: usize) -> Error {
        let [member, team] = [&self.members[member - 1].name, &self.teams[with.team - 1]]
            .map(|it| quoted(it.as_str()));
        Error::invalid(
            "member_number",
            format!(
                "{member} is in the lineup of {team} in week {week}, and a member has one seat a week. Take them out of that lineup first."
            ),
        )
    }
}

/// Any match, in a league or not.
pub(crate) fn delete_match(records: &mut Records, record: MatchRecord) -> Result<()> {
    let (id, fixture) = (record.id, record.fixture.clone());
    lanes::delete_match(records, record)?;
    let Some(fixture) = fixture else { return Ok(()) };

    let mut books = Books::open(records, fixture.league_id)?;
    let Season { league, ledgers } = &mut books.season;
    ledgers.values_mut().for_each(|ledger| ledger.sheets.retain(|sheet| sheet.match_id != id));
    ledgers.retain(|_, ledger| !ledger.sheets.is_empty());
    for pairing in &mut league.weeks[fixture.week - 1].pairings {
        pairing.match_id.take_if(|it| *it == id);
    }
    // With its last match gone, a position week follows the standings again, and teams that have
    // joined since are drawn into the week.
    let (is_by_position, teams) =
        (league.settings.position_weeks.contains(&fixture.week), league.teams.len());
    league.draw(|number, week| {
        let paired: usize = week.pairings.iter().map(|pairing| pairing.teams.len()).sum();
        number == fixture.week && (paired < teams || is_by_position && !week.is_paired_by_hand)
    });
    books.close(records).map(drop)
}

pub(crate) fn delete_league(records: &mut Records, season: Season) -> Result<()> {
    let ids = season.league.weeks.iter().flat_map(|week| week.match_ids());
    let matches: Vec<MatchRecord> = records.get_all(ids)?;
    // Asked for together, so that a database fetches them in one round.
    records.get_all::<LaneRecord>(matches.iter().flat_map(|it| it.lane_ids.clone()))?;
    matches.into_iter().try_for_each(|record| lanes::delete_match(records, record))?;
    season.ledgers.into_values().for_each(|ledger| records.remove(ledger));
    records.remove(season.league);
    Ok(())
}
