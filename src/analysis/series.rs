//! Finds a bowler's high series. A series is the first three complete games of a match. Outside
//! matches, it is the first three of the games that share a start time, or of a day's other games.

use std::{collections::HashMap, num::NonZeroU32};

use chrono::NaiveDate;
use uuid::Uuid;

use crate::{
    games::GameRecord,
    values::{Time, Zone},
};

pub(crate) const GAMES_PER_SERIES: usize = 3;

/// What the games of one series have in common.
#[derive(PartialEq, Eq, Hash)]
enum Occasion {
    Match(Uuid),
    Day(NaiveDate),
}

#[derive(Default)]
pub(super) struct SeriesTally {
    /// The earliest three games seen so far for each occasion, as pairs of the game's number in its
    /// match and its score.
    occasions: HashMap<Occasion, Vec<(Option<NonZeroU32>, u16)>>,
    /// The start time and day of the last game that was added outside a match.
    start: Option<(Time, NaiveDate)>,
    /// The scores of the games with that start time, the newest first.
    scores_at_start: Vec<u16>,
    /// The best series so far whose games share a start time.
    highest_at_a_start: Option<u16>,
}

impl SeriesTally {
    /// Games must arrive newest first.
    pub(super) fn add(&mut self, record: &GameRecord, score: u16, zone: Zone) {
        if let Some(id) = record.match_id {
            return self.add_to(Occasion::Match(id), record.number, score);
        }
        if self.start.is_none_or(|(time, _)| time != record.started_at) {
            self.finish_start();
            self.start = Some((record.started_at, zone.date_of(record.started_at)));
        }
        self.scores_at_start.push(score);
    }

    /// Counts the games with one start time as a series or, if they are too few, towards their day.
    fn finish_start(&mut self) {
        let Some((_, day)) = self.start else { return };
        let scores = std::mem::take(&mut self.scores_at_start);
        match scores.last_chunk::<GAMES_PER_SERIES>() {
            Some(first_games) => {
                self.highest_at_a_start =
                    self.highest_at_a_start.max(Some(first_games.iter().sum()));
            }
            None => {
                scores.into_iter().for_each(|score| self.add_to(Occasion::Day(day), None, score))
            }
        }
    }

    /// A new game goes in front of those already kept, since it is older. Within a match, the
    /// game's number decides the order instead.
    fn add_to(&mut self, occasion: Occasion, number: Option<NonZeroU32>, score: u16) {
        let games = self.occasions.entry(occasion).or_default();
        let position = games.partition_point(|(other_number, _)| *other_number < number);
        games.insert(position, (number, score));
        games.truncate(GAMES_PER_SERIES);
    }

    pub(super) fn highest(mut self) -> Option<u16> {
        self.finish_start();
        let complete = self.occasions.values().filter(|games| games.len() == GAMES_PER_SERIES);
        let highest = complete.map(|games| games.iter().map(|(_, score)| score).sum()).max();
        highest.max(self.highest_at_a_start)
    }
}
