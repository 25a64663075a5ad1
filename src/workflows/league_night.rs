//! The two ways in which a week gets its matches: starting them on the lanes, and entering recaps.

use super::{
    SeasonEdit,
    lanes::{clear_lanes_of, numbered_lane, put_on_lane_if_free},
};
use crate::{
    error::Result,
    leagues::{LeagueRecord, Origin, Recap},
    matches::MatchRecord,
    scoring::Status,
    store::Transaction,
    values::{Authority, MemberNumber, TeamNumber, WeekNumber},
};

impl SeasonEdit {
    /// Creates the week's missing matches, and puts the unfinished ones on their lanes. It returns the
    /// numbers of the lanes that do not exist, are closed, have another group, or are not the token's to use.
    ///
    /// With `only_team`, it starts only that team's pairing. Without, it leaves out those that are postponed.
    pub(crate) fn start_week(
        &mut self,
        tx: &mut Transaction,
        week: WeekNumber,
        only_team: Option<TeamNumber>,
    ) -> Result<Vec<usize>> {
        self.release_pre_bowls(tx, week)?;
        if let Some(team) = only_team {
            self.fix_pairings(tx, week)?;
            self.season.pairing_of(week, team)?;
        }
        let pairings = self.season.pairings(week);
        // Every lane and match is requested before any is used, so that a database fetches them together.
        let lane_numbers = (0..pairings.len()).flat_map(|index| self.season.lanes(index));
        let lanes = Vec::from_iter(lane_numbers.map(|number| numbered_lane(tx, number)));
        self.prefetch_matches(tx, [week])?;
        lanes.into_iter().try_for_each(|lane| lane.map(drop))?;

        let given_lanes = self.season.league.lanes();
        let mut busy_lanes = Vec::new();
        for (index, pairing) in pairings.iter().enumerate() {
            let need_not_bowl =
                pairing.is_bye() && self.season.league.settings.earn_within.is_none();
            let is_wanted = match only_team {
                Some(team) => pairing.teams.contains(&team),
                None if need_not_bowl && pairing.match_id.is_none() => false,
                None => !pairing.teams.is_empty() && pairing.postponed_to.is_none(),
            };
            if !is_wanted {
                continue;
            }
            let record = self.edit_match(tx, week, pairing.teams[0], |record, _| {
                for team in record.owner.iter_mut().flat_map(|owner| &mut owner.teams) {
                    team.has_default_lineup = false;
                }
                Ok(())
            })?;
            if record.status() == Status::Complete {
                continue;
            }
            for (side, number) in self.season.lanes(index).into_iter().enumerate() {
                let team = pairing.teams.get(side).map(|&team| &self.season.league.teams[team]);
                let may_use = self.authority == Authority::Key || given_lanes.contains(&number);
                let is_on_lane = match numbered_lane(tx, number)? {
                    Some(lane) if may_use => put_on_lane_if_free(tx, lane, &record, team, true)?,
                    Some(state) => state.lane.match_id == Some(record.id),
                    None => false,
                };
                if !is_on_lane {
                    busy_lanes.push(number);
                }
            }
        }
        Ok(busy_lanes)
    }

    /// Takes the team's match of that week off its lanes. It is not ended, so it can still be bowled.
    pub(crate) fn free_lanes(
        &self,
        tx: &mut Transaction,
        week: WeekNumber,
        team: TeamNumber,
    ) -> Result<()> {
        let Some(id) = self.season.match_id(week, team) else { return Ok(()) };
        clear_lanes_of(tx, &tx.get(id)?)
    }

    /// Enters recaps for one week, and then any pre-bowls that are still held for it.
    pub(crate) fn enter_recaps(
        &mut self,
        tx: &mut Transaction,
        week: WeekNumber,
        mut recaps: Vec<Recap>,
    ) -> Result<()> {
        for recap in &mut recaps {
            let its_match =
                self.season.match_id(week, recap.team).map(|id| tx.get(id)).transpose()?;
            self.season.league.keep_pre_bowls(week, recap, its_match.as_ref())?;
        }
        self.apply_recaps(tx, week, &recaps)?;
        self.release_pre_bowls(tx, week)
    }

    fn release_pre_bowls(&mut self, tx: &mut Transaction, week: WeekNumber) -> Result<()> {
        let released = self.season.release_pre_bowls(week);
        self.apply_recaps(tx, week, &released)
    }

    /// The recaps are all applied before any is checked against the others, so that two teams can swap a member.
    fn apply_recaps(
        &mut self,
        tx: &mut Transaction,
        week: WeekNumber,
        recaps: &[Recap],
    ) -> Result<()> {
        for recap in recaps {
            self.edit_match(tx, week, recap.team, |record, league| recap.apply(record, league))?;
        }
        for recap in recaps {
            for (origin, member) in recap.members() {
                self.take_from_other_teams(tx, week, recap.team, member, origin)?;
            }
        }
        Ok(())
    }

    /// A member bowls for one team in a week. If this member is only in another team's default
    /// lineup, that place becomes vacant. If they are in a lineup that was entered, this refuses.
    fn take_from_other_teams(
        &mut self,
        tx: &mut Transaction,
        week: WeekNumber,
        team: TeamNumber,
        member: MemberNumber,
        origin: Origin,
    ) -> Result<()> {
        let others = self.season.teams_with(week, member).filter(|other| other.team != team);
        for other in Vec::from_iter(others.cloned()) {
            if !other.has_default_lineup {
                return Err(
                    origin.locate(self.season.league.already_in_lineup(member, other.team, week))
                );
            }
            self.edit_match(tx, week, other.team, |record, league| {
                let mut lineup = record.lineup();
                for bowler in lineup.iter_mut().map(|entry| &mut entry.bowler) {
                    if bowler.member_number() == Some(member)
                        && bowler.team.as_ref() == Some(&league.teams[other.team])
                    {
                        bowler.vacate();
                    }
                }
                record.set_lineup(lineup);
                Ok(())
            })?;
        }
        Ok(())
    }

    /// Requests these weeks' matches, so that a database fetches them together and not one by one.
    pub(super) fn prefetch_matches(
        &self,
        tx: &Transaction,
        weeks: impl IntoIterator<Item = WeekNumber>,
    ) -> Result<()> {
        let ids = weeks.into_iter().flat_map(|week| self.season.league.match_ids(week));
        tx.get_all::<MatchRecord>(ids).map(drop)
    }

    /// Pairs a position week by the standings, which must first include all earlier changes. Any
    /// other week has its pairings already.
    pub(super) fn fix_pairings(&mut self, tx: &mut Transaction, week: WeekNumber) -> Result<()> {
        if !self.season.has_fixed_pairings(week) {
            self.refresh_matches(tx)?;
            self.season.fix_pairings(week);
        }
        Ok(())
    }

    /// Applies `edit` to the team's match of that week, and creates the match first if there is none.
    fn edit_match(
        &mut self,
        tx: &mut Transaction,
        week: WeekNumber,
        team: TeamNumber,
        edit: impl FnOnce(&mut MatchRecord, &LeagueRecord) -> Result<()>,
    ) -> Result<MatchRecord> {
        self.fix_pairings(tx, week)?;
        let pairing = self.season.pairing_of(week, team)?;
        let old = pairing.match_id.map(|id| tx.get::<MatchRecord>(id)).transpose()?;
        let is_new = old.is_none();
        let old = old.unwrap_or_else(|| self.season.new_match(week, &pairing.teams));
        let mut record = old.clone();
        edit(&mut record, &self.season.league)?;
        self.season.update_copies(&mut record);
        record.accept_change(&old, self.authority)?;
        if is_new {
            tx.put(record.clone());
        } else {
            record = tx.replace(&old, record);
        }
        self.season.record_match(&record);
        Ok(record)
    }
}
