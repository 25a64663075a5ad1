//! Creating a league's matches, and keeping each one's copy of the league's settings, names and
//! averages up to date.

use uuid::Uuid;

use super::{LeagueRecord, MatchSummary, Season, averages::Averages, week_results::TeamNight};
use crate::{
    error::Result,
    matches::{Bowler, EnteredTeam, LineupEntry, MatchRecord, Membership, Owner},
    values::{CompetitionId, MemberNumber, TeamNumber, Time, WeekNumber},
};

/// The week of a league's match. The match itself knows it only as a round of its owner.
pub(crate) fn week_of(owner: &Owner) -> WeekNumber {
    WeekNumber::from_index(owner.round - 1)
}

impl Season {
    /// A match for these teams, with default lineups. Each team gets its first members who are not
    /// bowling for another team that week, and then vacancies. Pass it to [`Self::update_copies`]
    /// before storing it.
    pub(crate) fn new_match(&self, week: WeekNumber, teams: &[TeamNumber]) -> MatchRecord {
        let league = &self.league;
        let date = league.postponed_to(week, teams[0]).unwrap_or_else(|| league.date(week));
        let mut record =
            MatchRecord::empty(Uuid::new_v4(), league.start_on(date), league.settings.rules.into());
        let mut lineup = Vec::new();
        let mut entered_teams = Vec::new();
        for &team in teams {
            let name = league.teams[team].clone();
            let mut free_members = self.free_members(week, team);
            for _ in 0..league.settings.lineup_size {
                let member = free_members.next().map(Membership::new);
                let vacancy = Bowler::vacancy(Some(name.clone()), lineup.len());
                lineup.push(LineupEntry {
                    bowler: Bowler { member, is_vacant: member.is_none(), ..vacancy },
                    games: record.new_games(league.settings.game_count),
                });
            }
            entered_teams.push(EnteredTeam {
                number: team,
                name,
                points_override: None,
                has_default_lineup: true,
                extras: Vec::new(),
            });
        }
        record.set_lineup(lineup);
        record.owner = Some(Owner {
            id: CompetitionId::League(league.id),
            round: week.get(),
            teams: entered_teams,
            revision: 0,
        });
        record
    }

    /// The team's members in that week who are not bowling for another team.
    pub(super) fn free_members(
        &self,
        week: WeekNumber,
        team: TeamNumber,
    ) -> impl Iterator<Item = MemberNumber> {
        self.league.roster(week, team).filter(move |&member| self.is_free_for(week, team, member))
    }

    /// Whether the member bowls for no other team in that week.
    pub(super) fn is_free_for(
        &self,
        week: WeekNumber,
        team: TeamNumber,
        member: MemberNumber,
    ) -> bool {
        self.teams_with(week, member).all(|night| night.team == team)
    }

    /// Copies into a match the league's settings and names, and the averages that earlier nights give.
    pub(crate) fn update_copies(&self, record: &mut MatchRecord) {
        let mut is_in_match = vec![false; self.league.members.len()];
        for member in record.bowlers().iter().filter_map(Bowler::member_number) {
            is_in_match[member] = true;
        }
        let averages =
            Averages::of(&self.league, &self.week_results, |_, member| is_in_match[member]);
        self.league.update_copies(record, &averages);
    }

    /// Gives the old and new record of every match whose copies are out of date. `old_league` is the league
    /// as it was when they were last refreshed, and `load` fetches matches by their ids.
    ///
    /// A match and its summary are refreshed only as the iterator reaches them, so that a large league is
    /// never in memory twice. The caller must therefore take them all.
    ///
    /// One pass is enough, because averages depend only on scores and dates, and this changes neither.
    pub(crate) fn refresh_matches<'a>(
        &'a mut self,
        old_league: &LeagueRecord,
        load: &dyn Fn(Vec<Uuid>) -> Result<Vec<MatchRecord>>,
    ) -> Result<impl Iterator<Item = (MatchRecord, MatchRecord)> + use<'a>> {
        let league = &self.league;
        let averages = Averages::of(league, &self.week_results, |_, _| true);
        let has_new_settings = league.has_new_settings(old_league);
        let dates = league.dates();
        let old_dates = old_league.dates();
        let mut stale = Vec::new();
        let mut new_starts = Vec::new();
        for (&week, results) in &self.week_results {
            for summary in &results.matches {
                let team = summary.teams[0].team;
                let date = league.postponed_to(week, team).unwrap_or(dates[week]);
                let old_date = old_league.postponed_to(week, team).unwrap_or(old_dates[week]);
                let is_outdated = |night| league.is_outdated(old_league, week, night, &averages);
                if has_new_settings || date != old_date || summary.teams.iter().any(is_outdated) {
                    // A match moves only when the league moves it. Its own start is not compared,
                    // because that may come from time zone rules that have since been updated.
                    let start = league.start_on(date);
                    new_starts
                        .push((week, (start != old_league.start_on(old_date)).then_some(start)));
                    stale.push(summary.match_id);
                }
            }
        }
        let week_results = &mut self.week_results;
        Ok(load(stale)?.into_iter().zip(new_starts).map(move |(old, (week, moved_to))| {
            let new = league.refreshed(&old, moved_to, &averages);
            if let Some((results, summary)) =
                week_results.get_mut(&week).zip(MatchSummary::of(&new))
            {
                results.insert(summary);
            }
            (old, new)
        }))
    }
}

impl LeagueRecord {
    /// Whether the league has changed since `old` in a setting that all of its matches copy.
    fn has_new_settings(&self, old: &Self) -> bool {
        let copied = |league: &Self| {
            let own = &league.settings;
            (
                own.name.clone(),
                own.start_time,
                own.time_zone,
                own.competition_rules(),
                league.scoring,
            )
        };
        copied(self) != copied(old)
    }

    /// Whether a team's part of a match has a name that has changed since `old`, or a wrong average.
    fn is_outdated(
        &self,
        old: &Self,
        week: WeekNumber,
        night: &TeamNight,
        averages: &Averages,
    ) -> bool {
        let is_renamed = |member: MemberNumber| {
            old.members.get(member.index()).is_none_or(|old| old.name != self.members[member].name)
        };
        old.teams.get(night.team.index()) != Some(&self.teams[night.team])
            || night.lineup().any(|own| {
                let date = averages.night_date(week, night.team, own.bowled_on);
                own.prior_average != averages.for_night(own.member, week, date)
                    || is_renamed(own.member)
            })
    }

    fn update_copies(&self, record: &mut MatchRecord, averages: &Averages) {
        let mut lineup = record.lineup();
        let Some(owner) = &mut record.owner else { return };
        let week = week_of(owner);
        for LineupEntry { bowler, games } in &mut lineup {
            let team = owner.teams.iter().find(|team| bowler.team.as_ref() == Some(&team.name));
            bowler.team = team.map(|team| self.teams[team.number].clone());
            if let Some(member) = &mut bowler.member {
                bowler.name = self.members[member.number].name.clone();
                let date = averages.night_date(week, owner.teams[0].number, member.bowled_on);
                member.prior_average = averages.for_night(member.number, week, date);
            }
            // In a bowler's own history, a game is on the day that it was really bowled.
            let bowled_on = bowler.member.and_then(|member| member.bowled_on);
            let started_at = bowled_on.map_or(record.started_at, |date| self.start_on(date));
            games.iter_mut().for_each(|game| game.started_at = started_at);
        }
        for team in &mut owner.teams {
            team.name = self.teams[team.number].clone();
        }
        record.set_lineup(lineup);

        let name = &self.settings.name;
        // If the week makes the name too long, the match goes by the league's name alone.
        record.name = Some(format!("{name}, week {week}").parse().unwrap_or_else(|_| name.clone()));
        record.settings = self.scoring;
        record.competition_rules = self.settings.competition_rules();
        record.sync_games();
    }

    /// A copy of the match with its copies up to date. If a reader would see the difference, its
    /// owner's revision is raised.
    fn refreshed(
        &self,
        old: &MatchRecord,
        moved_to: Option<Time>,
        averages: &Averages,
    ) -> MatchRecord {
        let mut new = old.clone();
        if let Some(start) = moved_to {
            new.move_to(start);
        }
        self.update_copies(&mut new, averages);

        // An average that was set in the match hides the league's, so a change to that is not seen.
        let mut visible_lineup = new.lineup();
        for (LineupEntry { bowler, .. }, before) in visible_lineup.iter_mut().zip(old.bowlers()) {
            if bowler.average.is_some() {
                bowler.member = before.member;
            }
        }
        let mut visible = new.clone();
        visible.set_lineup(visible_lineup);
        if let Some(owner) = new.owner.as_mut().filter(|_| visible != *old) {
            owner.revision += 1;
        }
        new
    }
}
