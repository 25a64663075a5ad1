//! A series is the first three complete games of a match, or of one day outside matches.

use std::{collections::HashMap, num::NonZeroU32};

use chrono::NaiveDate;
use uuid::Uuid;

use crate::{games::GameRecord, values::Zone};

pub(crate) const GAMES_A_SERIES: usize = 3;

#[derive(PartialEq, Eq, Hash)]
enum Occasion {
    Match(Uuid),
    Day(NaiveDate),
}

/// For each occasion, the scores of its earliest games so far, each with its number in its match.
#[derive(Default)]
pub(super) struct SeriesTally(HashMap<Occasion, Vec<(Option<NonZeroU32>, u16)>>);

impl SeriesTally {
    /// Each game is earlier than those added before it, but a match's numbers outrank its games' times.
    pub(super) fn add(&mut self, record: &GameRecord, score: u16, zone: Zone) {
        let day = || Occasion::Day(zone.date_of(record.started_at));
        let games = self.0.entry(record.match_id.map_or_else(day, Occasion::Match)).or_default();
        let number = record.match_id.and(record.number);
        games.insert(games.partition_point(|(other, _)| *other < number), (number, score));
        games.truncate(GAMES_A_SERIES);
    }

    pub(super) fn highest(&self) -> Option<u16> {
        let whole = self.0.values().filter(|games| games.len() == GAMES_A_SERIES);
        whole.map(|games| games.iter().map(|(_, score)| score).sum()).max()
    }
}
