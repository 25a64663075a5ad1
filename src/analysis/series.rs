//! Finds a bowler's high series. A series is the first three complete games of a match, or of one
//! day outside matches.

use std::{collections::HashMap, num::NonZeroU32};

use chrono::NaiveDate;
use uuid::Uuid;

use crate::{games::GameRecord, values::Zone};

pub(crate) const GAMES_PER_SERIES: usize = 3;

/// What the games of one series have in common.
#[derive(PartialEq, Eq, Hash)]
enum Occasion {
    Match(Uuid),
    Day(NaiveDate),
}

/// Keeps the earliest three games seen so far for each occasion, as pairs of the game's number in
/// its match and its score.
#[derive(Default)]
pub(super) struct SeriesTally(HashMap<Occasion, Vec<(Option<NonZeroU32>, u16)>>);

impl SeriesTally {
    /// Games arrive newest first, so a new one goes in front of those already kept. Within a match,
    /// the game's number decides the order instead.
    pub(super) fn add(&mut self, record: &GameRecord, score: u16, zone: Zone) {
        let day = || Occasion::Day(zone.date_of(record.started_at));
        let games = self.0.entry(record.match_id.map_or_else(day, Occasion::Match)).or_default();
        let number = record.match_id.and(record.number);
        let position = games.partition_point(|(other_number, _)| *other_number < number);
        games.insert(position, (number, score));
        games.truncate(GAMES_PER_SERIES);
    }

    pub(super) fn highest(&self) -> Option<u16> {
        let complete = self.0.values().filter(|games| games.len() == GAMES_PER_SERIES);
        complete.map(|games| games.iter().map(|(_, score)| score).sum()).max()
    }
}
