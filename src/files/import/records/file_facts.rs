//! Makes a first pass over the rows, to learn what is needed before any one of them can be read.

use std::collections::HashSet;

use compact_str::CompactString;

use super::{date_order::OrderEvidence, dates::DateOrder, tags};
use crate::{
    error::{Code, Result, message},
    files::import::{
        MAX_BYTES, MAX_ROWS, Options,
        refusal::refuse_at,
        rows::{Export, Layout},
    },
};

pub(crate) struct FileFacts {
    /// This is `None` if the order makes no difference to any date in the file.
    pub date_order: Option<DateOrder>,
    /// An upper bound on the number of games in the file.
    pub(super) max_games: usize,
    pub(super) has_header: bool,
    pub(super) has_only_totals: bool,
    pub(super) export: Option<Export>,
    /// Whether any row that looks like a game has a date.
    pub(super) has_dates: bool,
    /// The bowlers of the rows that look like games, as the file writes them.
    pub(super) bowlers: HashSet<CompactString>,
}

impl FileFacts {
    /// This also rejects a file that is too large, before any memory is spent on its games.
    pub(crate) fn of(layout: &Layout, options: &Options) -> Result<Self> {
        let mut evidence = OrderEvidence::default();
        let mut has_dates = false;
        let mut bowlers = HashSet::new();
        let mut games = 0;
        let mut tag_bytes = 0;
        for row in layout.rows() {
            let games_in_row = row.as_ref().map_or(1, |row| row.games.len().max(1));
            games += games_in_row;
            if games > MAX_ROWS {
                return Err(too_large(&format!("{MAX_ROWS} rows or games")));
            }
            let Ok(row) = row else { continue };
            tag_bytes += games_in_row * tags::estimated_bytes(&row, &options.tags);
            if tag_bytes > MAX_BYTES {
                return Err(too_large(&format!("{} MiB of tags", MAX_BYTES >> 20)));
            }
            evidence.add_date(row.line, &row.date);
            if row.has_balls_or_totals() && row.non_game_reason.is_none() {
                has_dates |= !row.date.is_empty();
                bowlers.extend(Some(row.bowler).filter(|name| !name.is_empty()));
            }
        }
        let date_order = match options.dates {
            Some(given) => evidence.matters().then_some(given),
            None => evidence.order().map_err(|fault| refuse_at(fault).within("dates"))?,
        };
        Ok(Self {
            date_order,
            max_games: games,
            has_header: layout.has_header(),
            has_only_totals: layout.has_only_totals(),
            export: layout.export(),
            has_dates,
            bowlers,
        })
    }
}

fn too_large(limit: &str) -> crate::error::Error {
    Code::TooLarge
        .because(message!("file_too_large", "The file has more than {limit}. Import it in parts."))
}
