//! Holds what one row of a file says about a game or a series, still as text.

use compact_str::CompactString;

use crate::error::Message;

/// One row's cells, sorted by their meanings. An empty string means that the row did not give that
/// value.
#[derive(Default)]
pub(crate) struct ImportRow {
    pub line: u64,
    pub id: CompactString,
    pub bowler: CompactString,
    /// In a file that names a bowler for each ball and none for the game, this is that name if it
    /// is the same for all the row's balls.
    pub ball_bowler: CompactString,
    pub date: CompactString,
    pub week: Option<u32>,
    /// The game's place in its series, from a column such as `Game #`.
    pub game_number: Option<u32>,
    pub rules: CompactString,
    pub frame_count: CompactString,
    pub bumpers: CompactString,
    pub seed: CompactString,
    /// The game's total, from each column that gives one.
    pub scores: Vec<CompactString>,
    /// Each way in which the row gives its balls, the most detailed first.
    pub balls: Vec<Balls>,
    /// The totals of a series, each with its game's number.
    pub games: Vec<(u8, CompactString)>,
    /// The sum of the series, as the file gives it.
    pub series: CompactString,
    /// The heading and cell of each tag column.
    pub tags: Vec<(CompactString, CompactString)>,
    pub exported: ExportCells,
    /// Why the row seems not to be a game, as when it holds sums or units.
    pub non_game_reason: Option<Message>,
}

impl ImportRow {
    /// Whether the row has any balls or totals.
    pub(crate) fn has_balls_or_totals(&self) -> bool {
        !(self.balls.is_empty() && self.scores.is_empty() && self.games.is_empty())
    }
}

/// The cells that only an export with all its columns has.
#[derive(Default)]
pub(crate) struct ExportCells {
    pub status: CompactString,
    pub game_number: CompactString,
    pub tags: CompactString,
    pub guest: CompactString,
    pub plain_date: CompactString,
}

/// The ways in which a row can give a game's balls.
pub(crate) enum Balls {
    /// One cell with the whole game.
    Notation(CompactString),
    /// What follows the name, in a file with no header.
    RestOfLine(String),
    /// A cell for each frame.
    Frames(Vec<CompactString>),
    /// A cell for each ball, with its frame: the boxes of a score sheet.
    Boxes(Vec<(u8, CompactString)>),
}
