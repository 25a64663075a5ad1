//! Finds and reads the columns that number a table's games and weeks, such as `Game #` and `Week`.

use super::{
    cell_values::whole_number,
    column_override::{self, ColumnOverride},
    columns::Columns,
};
use crate::{
    error::Meaning,
    files::{
        import::cells::Line,
        vocabulary::{Term, is_among, normalize_heading, terms},
    },
};

/// How many columns of each kind are searched for a summary's label. Each takes time in every row.
const MAX_SEARCHED: usize = 2;

/// Indexes into the header.
#[derive(Default)]
pub(super) struct Numbering {
    /// Every column of game or week numbers. A summary row may have its label in any of them.
    pub all: Vec<usize>,
    /// The column that puts a day's games in order.
    pub game: Option<usize>,
    /// The column that tells one series from the next, in a file with no dates.
    pub week: Option<usize>,
}

impl Numbering {
    pub(super) fn of(header: &Line, columns: &Columns, overrides: &[ColumnOverride]) -> Self {
        let headed = |terms: &[Term]| {
            let is_wanted =
                |&index: &usize| is_among(terms, &normalize_heading(header.cell(index)));
            Vec::from_iter((0..header.width()).filter(is_wanted).take(MAX_SEARCHED))
        };
        let games = headed(&[terms::GAME, terms::GAME_NUMBER]);
        let weeks = headed(&[terms::WEEK]);
        // Two columns of one kind might disagree, so neither is used.
        let meanings = column_override::meanings(header, overrides);
        let only = |indexes: &[usize]| match *indexes {
            [index] if meanings[index].is_none_or(|meaning| meaning == Meaning::Tag) => Some(index),
            _ => None,
        };
        let has_one_game_per_row = columns.count(Meaning::Game) == 0;
        Self {
            game: only(&games).filter(|_| has_one_game_per_row && columns.export().is_none()),
            week: only(&weeks).filter(|_| columns.count(Meaning::Date) == 0),
            all: [games, weeks].concat(),
        }
    }
}

/// Reads a cell such as `3`, `#3`, `Week 3` or `3주`.
pub(super) fn number_in(cell: &str) -> Option<u32> {
    whole_number(cell.trim_matches(|character: char| !character.is_numeric()))
}
