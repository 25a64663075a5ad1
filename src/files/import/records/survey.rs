//! What only a whole file shows about each of its rows.

use super::{date_order::OrderEvidence, dates::DateOrder, tags};
use crate::{
    error::{Code, Result},
    files::import::{
        MAX_BYTES, MAX_ROWS, Options,
        refusal::refuse_at,
        rows::{Export, Layout},
    },
};

pub(crate) struct Survey {
    /// `None` if it makes no difference to any date.
    pub date_order: Option<DateOrder>,
    /// The file gives no more than this many.
    pub(super) most_games: usize,
    pub(super) has_header: bool,
    pub(super) has_only_totals: bool,
    pub(super) export: Option<Export>,
    pub(super) has_dates: bool,
    pub(super) has_bowlers: bool,
}

impl Survey {
    /// Refuses a file that is too large before any game is built.
    pub(crate) fn of(layout: &Layout, options: &Options) -> Result<Self> {
        let mut evidence = OrderEvidence::default();
        let (mut has_dates, mut has_bowlers, mut games, mut tag_bytes) = (false, false, 0, 0);
        for row in layout.rows() {
            let of_this_row = row.as_ref().map_or(1, |row| row.games.len().max(1));
            games += of_this_row;
            if games > MAX_ROWS {
                return Err(too_large(&format!("{MAX_ROWS} rows or games")));
            }
            let Ok(row) = row else { continue };
            tag_bytes += of_this_row * tags::bytes(&row, &options.tags);
            if tag_bytes > MAX_BYTES {
                return Err(too_large(&format!("{} MiB of tags", MAX_BYTES >> 20)));
            }
            evidence.weigh(row.line, &row.date);
            if row.has_figures() && row.aside.is_none() {
                has_dates |= !row.date.is_empty();
                has_bowlers |= !row.bowler.is_empty();
            }
        }
        let date_order = match options.dates {
            Some(given) => evidence.matters().then_some(given),
            None => evidence.order().map_err(|fault| refuse_at(fault).within("dates"))?,
        };
        Ok(Self {
            date_order,
            most_games: games,
            has_header: layout.has_header(),
            has_only_totals: layout.has_only_totals(),
            export: layout.export(),
            has_dates,
            has_bowlers,
        })
    }
}

fn too_large(limit: &str) -> crate::error::Error {
    Code::TooLarge.because(format!("The file has more than {limit}. Import it in parts."))
}
