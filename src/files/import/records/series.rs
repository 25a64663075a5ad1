//! Groups a file's games into series, and numbers the games of each from 1.

use std::{
    collections::{HashMap, HashSet},
    num::NonZeroU32,
};

use super::batch::Source;
use crate::{
    files::import::rows::Export,
    games::GameRecord,
    values::{Name, Time},
};

/// A game and where it came from.
type Entry<'a> = (&'a mut GameRecord, &'a Source);

/// `games` and `sources` must be in the file's order.
pub(super) fn number_games(games: &mut [GameRecord], sources: &[Source], export: Option<Export>) {
    let mut by_bowler_and_start = HashMap::<_, Vec<Entry>>::new();
    for (game, source) in games.iter_mut().zip(sources) {
        let key = (game.bowler.as_ref().map(Name::folded), game.started_at, source.has_date);
        by_bowler_and_start.entry(key).or_default().push((game, source));
    }
    for ((bowler, _, has_date), entries) in by_bowler_and_start {
        match export {
            None if has_date => number(by_game_number(entries).into_iter().flatten()),
            None => start_apart(undated_series(entries)),
            // A plain export lists the newest game first, so its series are numbered in reverse.
            Some(Export::Plain) if entries.len() > 1 && bowler.is_some() => {
                number(entries.into_iter().rev());
            }
            // A full export has its own game numbers. In a plain one, a lone game or a game with no
            // bowler stays unnumbered, so that importing an export does not change it.
            Some(_) => {}
        }
    }
}

fn number<'a>(series: impl IntoIterator<Item = Entry<'a>>) {
    (1..).zip(series).for_each(|(number, (game, _))| game.number = NonZeroU32::new(number));
}

/// Splits one bowler's undated games into series, the oldest first. A row of several games is one
/// series. Among rows of one game, a new series starts where the week changes or the game numbers
/// start again.
fn undated_series(entries: Vec<Entry>) -> Vec<Vec<Entry>> {
    let mut weeks = Vec::<Vec<Entry>>::new();
    for (game, source) in entries {
        let continues = |first: &Source| match source.is_series_row {
            true => first.line == source.line,
            false => first.week == source.week,
        };
        match weeks.last_mut().filter(|week| continues(week[0].1)) {
            Some(week) => week.push((game, source)),
            None => weeks.push(vec![(game, source)]),
        }
    }
    let weeks = sorted_runs(weeks, |week| week[0].1.week);
    weeks.into_iter().flatten().flat_map(by_game_number).collect()
}

/// Numbers each series, and gives it a start time of its own, because that is what marks games as
/// one series. The last keeps the time of the import, and each before it is a millisecond earlier.
fn start_apart(all_series: Vec<Vec<Entry>>) {
    for (millis_earlier, mut series) in (0..).zip(all_series.into_iter().rev()) {
        for (game, _) in &mut series {
            let earlier = Time::from_millis(game.started_at.millis() - millis_earlier);
            game.started_at = earlier.unwrap_or(game.started_at);
        }
        number(series);
    }
}

fn by_game_number(entries: Vec<Entry>) -> Vec<Vec<Entry>> {
    sorted_runs(entries, |(_, source)| source.game_number)
}

/// Puts items in the order of their numbers. Where a number comes again, as in 1, 2, 3, 1, 2, a new
/// run starts, and each run is sorted on its own. If any item has no number, they stay as they are.
fn sorted_runs<T>(mut items: Vec<T>, number: impl Fn(&T) -> Option<u32>) -> Vec<Vec<T>> {
    if items.len() < 2 || items.iter().any(|item| number(item).is_none()) {
        return vec![items];
    }
    // Numbers that mostly fall show that the file has the newest first.
    let rises = items.windows(2).filter(|pair| number(&pair[0]) < number(&pair[1])).count();
    let falls = items.windows(2).filter(|pair| number(&pair[0]) > number(&pair[1])).count();
    if falls > rises {
        items.reverse();
    }
    let mut runs = Vec::new();
    let mut run = Vec::new();
    let mut seen = HashSet::new();
    for item in items {
        if !seen.insert(number(&item)) {
            runs.push(std::mem::take(&mut run));
            seen = HashSet::from([number(&item)]);
        }
        run.push(item);
    }
    runs.push(run);
    runs.iter_mut().for_each(|run| run.sort_by_key(&number));
    runs
}
