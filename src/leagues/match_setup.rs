//! Creating a league's matches, and keeping each one's copy of the league's settings, names and
//! averages up to date.

use uuid::Uuid;

use super::{LeagueRecord, MatchSummary, Season, averages::Averages};
use crate::{
    matches::{Bowler, CompetitionRules, EnteredTeam, LineupEntry, MatchRecord, Membership, Owner},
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
        let mut record =
            MatchRecord::empty(Uuid::new_v4(), league.start(week), league.settings.rules.into());
        let mut lineup = Vec::new();
        let mut entered_teams = Vec::new();
        for &team in teams {
            let name = league.teams[team].clone();
            let mut free_members = MemberNumber::enumerate(&league.members)
                .filter(|(_, member)| member.team_number == Some(team))
                .map(|(number, _)| number)
                .filter(|&number| self.teams_with(week, number).next().is_none());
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

    /// Copies into a match of that week the league's settings and names, and the averages that the
    /// earlier weeks give.
    pub(crate) fn update_copies(&self, week: WeekNumber, record: &mut MatchRecord) {
        self.league.update_copies(record, &self.averages_after(week.previous()));
    }

    /// The ids of the matches whose copies are out of date, in the order of their weeks. `old` is the
    /// league as it was when they were last refreshed.
    pub(crate) fn stale_matches(&self, old: &LeagueRecord) -> Vec<Uuid> {
        let mut averages = Averages::entering(&self.league);
        let mut stale = Vec::new();
        for (&week, results) in &self.week_results {
            let is_stale = |summary: &&MatchSummary| {
                summary
                    .members()
                    .any(|night| night.prior_average != averages.for_next_week(night.member))
                    || self.league.has_new_settings_or_names(old, week, summary)
            };
            stale.extend(results.matches.iter().filter(is_stale).map(|summary| summary.match_id));
            averages.add(results);
        }
        stale
    }

    /// Refreshes the matches that [`Self::stale_matches`] named, and their summaries. It passes each
    /// match's old and new record to `save`. `old_league` is the league that was given to that method.
    ///
    /// One pass is enough, because averages depend only on scores, and this changes no score.
    pub(crate) fn refresh_matches(
        &mut self,
        stale: Vec<MatchRecord>,
        old_league: &LeagueRecord,
        mut save: impl FnMut(&MatchRecord, MatchRecord),
    ) {
        let mut stale = stale.into_iter().peekable();
        let mut averages = Averages::entering(&self.league);
        for (&week, results) in &mut self.week_results {
            let is_this_week =
                |record: &MatchRecord| record.owner.as_ref().map(week_of) == Some(week);
            while let Some(old) = stale.next_if(is_this_week) {
                // A match moves only when the league moves its week. Its own start is not compared,
                // because that may come from time zone rules that have since been updated.
                let start = self.league.start(week);
                let moved_to = (start != old_league.start(week)).then_some(start);
                let new = self.league.refreshed(&old, moved_to, &averages);
                if let Some(summary) = MatchSummary::of(&new) {
                    results.insert(summary);
                }
                save(&old, new);
            }
            averages.add(results);
        }
    }
}

impl LeagueRecord {
    fn start(&self, week: WeekNumber) -> Time {
        self.start_on(self.date(week))
    }

    /// Whether the league has changed since `old` in anything that this match copies, apart from averages.
    fn has_new_settings_or_names(
        &self,
        old: &Self,
        week: WeekNumber,
        summary: &MatchSummary,
    ) -> bool {
        let is_team_renamed =
            |team: TeamNumber| old.teams.get(team.index()) != Some(&self.teams[team]);
        let is_member_renamed = |member: MemberNumber| {
            old.members.get(member.index()).is_none_or(|old| old.name != self.members[member].name)
        };
        (&self.settings.name, self.scoring, self.settings.earn_within, self.start(week))
            != (&old.settings.name, old.scoring, old.settings.earn_within, old.start(week))
            || summary.teams.iter().any(|night| is_team_renamed(night.team))
            || summary.members().any(|night| is_member_renamed(night.member))
    }

    fn update_copies(&self, record: &mut MatchRecord, averages: &Averages) {
        let mut lineup = record.lineup();
        let Some(owner) = &mut record.owner else { return };
        for LineupEntry { bowler, .. } in &mut lineup {
            let team = owner.teams.iter().find(|team| bowler.team.as_ref() == Some(&team.name));
            bowler.team = team.map(|team| self.teams[team.number].clone());
            if let Some(member) = &mut bowler.member {
                bowler.name = self.members[member.number].name.clone();
                member.prior_average = averages.for_next_week(member.number);
            }
        }
        for team in &mut owner.teams {
            team.name = self.teams[team.number].clone();
        }
        let week = week_of(owner);
        record.set_lineup(lineup);

        let name = &self.settings.name;
        // If the week makes the name too long, the match goes by the league's name alone.
        record.name = Some(format!("{name}, week {week}").parse().unwrap_or_else(|_| name.clone()));
        record.settings = self.scoring;
        record.competition_rules = CompetitionRules {
            lineup_size: Some(self.settings.lineup_size),
            earn_within: self.settings.earn_within,
            blind_after_withdrawal: true,
        };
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
