//! How an import understood a file's columns. The import's report shows this, and so does the error
//! when the file is refused.

use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Outline {
    pub columns: Vec<ColumnNote>,
    pub sheets: Vec<String>,
}

/// A column of a file, and what an import understood it to hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct ColumnNote {
    pub header: String,
    #[cfg_attr(feature = "server", schema(inline))]
    pub meaning: Meaning,
}

/// What a column holds. `game` means one game of a series, and `other` covers a game's id, rules or
/// seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Meaning {
    Bowler,
    Date,
    Score,
    Notation,
    Tag,
    Ignore,
    Frame,
    Ball,
    Game,
    Series,
    Other,
}
