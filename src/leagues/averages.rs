//! Members' averages, for any night of the season.

use std::collections::BTreeMap;

use super::{LeagueRecord, WeekResults, settings::AverageOrder};
use crate::values::{Date, Decimal, MemberNumber, TeamNumber, WeekNumber};

/// Puts nights in order: by date, and then by week. The date is `None` in a league that goes by weeks alone.
type NightOrder = (Option<Date>, WeekNumber);

#[derive(Clone, Copy)]
struct CountedGame {
    /// It counts for every night that comes after this one.
    counts_from: NightOrder,
    /// The member's pins in this game and all of their earlier ones.
    pins_so_far: u32,
}

/// The games that each member has bowled, for any team, in the order in which they count.
pub(super) struct Averages<'a> {
    league: &'a LeagueRecord,
    week_dates: Vec<Date>,
    games: Vec<Vec<CountedGame>>,
}

impl<'a> Averages<'a> {
    /// Collects the games that `is_wanted` accepts, by their week and their member.
    pub(super) fn of(
        league: &'a LeagueRecord,
        week_results: &BTreeMap<WeekNumber, WeekResults>,
        is_wanted: impl Fn(WeekNumber, MemberNumber) -> bool,
    ) -> Self {
        let games = vec![Vec::new(); league.members.len()];
        let mut averages = Self { league, week_dates: league.dates(), games };
        for (&week, results) in week_results {
            for team in results.nights() {
                for night in team.members.iter().filter(|night| is_wanted(week, night.member)) {
                    let date = averages.night_date(week, team.team, night.bowled_on);
                    // A pre-bowl counts only from its week's date.
                    let counts_from = averages.order(week, date.max(averages.week_dates[week]));
                    let game =
                        |&score: &u16| CountedGame { counts_from, pins_so_far: score.into() };
                    averages.games[night.member].extend(night.scores.iter().flatten().map(game));
                }
            }
        }
        for games in &mut averages.games {
            games.sort_by_key(|game| game.counts_from);
            for index in 1..games.len() {
                games[index].pins_so_far += games[index - 1].pins_so_far;
            }
        }
        averages
    }

    /// The date of a night: its own if it has one, or else its pairing's, or else its week's.
    pub(super) fn night_date(&self, week: WeekNumber, team: TeamNumber, own: Option<Date>) -> Date {
        own.or_else(|| self.league.postponed_to(week, team)).unwrap_or(self.week_dates[week])
    }

    fn order(&self, week: WeekNumber, date: Date) -> NightOrder {
        ((self.league.settings.average_order == AverageOrder::Date).then_some(date), week)
    }

    /// How many games the member has bowled in this league.
    pub(super) fn game_count(&self, member: MemberNumber) -> usize {
        self.games[member].len()
    }

    /// The member's pins in this league.
    pub(super) fn pinfall(&self, member: MemberNumber) -> u32 {
        self.pins_in_first(member, self.game_count(member))
    }

    /// The member's pins in their first `count` games, which they must have bowled.
    pub(super) fn pins_in_first(&self, member: MemberNumber, count: usize) -> u32 {
        self.games[member][..count].last().map_or(0, |game| game.pins_so_far)
    }

    /// The member's own average after all of their games.
    pub(super) fn average(&self, member: MemberNumber) -> Option<u16> {
        self.own_average(member, self.game_count(member))
    }

    /// The average that a member brings to a night of that week, which is bowled on that date.
    pub(super) fn for_night(
        &self,
        member: MemberNumber,
        week: WeekNumber,
        date: Date,
    ) -> Option<u16> {
        let night = self.order(week, date);
        self.for_handicap(
            member,
            self.games[member].partition_point(|game| game.counts_from < night),
        )
    }

    /// The average that a member would bring to a night after all of their games.
    pub(super) fn for_later_night(&self, member: MemberNumber) -> Option<u16> {
        self.for_handicap(member, self.game_count(member))
    }

    /// A member keeps their entering average until they have enough games, carried ones included.
    fn for_handicap(&self, number: MemberNumber, count: usize) -> Option<u16> {
        let member = &self.league.members[number];
        let is_new = count + member.carried_games < self.league.settings.entering_average_games;
        let entering = member.entering_average.filter(|_| is_new);
        entering.map(Decimal::floor).or_else(|| self.own_average(number, count))
    }

    /// The average after a member's first `count` games, without its fraction. Carried games come before
    /// those, and each is worth their mean.
    fn own_average(&self, number: MemberNumber, count: usize) -> Option<u16> {
        let member = &self.league.members[number];
        let most_games = self.league.settings.average_games.unwrap_or(usize::MAX);
        let games = count.min(most_games);
        let carried_games = member.carried_games.min(most_games - games);
        let pins = self.pins_in_first(number, count) - self.pins_in_first(number, count - games);
        // Everything is multiplied by this, so that the mean of the carried games loses no fraction.
        let scale = member.carried_games.max(1);
        let scaled_pins = pins as usize * scale + member.carried_pins * carried_games;
        scaled_pins.checked_div((games + carried_games) * scale).map(|average| average as u16)
    }
}
