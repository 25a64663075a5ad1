//! From a file's bytes to its rows, with each cell under its meaning.

use std::{cmp::Reverse, collections::BTreeMap};

use compact_str::CompactString;

use super::headings::{Column, Headings};
use crate::{
    error::{Code, Error, LineNote, Result, quoted},
    files::{
        formula,
        import::{
            MAX_LISTED, NamedEncoding,
            cells::{Delimited, Document},
            refusal::{refuse_at, refuse_file},
            rows::{plain, top_lines, unwrapped, whole_number},
            sheets,
        },
    },
    scoring::Rules,
    values::{Decimal, Name},
};

/// More than the largest season has.
const MAX_ROWS: usize = 50_000;
const SUMMARIES: [&str; 7] =
    ["total", "totals", "teamtotal", "teamtotals", "average", "teamaverage", "teamavg"];

pub(crate) struct LeagueFile {
    pub(super) columns: Vec<Column>,
    pub(super) rows: Vec<Row>,
    pub(super) ignored_columns: Vec<String>,
}

pub(super) struct Row {
    pub line: u64,
    /// Only those that are filled.
    cells: Vec<(Column, CompactString)>,
}

impl LeagueFile {
    pub(crate) fn read(
        bytes: &[u8],
        encoding: Option<NamedEncoding>,
        sheet: Option<&str>,
    ) -> Result<Self> {
        let mut workbook = match Document::open(bytes, encoding)? {
            Document::Workbook(workbook) => workbook,
            Document::Text { .. } if sheet.is_some() => return Err(sheets::text_has_none()),
            Document::Text { text, .. } => {
                return Self::of(&find_table(&text).ok_or_else(no_header)?);
            }
        };
        let candidates = match sheet {
            Some(wanted) => vec![sheets::find(&workbook.sheet_names(), wanted)?],
            None => workbook.shown_sheet_names(),
        };
        for name in candidates {
            if let Some(table) = find_table(&workbook.sheet_as_csv(&name)?) {
                return Self::of(&table);
            }
        }
        Err(no_header())
    }

    fn of(table: &Delimited) -> Result<Self> {
        let Headings { places, ignored } = Headings::of(&table.header).map_err(refuse_at)?;
        let lines =
            table.lines().filter(|line| !line.as_ref().is_ok_and(|it| it.repeats(&table.header)));
        let rows = lines.map(|line| {
            let line = line?;
            let cells = places
                .iter()
                .map(|(&column, &place)| (column, CompactString::from(line.cell(place))));
            Ok(Row {
                line: line.number,
                cells: cells.filter(|(_, cell)| !cell.is_empty()).collect(),
            })
        });
        let rows = all_or_faults(
            rows.filter(|row| !row.as_ref().is_ok_and(Row::is_aside)).take(MAX_ROWS + 1),
        )?;
        if rows.len() > MAX_ROWS {
            return Err(Code::TooLarge.because(format!("The file has more than {MAX_ROWS} rows.")));
        }
        Ok(Self { columns: places.into_keys().collect(), rows, ignored_columns: ignored })
    }

    pub(super) fn is_roster(&self) -> bool {
        self.rows.iter().all(|row| row.text(Column::Week).is_empty() && row.games().is_empty())
    }
}

/// A lone word such as `Name` may be a title, so it yields to a fuller header below.
fn find_table(text: &str) -> Option<Delimited<'_>> {
    let top = top_lines(text, Rules::default());
    let candidates = top.iter().filter_map(|line| {
        let tables =
            line.tables().filter_map(|table| Some((Headings::likeness(&table.header)?, table)));
        tables.min_by_key(|(known, _)| Reverse(*known))
    });
    candidates.min_by_key(|(known, _)| Reverse(*known.min(&2))).map(|(_, table)| table)
}

fn no_header() -> Error {
    refuse_file(
        "No header row was found. A roster starts with Team,Bowler,Average and scores start with \
         Week,Team,Bowler,Game 1,Game 2,Game 3.",
    )
}

pub(super) fn all_or_faults<T>(
    results: impl Iterator<Item = Result<T, LineNote>>,
) -> Result<Vec<T>> {
    let mut read = Vec::new();
    let faults = results.filter_map(|result| result.map(|it| read.push(it)).err());
    let faults = Vec::from_iter(faults.take(MAX_LISTED));
    if faults.is_empty() { Ok(read) } else { Err(Error::of_lines(faults)) }
}

impl Row {
    fn is_aside(&self) -> bool {
        let labels =
            [Column::Bowler, Column::LastName, Column::FirstName, Column::Team, Column::Week];
        let label = labels.into_iter().map(|it| self.text(it)).find(|text| !text.is_empty());
        self.cells.is_empty() || label.is_some_and(|it| SUMMARIES.contains(&plain(it).as_str()))
    }

    pub(super) fn fault(&self, detail: String) -> LineNote {
        LineNote { line: self.line, detail }
    }

    pub(super) fn text(&self, column: Column) -> &str {
        self.cells.iter().find(|(it, _)| *it == column).map_or("", |(_, cell)| cell)
    }

    /// The filled ones, by their numbers.
    pub(super) fn games(&self) -> BTreeMap<usize, CompactString> {
        let games = self.cells.iter().filter_map(|(column, cell)| match column {
            Column::Game(number) => Some((*number, figure(cell)?)),
            _ => None,
        });
        games.collect()
    }

    pub(super) fn team(&self, column: Column) -> Result<Option<Name>, String> {
        name("team", self.text(column))
    }

    pub(super) fn bowler(&self) -> Result<Option<Name>, String> {
        let [whole, first, last] =
            [Column::Bowler, Column::FirstName, Column::LastName].map(|it| self.text(it));
        match (whole, first) {
            ("", _) => name("bowler", format!("{first} {last}").trim()),
            // Beside `Surname`, `Name` is the first name.
            (_, "") if !whole.contains(last) => name("bowler", &format!("{whole} {last}")),
            _ => name("bowler", whole),
        }
    }

    pub(super) fn whole(
        &self,
        column: Column,
        what: &str,
        most: usize,
    ) -> Result<Option<usize>, String> {
        let read = |cell: CompactString| {
            // Such as `Week 3`.
            let digits =
                cell.trim_start_matches(|it: char| column == Column::Week && it.is_alphabetic());
            let number = whole_number(digits.trim()).map(|it| it as usize).filter(|&it| it <= most);
            number.ok_or_else(|| {
                format!("The {what} {} is not a whole number up to {most}.", quoted(&cell))
            })
        };
        figure(self.text(column)).map(read).transpose()
    }

    pub(super) fn decimal<const MOST: u16>(
        &self,
        column: Column,
        what: &str,
    ) -> Result<Option<Decimal<0, MOST>>, String> {
        let read = |cell: CompactString| {
            let number =
                whole_number(&cell).map(f64::from).or_else(|| cell.replace(',', ".").parse().ok());
            let number = number.filter(|number| (0.0..=MOST.into()).contains(number));
            number.map(Decimal).ok_or_else(|| {
                format!("The {what} {} is not a number up to {MOST}.", quoted(&cell))
            })
        };
        figure(self.text(column)).map(read).transpose()
    }
}

/// `None` for the ways in which people leave a number out.
fn figure(cell: &str) -> Option<CompactString> {
    Some(unwrapped(cell)).filter(|cell| !cell.trim_matches(['-', '–', '—']).is_empty())
}

fn name(what: &str, cell: &str) -> Result<Option<Name>, String> {
    let read = || {
        formula::unguard(cell)
            .parse()
            .map_err(|cause| format!("The {what} is {}, but {cause}.", quoted(cell)))
    };
    (!cell.is_empty()).then(read).transpose()
}
