//! One row of a table, whose cells are looked up by the column's meaning.

use std::collections::BTreeMap;

use compact_str::CompactString;

use super::Column;
use crate::{
    error::{LineNote, Message, message, quoted},
    files::{
        formula,
        import::{
            cells::Line,
            rows::{clean_cell, whole_number},
        },
        vocabulary::{labels::is_total_or_average, terms},
    },
    values::{Decimal, Name},
};

pub(crate) struct Row {
    pub line: u64,
    /// Whether tenpin's own export wrote the row. Its names are then meant exactly as they are written,
    /// and in a league a bowler's night is from a match that exists.
    pub is_exported: bool,
    /// Whether its label is a word such as `Total`. That may still be a bowler's name.
    pub looks_like_summary: bool,
    /// Empty cells are left out.
    cells: Vec<(Column, CompactString)>,
}

impl Row {
    pub(super) fn of(line: &Line, places: &BTreeMap<Column, usize>) -> Self {
        let cells =
            places.iter().map(|(&column, &place)| (column, CompactString::from(line.cell(place))));
        let cells = cells.filter(|(_, cell)| !cell.is_empty()).collect();
        Self { line: line.number, cells, is_exported: false, looks_like_summary: false }
    }

    /// The columns in which its cell is not empty.
    pub(crate) fn filled_columns(&self) -> impl Iterator<Item = Column> {
        self.cells.iter().map(|(column, _)| *column)
    }

    pub(crate) fn has_summary_label(&self) -> bool {
        let labels = [
            Column::Bowler,
            Column::LastName,
            Column::FirstName,
            Column::Team,
            Column::Week,
            Column::Event,
        ];
        let label =
            labels.into_iter().map(|column| self.text(column)).find(|text| !text.is_empty());
        label.is_some_and(is_total_or_average)
    }

    pub(crate) fn fault(&self, detail: Message) -> LineNote {
        LineNote { line: self.line, detail }
    }

    pub(crate) fn text(&self, column: Column) -> &str {
        self.cells.iter().find(|(own, _)| *own == column).map_or("", |(_, cell)| cell)
    }

    /// The games' cells that are not empty, by game number.
    pub(crate) fn games(&self) -> BTreeMap<usize, CompactString> {
        let games = self.cells.iter().filter_map(|(column, cell)| match column {
            Column::Game(number) => Some((*number, number_text(cell)?)),
            _ => None,
        });
        games.collect()
    }

    /// The cell's text, unless it is empty or holds only a placeholder such as a dash or `NA`.
    pub(crate) fn detail(&self, column: Column) -> Option<CompactString> {
        number_text(self.text(column))
    }

    pub(crate) fn is_yes(&self, column: Column) -> Result<bool, Message> {
        let Some(cell) = self.detail(column) else { return Ok(false) };
        if cell == "1" || terms::YES.matches(&cell) {
            Ok(true)
        } else if cell == "0" || terms::NO.matches(&cell) {
            Ok(false)
        } else {
            Err(message!("not_yes_or_no", "{cell} is neither yes nor no.", cell = quoted(&cell)))
        }
    }

    pub(crate) fn team(&self, column: Column) -> Result<Option<Name>, Message> {
        name("team", self.text(column))
    }

    pub(crate) fn bowler(&self) -> Result<Option<Name>, Message> {
        let [whole, first, last] =
            [Column::Bowler, Column::FirstName, Column::LastName].map(|column| self.text(column));
        match (whole, first) {
            ("", _) => name("bowler", format!("{first} {last}").trim()),
            // Beside `Surname`, `Name` is the first name.
            (_, "") if !whole.contains(last) => name("bowler", &format!("{whole} {last}")),
            _ => name("bowler", whole),
        }
    }

    /// Joins the cells as text, so that an id keeps its leading zeros.
    pub(crate) fn joined_text(
        &self,
        what: &str,
        columns: &[Column],
    ) -> Result<Option<Name>, Message> {
        let cells = Vec::from_iter(columns.iter().filter_map(|&column| self.detail(column)));
        if let Some(cell) = cells.iter().find(|cell| is_rounded_number(cell)) {
            return Err(message!(
                "number_was_rounded",
                "A spreadsheet has shortened {cell}, and may have lost digits. Format the column as \
             text, and type it again.",
                cell = quoted(cell)
            ));
        }
        let joined = cells.join(", ").replace("\r\n", " ").replace(['\n', '\r', '\t'], " ");
        // `detail` took off the apostrophe that guards a formula, and `name` must not take off another.
        name(what, &formula::guard(&joined))
    }

    pub(crate) fn whole(
        &self,
        column: Column,
        what: &str,
        max: usize,
    ) -> Result<Option<usize>, Message> {
        let read = |cell: CompactString| {
            // A week may be written as `Week 3` or `3주`.
            let is_word = |letter: char| what == "week" && letter.is_alphabetic();
            let digits = cell
                .trim_start_matches(is_word)
                .trim_end_matches(|letter: char| is_word(letter) && !letter.is_ascii());
            let number = whole_number(digits.trim())
                .map(|number| number as usize)
                .filter(|&number| number <= max);
            number.ok_or_else(|| {
                message!(
                    "bad_whole_number",
                    "The {what} {cell} is not a whole number up to {max}.",
                    cell = quoted(&cell),
                    max
                )
            })
        };
        number_text(self.text(column)).map(read).transpose()
    }

    pub(crate) fn decimal<const MAX: u16>(
        &self,
        column: Column,
        what: &str,
    ) -> Result<Option<Decimal<0, MAX>>, Message> {
        let read = |cell: CompactString| {
            let number =
                whole_number(&cell).map(f64::from).or_else(|| cell.replace(',', ".").parse().ok());
            let number = number.filter(|number| (0.0..=MAX.into()).contains(number));
            number.map(Decimal).ok_or_else(|| {
                message!(
                    "bad_number",
                    "The {what} {cell} is not a number up to {max}.",
                    cell = quoted(&cell),
                    max = MAX
                )
            })
        };
        number_text(self.text(column)).map(read).transpose()
    }
}

/// The text of a cell that should hold a number. A dash counts as empty, and gives `None`.
fn number_text(cell: &str) -> Option<CompactString> {
    Some(clean_cell(cell)).filter(|cell| !cell.trim_matches(['-', '–', '—']).is_empty())
}

pub(crate) fn name(what: &str, cell: &str) -> Result<Option<Name>, Message> {
    let read = || {
        formula::unguard(cell).parse().map_err(|cause: Message| {
            let cell = quoted(cell);
            cause
                .with("at_cell", &cell)
                .reword(|cause| format!("The {what} is {cell}, but {cause}."))
        })
    };
    (!cell.is_empty()).then(read).transpose()
}

/// Whether it is a long number as a spreadsheet shows one, such as `1.23457E+11`.
fn is_rounded_number(cell: &str) -> bool {
    cell.to_ascii_uppercase().contains("E+") && cell.replace(',', ".").parse::<f64>().is_ok()
}
