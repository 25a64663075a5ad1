//! The date of each week, and what happens to those dates when the settings change.
//!
//! A week is on the date that it was moved to by hand, if it has one. Otherwise it is on the date that it
//! kept when the schedule changed after it was bowled, or else on the next of the league's nights.

use std::iter::successors;

use super::{LeagueRecord, LeagueSettings, settings::AverageOrder};
use crate::values::{Date, TeamNumber, Time, WeekNumber};

impl LeagueSettings {
    /// The dates on which the league can meet, without end. After a list of dates, they go on as if
    /// there were no list.
    fn nights(&self) -> impl Iterator<Item = Date> {
        let next = |date: &Date| Some(date.plus_days(7 * self.weeks_apart as i64));
        let first_unlisted = self.dates.last().map_or(Some(self.first_date), next);
        let nights = self.dates.iter().copied().chain(successors(first_unlisted, next));
        nights.filter(|date| !self.dates_off.contains(date))
    }

    /// When the league changes its weekday, moves its dates off to the new one. They would otherwise
    /// fall on days when it does not meet, and so skip nothing.
    pub(super) fn move_dates_off_to_new_weekday(&mut self, old: &Self) {
        let days = self.first_date.days_since(old.first_date);
        // If the start also moves by whole weeks, the new weekday is the nearest one, up to three days away.
        let shift = if days.abs() < 7 { days } else { (days + 3).rem_euclid(7) - 3 };
        let moved = |&date: &Date| {
            let was_a_night = date.days_since(old.first_date) % 7 == 0;
            Date::new(date.plus_days(shift).0).filter(|_| was_a_night).unwrap_or(date)
        };
        if self.dates.is_empty() && old.dates.is_empty() {
            self.dates_off = self.dates_off.iter().map(moved).collect();
        }
    }
}

impl LeagueRecord {
    /// Each week's date, before any single week is moved.
    fn scheduled_dates(&self) -> Vec<Date> {
        let kept_weeks = self.weeks.iter().filter(|week| week.kept_on.is_some());
        let taken =
            Vec::from_iter(kept_weeks.flat_map(|week| [week.kept_on, week.moved_to]).flatten());
        let has_list = !self.settings.dates.is_empty();
        // After a change of weekday, the next week must not follow a bowled one within a day or two.
        let least_gap = if has_list { 1 } else { (7 * self.settings.weeks_apart).div_ceil(2) };
        let mut nights = self.settings.nights().enumerate();
        let mut dates = Vec::with_capacity(self.weeks.len());
        let mut earliest = None;
        for (index, week) in self.weeks.iter().enumerate() {
            // A list has a date for every week, so the dates of the weeks before are passed over.
            let is_free = |(place, night): &(usize, Date)| {
                Some(*night) >= earliest && !taken.contains(night) && (!has_list || *place >= index)
            };
            dates.extend(week.kept_on.or_else(|| Some(nights.find(is_free)?.1)));
            earliest = earliest.max(week.kept_on.map(|date| date.plus_days(least_gap as i64)));
        }
        dates
    }

    /// Each week's date, in the order of their numbers.
    pub(crate) fn dates(&self) -> Vec<Date> {
        let weeks = self.weeks.iter().zip(self.scheduled_dates());
        weeks.map(|(week, scheduled)| week.moved_to.unwrap_or(scheduled)).collect()
    }

    pub(crate) fn date(&self, week: WeekNumber) -> Date {
        self.dates()[week]
    }

    /// The weeks whose dates are not those that the settings alone would give, with those dates.
    pub(crate) fn moved_weeks(&self) -> impl Iterator<Item = (WeekNumber, Date)> {
        let weeks = WeekNumber::enumerate(self.dates()).zip(self.settings.nights());
        weeks.filter(|((_, date), night)| date != night).map(|(week, _)| week)
    }

    pub(crate) fn move_week(&mut self, week: WeekNumber, date: Date) {
        if self.date(week) != date {
            self.weeks[week].moved_to = Some(date);
        }
    }

    /// The date that the team's pairing was postponed to, if it was.
    pub(crate) fn postponed_to(&self, week: WeekNumber, team: TeamNumber) -> Option<Date> {
        self.weeks[week].pairing_of(team)?.postponed_to
    }

    /// When bowling starts on that date, by the league's start time and time zone.
    pub(crate) fn start_on(&self, date: Date) -> Time {
        let local = date.0.and_time(self.settings.start_time.0);
        // This fails only for a year past 9999, and a league's dates stop long before that.
        self.settings.time_zone.moment(local).unwrap_or_else(Time::now)
    }

    /// Whether a game of that week might count towards the average for a night of another week.
    pub(crate) fn may_affect_other_weeks(&self, week: WeekNumber) -> bool {
        if self.settings.average_order == AverageOrder::Week {
            return self.weeks_with_matches().any(|other| other > week);
        }
        let dates = self.dates();
        self.weeks_with_matches().filter(|&other| other != week).any(|other| {
            let started = self.weeks[other].pairings.iter().filter(|it| it.match_id.is_some());
            let latest = started
                .filter_map(|pairing| pairing.postponed_to)
                .chain(self.weeks[other].last_bowled_on)
                .fold(dates[other], Date::max);
            (latest, other) > (dates[week], week)
        })
    }

    /// Call this after the settings have changed from those of `old`. Weeks that have a match keep their
    /// dates, unless `redates_bowled_weeks` is set.
    pub(super) fn redate(&mut self, old: &Self, redates_bowled_weeks: bool) {
        let nights = |league: &Self| {
            let LeagueSettings { first_date, weeks_apart, dates, dates_off, .. } = &league.settings;
            (*first_date, *weeks_apart, dates.clone(), dates_off.clone(), league.weeks.len())
        };
        if nights(self) == nights(old) && !redates_bowled_weeks {
            return;
        }
        let old_dates = old.scheduled_dates();
        for (week, &date) in self.weeks.iter_mut().zip(&old_dates) {
            week.kept_on = Date::new(date.0).filter(|_| week.has_match() && !redates_bowled_weeks);
        }
        let new_dates = self.scheduled_dates();
        for number in WeekNumber::up_to(self.weeks.len()) {
            let week = &self.weeks[number];
            let Some(moved_to) = week.moved_to.filter(|_| week.kept_on.is_none()) else { continue };
            // A week that was moved stays the same number of days after the night that it followed.
            let followed = old_dates.iter().zip(&new_dates).filter(|(old, _)| **old <= moved_to);
            let shift = followed.max().map_or(0, |(old, new)| new.days_since(*old));
            let is_newly_off = self.settings.dates_off.contains(&moved_to)
                && !old.settings.dates_off.contains(&moved_to);
            let weeks_on =
                |league: &Self| league.dates().into_iter().filter(|&date| date == moved_to).count();
            if shift != 0 || is_newly_off || weeks_on(self) > weeks_on(old) {
                self.weeks[number].moved_to = self.free_date(number, moved_to.plus_days(shift));
            }
        }
        self.drop_overtaken_postponements();
    }

    /// A pairing that has not begun is postponed no longer once its whole week has moved as far.
    pub(super) fn drop_overtaken_postponements(&mut self) {
        for (date, week) in self.dates().into_iter().zip(&mut self.weeks) {
            for pairing in week.pairings.iter_mut().filter(|pairing| pairing.match_id.is_none()) {
                pairing.postponed_to.take_if(|postponed_to| *postponed_to <= date);
            }
        }
    }

    /// That date, or the same day of the first later week that is no date off and no other week's date.
    fn free_date(&self, week: WeekNumber, earliest: Date) -> Option<Date> {
        let mut taken = self.dates();
        taken.remove(week.index());
        taken.extend(&self.settings.dates_off);
        let mut weekly = successors(Some(earliest), |date| Some(date.plus_days(7)));
        Date::new(weekly.find(|date| !taken.contains(date))?.0)
    }
}
