//! Reads the marks with which an entry list says yes or no.

use super::TournamentFile;
use crate::{
    error::Message,
    files::{
        bowler_table::{Column, Row},
        vocabulary::terms::{DONE, NOT_DONE},
    },
};

const TICKS: [&str; 8] = ["✓", "✔", "☑", "✅", "√", "●", "v", "V"];
const CIRCLES: [&str; 8] = ["○", "◯", "〇", "⭕", "O", "o", "Ｏ", "ㅇ"];
const CROSSES: [&str; 5] = ["×", "✗", "✘", "❌", "☐"];

#[derive(Clone, Copy)]
pub(super) struct Marks {
    /// In Korea and Japan a circle means yes and an `X` means no. Elsewhere an `X` means yes.
    has_circles: bool,
}

impl Marks {
    pub(super) fn of(file: &TournamentFile, event_columns: impl Iterator<Item = Column>) -> Self {
        let mut columns = event_columns.chain([Column::Paid, Column::Guest, Column::Withdrawn]);
        let has_circle =
            |column| file.rows.iter().any(|row| CIRCLES.contains(&sign_in(row, column)));
        Self { has_circles: columns.any(has_circle) }
    }

    /// It gives `None` for an empty cell, and an error for one that holds anything but a mark.
    pub(super) fn read(self, row: &Row, column: Column) -> Result<Option<bool>, Message> {
        let sign = sign_in(row, column);
        let is_x = ["x", "X", "Ｘ"].contains(&sign);
        if row.detail(column).is_none() {
            Ok(None)
        } else if TICKS.contains(&sign) || CIRCLES.contains(&sign) || DONE.matches(sign) {
            Ok(Some(true))
        } else if CROSSES.contains(&sign) || NOT_DONE.matches(sign) || is_x && self.has_circles {
            Ok(Some(false))
        } else {
            row.is_yes(column).map(Some)
        }
    }
}

/// A phone adds an invisible character to a sign that it shows as an emoji.
fn sign_in(row: &Row, column: Column) -> &str {
    row.text(column).trim_end_matches('\u{fe0f}')
}
