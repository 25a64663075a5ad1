//! What a file says about one game, or one series.

use compact_str::CompactString;

/// Text that is empty was not given.
#[derive(Default)]
pub(crate) struct Row {
    pub line: u64,
    pub id: CompactString,
    pub bowler: CompactString,
    /// The one name that the row gives for all its balls, in a file with no column for the bowler.
    pub thrower: CompactString,
    pub date: CompactString,
    pub rules: CompactString,
    pub seed: CompactString,
    pub scores: Vec<CompactString>,
    /// Each way in which the row gives its balls, the most detailed first.
    pub balls: Vec<Balls>,
    /// The totals of a series, each with its game's number.
    pub games: Vec<(u8, CompactString)>,
    pub series: CompactString,
    /// Each with its column's heading.
    pub tags: Vec<(CompactString, CompactString)>,
    pub exported: Exported,
    /// Why it seems to be no game.
    pub aside: Option<String>,
}

impl Row {
    pub(crate) fn has_figures(&self) -> bool {
        !(self.balls.is_empty() && self.scores.is_empty() && self.games.is_empty())
    }
}

/// What only a full export says.
#[derive(Default)]
pub(crate) struct Exported {
    pub status: CompactString,
    pub game_number: CompactString,
    pub tags: CompactString,
}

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
