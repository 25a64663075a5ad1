//! Turns a tournament's file into rows, and reads the cells that several steps of an import need.

use std::{
    collections::{BTreeMap, HashMap},
    hash::Hash,
};

use super::export;
use crate::{
    error::{Error, Message, Result, message, quoted},
    files::{
        bowler_table::{Column, FileKind, Headings, Row, name, read_rows, read_table},
        import::{
            NamedEncoding,
            cells::DelimitedTable,
            refusal::{refuse_at, refuse_file},
            rows::{blank_if_missing_name, clean_score, whole_number},
        },
        vocabulary::terms::{NO, SCORE, UNDECIDED},
    },
    values::Name,
};

pub(crate) struct TournamentFile {
    pub(super) rows: Vec<Row>,
    /// Each column's heading, as the file has it.
    pub(super) headings: BTreeMap<Column, String>,
    /// Whether any row has a score. Otherwise it is an entry list, even if it has columns for games.
    pub(super) has_scores: bool,
}

impl TournamentFile {
    pub(crate) fn read(
        bytes: &[u8],
        encoding: Option<NamedEncoding>,
        sheet: Option<&str>,
    ) -> Result<Self> {
        read_table(bytes, encoding, sheet, FileKind::Tournament, Self::of)?.ok_or_else(no_header)
    }

    fn of(table: &DelimitedTable) -> Result<Self> {
        let Headings { places, ignored } =
            Headings::of(&table.header, FileKind::Tournament).map_err(refuse_at)?;
        if !places.keys().any(|column| matches!(column, Column::Game(_))) {
            check_hides_no_scores(&ignored)?;
        }
        let is_export = export::is_header(&table.header);
        let rows = read_rows(table, &places, |row| {
            row.is_exported = is_export
                && [Column::BowlerNumber, Column::Entry].iter().any(|&it| !row.text(it).is_empty());
            row.looks_like_summary = !row.is_exported && row.has_summary_label();
            row.filled_columns().any(|column| !matches!(column, Column::Other(_)))
        })?;
        let headings =
            places.iter().map(|(&column, &place)| (column, table.header.cell(place).into()));
        let has_scores = rows.iter().any(|row| !row.looks_like_summary && row.has_scores());
        Ok(Self { rows, headings: headings.collect(), has_scores })
    }

    pub(super) fn has(&self, column: Column) -> bool {
        self.headings.contains_key(&column)
    }

    pub(super) fn ignored_columns(&self, is_ignored: impl Fn(Column) -> bool) -> Vec<String> {
        let ignored = self.headings.iter().filter(|&(&column, _)| is_ignored(column));
        ignored.map(|(_, heading)| heading.clone()).collect()
    }
}

fn no_header() -> Error {
    refuse_file(message!(
        "no_tournament_header",
        "No header row was found. An entry list starts with Name,Average,Partner and scores start with \
         Name,Game 1,Game 2,Game 3."
    ))
}

/// Refuses scores under unknown headings, which would otherwise be lost while the import seemed to work.
fn check_hides_no_scores(ignored: &[String]) -> Result<()> {
    let is_of_scores = |heading: &&String| *heading == "1" || SCORE.matches(heading);
    ignored.iter().find(is_of_scores).map_or(Ok(()), |heading| {
        Err(refuse_file(message!(
            "entry_list_has_scores",
            "The column {column} looks like scores, which need headings such as Game 1. If this is an \
             entry list, remove that column.",
            column = quoted(heading)
        )))
    })
}

/// What only a tournament asks of a row.
impl Row {
    pub(super) fn has_scores(&self) -> bool {
        self.games().values().any(|cell| !clean_score(cell).is_empty())
    }

    /// Reads a name that is not the bowler's. A placeholder, such as a dash or `TBD`, gives `None`.
    pub(super) fn name_in(&self, column: Column, what: &str) -> Result<Option<Name>, Message> {
        let text = self.text(column);
        let is_placeholder =
            blank_if_missing_name(text).trim_matches(['-', '–', '—', '?']).is_empty()
                || text.eq_ignore_ascii_case("n/a")
                || text.eq_ignore_ascii_case("none")
                || UNDECIDED.matches(text)
                || column == Column::Partner && NO.matches(text);
        if is_placeholder && !self.is_exported { Ok(None) } else { name(what, text) }
    }

    /// Reads a number that counts from 1, and takes 0 for an empty cell.
    pub(super) fn number_in(
        &self,
        column: Column,
        what: &str,
        max: usize,
    ) -> Result<Option<usize>, Message> {
        Ok(self.whole(column, what, max)?.filter(|&number| number > 0))
    }

    /// Reads the lane on which an entry starts, which is 7 for each of `7`, `7B`, `7-8` and `Lane 7`.
    pub(super) fn lane(&self) -> Result<Option<usize>, Message> {
        const MAX_LANE: usize = 9999;
        let text = self.text(Column::Lane);
        if UNDECIDED.matches(text) {
            return Ok(None);
        }
        let numbers = text.split(|sign: char| !sign.is_numeric()).filter_map(whole_number);
        match Vec::from_iter(numbers)[..] {
            [lane] if lane <= MAX_LANE as u32 && !text.starts_with('-') => {
                Ok((lane > 0).then_some(lane as usize))
            }
            [lane, next] if (1..MAX_LANE as u32).contains(&lane) && next == lane + 1 => {
                Ok(Some(lane as usize))
            }
            _ => self.number_in(Column::Lane, "lane", MAX_LANE),
        }
    }
}

/// Remembers the line that gave each value, so that two rows cannot give different ones for the same thing.
pub(super) struct GivenValues<'a, Owner> {
    file: &'a TournamentFile,
    lines: HashMap<(Owner, Column), u64>,
}

impl<'a, Owner: Eq + Hash> GivenValues<'a, Owner> {
    pub(super) fn new(file: &'a TournamentFile) -> Self {
        Self { file, lines: HashMap::new() }
    }

    /// Stores what the row has in a column for `owner`, who is called `name`. An empty cell keeps the field.
    pub(super) fn set<T: PartialEq>(
        &mut self,
        (row, owner, name): (&Row, Owner, &Name),
        column: Column,
        field: &mut T,
        value: Option<T>,
    ) -> Result<(), Message> {
        let Some(value) = value else { return Ok(()) };
        let line = *self.lines.entry((owner, column)).or_insert(row.line);
        if line != row.line && *field != value {
            let heading = self
                .file
                .headings
                .get(&column)
                .map_or_else(|| format!("{column:?}"), String::clone);
            return Err(rows_differ(name, &heading, line));
        }
        *field = value;
        Ok(())
    }
}

pub(super) fn rows_differ(name: &Name, heading: &str, line: u64) -> Message {
    message!(
        "rows_differ",
        "Line {line} gives {name} something else under {column}.",
        line,
        name = quoted(name.as_str()),
        column = quoted(heading)
    )
}

/// Keeps the stored spelling of a name, so that `a` on one row and `A` on another are the same squad.
pub(super) fn respelt(new: Option<Name>, stored: &Option<Name>) -> Option<Option<Name>> {
    new.map(|new| stored.clone().filter(|stored| stored.is_same_as(&new)).or(Some(new)))
}
