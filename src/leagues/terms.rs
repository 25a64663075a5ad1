//! What a league hands down to each of its matches.

use uuid::Uuid;

use super::{LeagueRecord, Sheet, averages::Averages};
use crate::{
    matches::{Fixture, FixtureTeam, MatchRecord, Membership},
    store::Record,
    values::Time,
};

impl LeagueRecord {
    /// Each team starts with its first members who are free, and then vacancies.
    pub(super) fn new_match(
        &self,
        week: usize,
        teams: &[usize],
        is_free: impl Fn(usize) -> bool,
    ) -> MatchRecord {
        let (size, game_count) = (self.settings.lineup_size, self.settings.game_count);
        let mut record = MatchRecord::empty(Uuid::new_v4(), self.start(week), self.settings.rules);
        let mut entrants = Vec::new();
        for &number in teams {
            let name = self.teams[number - 1].clone();
            let own = (1..).zip(&self.members).filter(|(_, it)| it.team_number == Some(number));
            let mut free = own.map(|(member, _)| member).filter(|&member| is_free(member));
            for _ in 0..size {
                let mut bowler =
                    record.vacancy(Some(name.clone()), record.bowlers.len(), game_count);
                bowler.member = free.next().map(Membership::of);
                bowler.is_vacant = bowler.member.is_none();
                record.bowlers.push(bowler);
            }
            entrants.push(FixtureTeam { number, name, points_override: None, is_presumed: true });
        }
        record.fixture = Some(Fixture {
            league_id: self.id,
            week,
            teams: entrants,
            lineup_size: size,
            earn_within: self.settings.earn_within,
            revision: 0,
        });
        record
    }

    fn start(&self, week: usize) -> Time {
        self.start_on(self.date(week))
    }

    /// Whether `old` handed that match anything else than this does, averages apart.
    pub(super) fn has_new_terms(&self, old: &Self, week: usize, sheet: &Sheet) -> bool {
        let renames_team = |number: usize| old.teams.get(number - 1) != self.teams.get(number - 1);
        let renames_member = |number: usize| {
            old.members.get(number - 1).is_none_or(|it| it.name != self.members[number - 1].name)
        };
        (&self.settings.name, self.scoring, self.settings.earn_within, self.start(week))
            != (&old.settings.name, old.scoring, old.settings.earn_within, old.start(week))
            || sheet.teams.iter().any(|night| renames_team(night.team))
            || sheet.members().any(|night| renames_member(night.member))
    }

    /// Gives a match the league's settings and names, and the averages after the week before its own.
    pub(super) fn hand_down(&self, record: &mut MatchRecord, averages: &Averages) {
        let Some(fixture) = &mut record.fixture else { return };
        for bowler in &mut record.bowlers {
            let team = fixture.teams.iter().find(|team| bowler.team.as_ref() == Some(&team.name));
            bowler.team = team.map(|team| self.teams[team.number - 1].clone());
            if let Some(member) = &mut bowler.member {
                bowler.name = self.members[member.number - 1].name.clone();
                member.prior_average = averages.next(member.number);
            }
        }
        fixture.teams.iter_mut().for_each(|team| team.name = self.teams[team.number - 1].clone());
        fixture.earn_within = self.settings.earn_within;
        let (name, week) = (&self.settings.name, fixture.week);
        // A name that is as long as names can be has no room for the week.
        record.name = Some(format!("{name}, week {week}").parse().unwrap_or_else(|_| name.clone()));
        record.settings = self.scoring;
        if record.started_at != self.start(week) {
            record.move_to(self.start(week));
        }
        record.settle();
    }

    /// The same, for a match that nobody has changed. So it gets a new revision, and keeps its version.
    pub(super) fn refreshed(&self, old: &MatchRecord, averages: &Averages) -> MatchRecord {
        let mut new = old.clone();
        self.hand_down(&mut new, averages);
        // An average that is set in the match hides the league's, so a change to that shows nowhere.
        let mut shown = new.clone();
        for (bowler, before) in shown.bowlers.iter_mut().zip(&old.bowlers) {
            bowler.member = if bowler.average.is_some() { before.member } else { bowler.member };
        }
        new.raise_version(old);
        new.version = old.version;
        if let Some(fixture) = &mut new.fixture {
            fixture.revision += u32::from(shown != *old);
        }
        new
    }
}
