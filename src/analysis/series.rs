//! Finds a bowler's high series. Three or more games with one start time are a series: the first three.
//! The day's other games, in order, make one more.
//!
//! Whether a game is in a match plays no part, so games that are exported and imported elsewhere give
//! the same series.

use std::collections::HashMap;

use chrono::NaiveDate;

use crate::{
    games::GameRecord,
    values::{Time, Zone},
};

const GAMES_PER_SERIES: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct Series {
    pub scores: [u16; GAMES_PER_SERIES],
    /// The start of its first game.
    pub started_at: Time,
}

impl Series {
    pub(super) fn total(&self) -> u16 {
        self.scores.iter().sum()
    }
}

/// The earliest three of some games that arrive newest first.
#[derive(Default)]
struct FirstGames(Vec<(Time, u16)>);

impl FirstGames {
    fn add_earlier(&mut self, game: (Time, u16)) {
        self.0.truncate(GAMES_PER_SERIES - 1);
        self.0.insert(0, game);
    }

    fn series(&self) -> Option<Series> {
        let games = self.0.first_chunk::<GAMES_PER_SERIES>()?;
        Some(Series { scores: games.map(|(_, score)| score), started_at: games[0].0 })
    }
}

#[derive(Default)]
pub(super) struct SeriesTally {
    /// The start time and day of the last game that was added.
    start: Option<(Time, NaiveDate)>,
    games_at_start: FirstGames,
    other_games: HashMap<NaiveDate, FirstGames>,
    /// The best series so far whose games share a start time.
    highest_at_a_start: Option<Series>,
}

impl SeriesTally {
    /// Games must arrive newest first.
    pub(super) fn add(&mut self, record: &GameRecord, score: u16, zone: Zone) {
        if self.start.is_none_or(|(time, _)| time != record.started_at) {
            self.finish_start();
            self.start = Some((record.started_at, record.day(zone)));
        }
        self.games_at_start.add_earlier((record.started_at, score));
    }

    /// Counts the games with one start time as a series or, if they are too few, towards their day.
    fn finish_start(&mut self) {
        let Some((_, day)) = self.start else { return };
        let games = std::mem::take(&mut self.games_at_start);
        if let Some(series) = games.series() {
            self.highest_at_a_start = highest(self.highest_at_a_start.into_iter().chain([series]));
        } else {
            let of_day = self.other_games.entry(day).or_default();
            games.0.into_iter().rev().for_each(|game| of_day.add_earlier(game));
        }
    }

    pub(super) fn highest(mut self) -> Option<Series> {
        self.finish_start();
        highest(
            self.other_games.values().filter_map(FirstGames::series).chain(self.highest_at_a_start),
        )
    }
}

/// Of equal series, this takes the earliest.
fn highest(all: impl Iterator<Item = Series>) -> Option<Series> {
    all.max_by_key(|series| (series.total(), std::cmp::Reverse(series.started_at)))
}
