//! An event that ranks the scores of others, such as all-events or a club's year.

use std::{cmp::Reverse, collections::HashSet};

use super::{
    Entry, Tournament,
    event::{Event, RankBy},
    results::StageScores,
    standings_row::StandingsRow,
};
use crate::{
    matches::{Average, round_points},
    values::{EntryNumber, EventNumber, MemberNumber, Name},
};

const DEFAULT_PLACE_POINTS: [f64; 8] = [10.0, 8.0, 6.0, 5.0, 4.0, 3.0, 2.0, 1.0];

#[derive(Clone, Copy)]
struct CountedGame {
    scratch: u16,
    total: u16,
    over_average: i32,
}

/// What a bowler bowled in one of the events.
#[derive(Clone, Default)]
struct Appearance {
    /// Empty if they missed it.
    games: Vec<CountedGame>,
    points: f64,
    /// They have an entry in it, whether or not they bowled.
    is_entered: bool,
    has_withdrawn: bool,
}

impl Appearance {
    fn value(&self, rank_by: RankBy) -> f64 {
        let sum =
            |pins: fn(&CountedGame) -> i32| f64::from(self.games.iter().map(pins).sum::<i32>());
        match rank_by {
            RankBy::Total => sum(|game| game.total.into()),
            RankBy::Average => sum(|game| game.scratch.into()) / self.games.len().max(1) as f64,
            RankBy::PinsOverAverage => sum(|game| game.over_average),
            RankBy::Points => round_points(self.points),
        }
    }
}

impl Tournament {
    /// For each bowler, their first entry in the event and their index in it. An entry that withdrew without a
    /// score is passed over if they have another. With `squad`, only that squad's entries are looked at.
    pub(super) fn first_entries(
        &self,
        event: &Event,
        scores: &StageScores,
        squad: Option<&Name>,
    ) -> Vec<Option<(EntryNumber, usize)>> {
        let is_in_squad = |entry: &Entry| {
            squad.is_none_or(|squad| entry.squad.as_ref().is_some_and(|own| own.is_same_as(squad)))
        };
        let mut entries = Vec::from_iter(
            EntryNumber::enumerate(&event.entries).filter(|(_, entry)| is_in_squad(entry)),
        );
        entries.sort_by_key(|&(number, entry)| entry.withdrawn && !scores.has_any(number));
        let mut first = vec![None; self.record.bowlers.len()];
        for (number, entry) in entries {
            for (index, &bowler) in entry.bowler_numbers.iter().enumerate() {
                first[bowler].get_or_insert((number, index));
            }
        }
        first
    }

    /// The event's rows, in order and not yet numbered, and whether all of the games that it counts are in.
    pub(super) fn combined_rows(&self, number: EventNumber) -> (Vec<StandingsRow>, bool) {
        let event = &self.record.events[number];
        let sources = self.record.sources(number);
        let mut is_complete = !sources.is_empty();
        let by_source = Vec::from_iter(
            sources.iter().map(|&source| self.appearances(event, source, &mut is_complete)),
        );
        let row = |(number, entry): (EntryNumber, &Entry)| {
            self.combined_row(event, number, entry, &by_source)
        };
        let mut rows = Vec::from_iter(EntryNumber::enumerate(&event.entries).map(row));
        for (bowler, details) in
            MemberNumber::enumerate(&self.record.bowlers).filter(|_| !event.settings.opt_in)
        {
            if !details.guest && by_source.iter().any(|all| all[bowler].is_entered) {
                rows.push(row((EntryNumber::from_index(bowler.index()), &Entry::of(vec![bowler]))));
            }
        }
        let value = |row: &StandingsRow| row.value.unwrap_or(f64::MIN);
        rows.sort_by(|one, other| {
            other.tie.cmp(&one.tie).then(value(other).total_cmp(&value(one)))
        });
        let mut seen = HashSet::new();
        for row in rows.iter_mut().filter(|row| event.settings.opt_in && row.tie.is_some()) {
            row.tie =
                row.tie.filter(|_| seen.insert(event.entries[row.entry_number].sorted_bowlers()));
        }
        rows.sort_by_key(|row| row.tie.is_none());
        for (tie, tied) in rows.chunk_by_mut(|one, next| one.value == next.value).enumerate() {
            tied.iter_mut().for_each(|row| row.tie = row.tie.and(Some(tie)));
        }
        (rows, is_complete)
    }

    /// What each bowler bowled in `source`, with the handicap that the combined event gives. It clears
    /// `is_complete` if a game is still to come.
    fn appearances(
        &self,
        combined: &Event,
        source: EventNumber,
        is_complete: &mut bool,
    ) -> Vec<Appearance> {
        let event = &self.record.events[source];
        let scores = self.first_scores(source);
        let points = self.place_points(combined, source);
        let appearance = |first: Option<(EntryNumber, usize)>| {
            let Some((number, index)) = first else { return Appearance::default() };
            let entry = &event.entries[number];
            let handicap = self.record.handicap(combined, entry, index);
            let average = self.record.average(entry, index).map(Average::floor);
            let line = scores.line(number, index);
            *is_complete &= entry.withdrawn || (!line.is_empty() && !line.contains(&None));
            let games = line.iter().flatten().map(|&scratch| CountedGame {
                scratch,
                total: scratch + handicap,
                over_average: average.map_or(0, |average| i32::from(scratch) - i32::from(average)),
            });
            Appearance {
                games: games.collect(),
                points: points[number],
                is_entered: true,
                has_withdrawn: entry.withdrawn,
            }
        };
        self.first_entries(event, &scores, None).into_iter().map(appearance).collect()
    }

    /// The points for each entry's place in `source`. Tied entries share those of the places that they cover.
    fn place_points(&self, combined: &Event, source: EventNumber) -> Vec<f64> {
        let event = &self.record.events[source];
        let mut points = vec![0.0; event.entries.len()];
        if combined.settings.rank_by != RankBy::Points {
            return points;
        }
        let mut by_place = match &combined.settings.place_points {
            Some(given) => Vec::from_iter(given.iter().map(|points| points.0)).into_iter(),
            None => Vec::from(DEFAULT_PLACE_POINTS).into_iter(),
        };
        let rows = self.rows(event, &self.stage_results(source));
        for tied in
            rows.chunk_by(|one, next| one.tie == next.tie).filter(|tied| tied[0].tie.is_some())
        {
            let share = by_place.by_ref().take(tied.len()).sum::<f64>() / tied.len() as f64;
            tied.iter().for_each(|row| points[row.entry_number] = share);
        }
        points
    }

    /// A row whose `tie` only says whether it gets a place.
    fn combined_row(
        &self,
        event: &Event,
        number: EntryNumber,
        entry: &Entry,
        by_source: &[Vec<Appearance>],
    ) -> StandingsRow {
        let settings = &event.settings;
        let mut row = StandingsRow::new(&self.record, event, number, entry);
        let mut events = vec![None; by_source.len()];
        let mut value = 0.0;
        let mut has_attended_enough = true;
        for &bowler in &entry.bowler_numbers {
            let mut attended = Vec::new();
            for (sum, own) in events.iter_mut().zip(by_source.iter().map(|all| &all[bowler])) {
                if !own.games.is_empty() {
                    *sum = Some(sum.unwrap_or(0.0) + own.value(settings.rank_by));
                    attended.push(own);
                }
            }
            has_attended_enough &= attended.len() >= settings.min_events.unwrap_or(0);
            let counted = best_of(event, attended);
            value += counted.value(settings.rank_by);
            row.game_count += counted.games.len();
            row.scratch += counted.games.iter().map(|game| u32::from(game.scratch)).sum::<u32>();
            row.total += counted.games.iter().map(|game| u32::from(game.total)).sum::<u32>();
        }
        let appearances = by_source
            .iter()
            .flat_map(|all| entry.bowler_numbers.iter().map(|&bowler| &all[bowler]));
        let entered = Vec::from_iter(appearances.filter(|own| own.is_entered));
        // A no-show in every event is one here too, and so owes no fee.
        row.withdrawn |= row.game_count == 0
            && !entered.is_empty()
            && entered.iter().all(|own| own.has_withdrawn);
        row.value = (row.game_count > 0).then_some(value);
        row.events = Some(events);
        row.tie = (row.game_count > 0 && has_attended_enough && !entry.withdrawn).then_some(0);
        row
    }
}

/// Adds up those of a bowler's events, and then of their games, that count.
fn best_of(event: &Event, mut attended: Vec<&Appearance>) -> Appearance {
    let settings = &event.settings;
    if let Some(count) = settings.best_events {
        attended.sort_by(|one, other| {
            other.value(settings.rank_by).total_cmp(&one.value(settings.rank_by))
        });
        attended.truncate(count);
    }
    let mut games = Vec::from_iter(attended.iter().flat_map(|own| &own.games).copied());
    if let Some(count) = settings.best_games {
        games.sort_by_key(|game| match settings.rank_by {
            RankBy::Average => Reverse(game.scratch.into()),
            RankBy::PinsOverAverage => Reverse(game.over_average),
            RankBy::Total | RankBy::Points => Reverse(game.total.into()),
        });
        games.truncate(count);
    }
    Appearance {
        games,
        points: attended.iter().map(|own| own.points).sum(),
        ..Appearance::default()
    }
}
