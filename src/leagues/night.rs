//! A week's matches: starting them on the lanes, and entering their recaps.

use super::{Books, LeagueRecord, Recap, Sheet};
use crate::{
    error::{Error, Result},
    lanes::{self, LaneAddress, LaneName, LaneRecord, LaneState},
    matches::MatchRecord,
    scoring::Status,
    store::Records,
};

impl Books {
    /// Creates the week's missing matches, and puts the unfinished ones on their lanes. It gives the
    /// lanes that are missing or have another unfinished match.
    pub(crate) fn start(&mut self, records: &mut Records, week: usize) -> Result<Vec<usize>> {
        self.season.league.check_week("week", week).map_err(Error::in_path)?;
        let pairings = self.season.pairings(week);
        let find_lane = |records: &Records, number| {
            let lane = LaneRecord::find(records, &LaneAddress::Name(LaneName::numbered(number)))?;
            lane.map(|lane| LaneState::of(records, lane)).transpose()
        };
        // Asked for together, so that a database fetches them in few rounds.
        let numbers = (0..pairings.len()).flat_map(|index| self.season.lanes(index));
        let lanes = Vec::from_iter(numbers.map(|number| find_lane(records, number)));
        self.ask_for_matches(records, [week])?;
        lanes.into_iter().try_for_each(|lane| lane.map(drop))?;

        let mut busy = Vec::new();
        for (index, pairing) in pairings.iter().enumerate() {
            let is_free_bye =
                pairing.teams.len() == 1 && self.season.league.settings.earn_within.is_none();
            if is_free_bye && pairing.match_id.is_none() {
                continue;
            }
            let record = self.edit(records, week, pairing.teams[0], |record, _| {
                record
                    .fixture
                    .iter_mut()
                    .flat_map(|it| &mut it.teams)
                    .for_each(|it| it.is_presumed = false);
                Ok(())
            })?;
            if record.status() == Status::Complete {
                continue;
            }
            for (side, number) in self.season.lanes(index).into_iter().enumerate() {
                let team = pairing.teams.get(side).map(|team| &self.season.league.teams[team - 1]);
                let offer = find_lane(records, number)?
                    .map(|lane| lanes::offer_cross_lane(records, lane, &record, team));
                busy.extend((offer.transpose()? != Some(true)).then_some(number));
            }
        }
        Ok(busy)
    }

    /// Enters some teams' recaps of one week. They go together, so that two may swap a member.
    pub(crate) fn enter(
        &mut self,
        records: &mut Records,
        week: usize,
        recaps: &[Recap],
    ) -> Result<()> {
        for recap in recaps {
            self.edit(records, week, recap.team, |record, league| recap.lay_out(record, league))?;
        }
        for (recap, line) in
            recaps.iter().flat_map(|recap| recap.lines.iter().map(move |it| (recap, it)))
        {
            let Some(member) = line.member.filter(|_| line.takes_part()) else { continue };
            let seats =
                self.season.ledgers.get(&week).into_iter().flat_map(|it| it.teams_with(member));
            for other in Vec::from_iter(seats.filter(|other| other.team != recap.team).cloned()) {
                if !other.is_presumed {
                    return Err(line
                        .origin
                        .blame(self.season.league.seated_twice(member, &other, week)));
                }
                self.edit(records, week, other.team, |record, league| {
                    let team = Some(&league.teams[other.team - 1]);
                    let seats = record.bowlers.iter_mut().filter(|it| it.team.as_ref() == team);
                    seats
                        .filter(|it| it.member_number() == Some(member))
                        .for_each(|it| it.vacate());
                    Ok(())
                })?;
            }
        }
        Ok(())
    }

    /// So that a database fetches them in one round, and not one by one as they are changed.
    pub(crate) fn ask_for_matches(
        &self,
        records: &Records,
        weeks: impl IntoIterator<Item = usize>,
    ) -> Result<()> {
        let ids = weeks.into_iter().flat_map(|week| self.season.league.match_ids(week));
        records.get_all::<MatchRecord>(ids).map(drop)
    }

    /// Changes that team's match of the week, which is created first if need be.
    fn edit(
        &mut self,
        records: &mut Records,
        week: usize,
        team: usize,
        edit: impl FnOnce(&mut MatchRecord, &LeagueRecord) -> Result<()>,
    ) -> Result<MatchRecord> {
        if self.season.league.weeks[week - 1].pairings.is_empty() {
            // A position week goes by the standings, which must first have all that was entered.
            self.carry_forward(records)?;
            self.season.league.weeks[week - 1].pairings = self.season.pairings(week);
        }
        let (league, averages) = (&self.season.league, self.season.averages_after(week - 1));
        let pairings = &league.weeks[week - 1].pairings;
        let index = pairings.iter().position(|it| it.teams.contains(&team)).ok_or_else(|| {
            let detail =
                format!("Team {team} joined after week {week} began, so it has no match then.");
            Error::invalid("team_number", detail)
        })?;
        let change = |record: &mut MatchRecord| {
            edit(record, league).map(|()| league.hand_down(record, &averages))
        };
        let record = match pairings[index].match_id {
            Some(id) => {
                let old: MatchRecord = records.get(id)?;
                let mut new = old.clone();
                change(&mut new)?;
                records.store_alone(&old, new)
            }
            None => {
                let ledger = self.season.ledgers.get(&week);
                let is_free =
                    |member| ledger.is_none_or(|it| it.teams_with(member).next().is_none());
                let mut record = league.new_match(week, &pairings[index].teams, is_free);
                change(&mut record)?;
                records.put(record.clone());
                record
            }
        };
        self.season.league.weeks[week - 1].pairings[index].match_id = Some(record.id);
        Sheet::of(&record).into_iter().for_each(|sheet| self.file(week, sheet));
        Ok(record)
    }
}
