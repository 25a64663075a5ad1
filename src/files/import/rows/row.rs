//! What a file says about one game.

use compact_str::CompactString;

/// Text that is empty was not given.
#[derive(Default)]
pub(crate) struct Row {
    pub line: u64,
    pub id: CompactString,
    pub bowler: CompactString,
    pub date: CompactString,
    pub rules: CompactString,
    pub seed: CompactString,
    pub scores: Vec<CompactString>,
    /// Each way in which the row gives its balls, the most detailed first.
    pub balls: Vec<Balls>,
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
