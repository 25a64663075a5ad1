//! Turns a league's file into rows, whose cells are looked up by the column's meaning.

use std::{cmp::Reverse, collections::BTreeMap};

use compact_str::CompactString;

use super::{
    export,
    headings::{Column, FileKind, Headings},
    names::KnownNames,
    pairings, roster_export,
};
use crate::{
    error::{Code, Error, LineNote, Message, Result, message, quoted},
    files::{
        formula,
        import::{
            MAX_LISTED, NamedEncoding,
            cells::{DelimitedTable, Document, check_no_error},
            refusal::{refuse_at, refuse_file},
            rows::{clean_cell, top_lines, whole_number},
            sheets,
        },
        vocabulary::{labels::is_total_or_average, terms},
    },
    scoring::Rules,
    values::{Decimal, Name, WeekNumber},
};

/// This is more than the largest season has.
const MAX_ROWS: usize = 50_000;
/// The columns that may hold any text, so that nothing else would notice a spreadsheet's error there.
const NAME_COLUMNS: [Column; 6] = [
    Column::Team,
    Column::TeamNumber,
    Column::Bowler,
    Column::FirstName,
    Column::LastName,
    Column::Opponent,
];
/// These hold any text too. A lookup that found nothing leaves `#N/A` in them, which counts as empty.
const DETAIL_COLUMNS: [Column; 5] =
    [Column::Division, Column::AssociationId, Column::Contact, Column::Email, Column::Phone];

pub(crate) struct LeagueFile {
    pub(super) columns: Vec<Column>,
    rows: Vec<LeagueRow>,
    pub(super) ignored_columns: Vec<String>,
}

pub(super) struct LeagueRow {
    pub line: u64,
    /// Whether tenpin's own export wrote the row. Its names are then meant exactly as they are written,
    /// and a bowler's night is from a match that exists.
    pub is_exported: bool,
    /// Whether it has no bowler, and only says something about its week's date or pairings.
    pub is_about_schedule: bool,
    /// Whether its label is a word such as `Total`. That may still be a member's name.
    looks_like_summary: bool,
    /// Empty cells are left out.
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
            Document::Text { .. } if sheet.is_some() => return Err(sheets::text_has_no_sheets()),
            Document::Text { text, .. } => {
                return Self::of(&find_table(&text).ok_or_else(no_header)?);
            }
        };
        let candidates = match sheet {
            Some(wanted) => vec![sheets::find(&workbook.sheet_names(), wanted)?],
            None => workbook.visible_sheet_names(),
        };
        for name in candidates {
            if let Some(table) = find_table(&workbook.sheet_as_csv(&name)?) {
                return Self::of(&table);
            }
        }
        Err(no_header())
    }

    fn of(table: &DelimitedTable) -> Result<Self> {
        // Only the rows show which kind of file this is, and each kind has columns of its own.
        let file = Self::of_kind(table, FileKind::Scores)?;
        if file.is_roster() { Self::of_kind(table, FileKind::Roster) } else { Ok(file) }
    }

    fn of_kind(table: &DelimitedTable, kind: FileKind) -> Result<Self> {
        let Headings { places, ignored } = Headings::of(&table.header, kind).map_err(refuse_at)?;
        let lines = table
            .lines()
            .filter(|line| !line.as_ref().is_ok_and(|line| line.has_same_cells(&table.header)));
        let is_export = match kind {
            FileKind::Scores => export::is_header(&table.header),
            FileKind::Roster => roster_export::is_header(&table.header),
        };
        let rows = lines.map(|line| {
            let line = line?;
            let cells = places
                .iter()
                .map(|(&column, &place)| (column, CompactString::from(line.cell(place))));
            let cells = cells.filter(|(_, cell)| !cell.is_empty()).collect();
            let row = LeagueRow::new(line.number, cells, is_export.then_some(kind));
            if !row.looks_like_summary {
                let details = DETAIL_COLUMNS.iter().filter(|&&it| row.detail(it).is_some());
                let texts = NAME_COLUMNS.iter().chain(details);
                check_no_error(&line, texts.flat_map(|column| places.get(column)).copied())?;
            }
            Ok(row)
        });
        let rows = rows.filter(|row| !row.as_ref().is_ok_and(LeagueRow::is_about_nothing));
        // Summaries do not count towards the limit, unless they outnumber the other rows.
        let rows = all_or_faults(rows.take(2 * MAX_ROWS + 1))?;
        let ordinary_count = rows.iter().filter(|row| !row.looks_like_summary).count();
        if ordinary_count > MAX_ROWS || rows.len() > 2 * MAX_ROWS {
            return Err(Code::TooLarge
                .because(message!("file_too_large", "The file has more than {MAX_ROWS} rows.")));
        }
        Ok(Self { columns: places.into_keys().collect(), rows, ignored_columns: ignored })
    }

    pub(crate) fn is_roster(&self) -> bool {
        self.rows.iter().all(|row| {
            let has_week = !row.text(Column::Week).is_empty();
            match row.looks_like_summary {
                // With a week, this may be the night of a member called Total.
                true => !has_week || row.bowler() == Ok(None),
                false => !has_week && row.games().is_empty(),
            }
        })
    }

    /// The rows, without those that only sum up others.
    pub(super) fn rows(&self, known: &mut KnownNames) -> Vec<&LeagueRow> {
        let mut is_of_a_member = |row: &LeagueRow| {
            row.bowler().ok().flatten().is_some_and(|name| known.find_member(&name).is_some())
        };
        self.rows.iter().filter(|row| !row.looks_like_summary || is_of_a_member(row)).collect()
    }
}

/// Finds the header near the top of the file. A lone heading such as `Name` may be a title, so a line
/// below it with two or more known headings is preferred.
fn find_table(text: &str) -> Option<DelimitedTable<'_>> {
    let top = top_lines(text, Rules::default());
    let candidates = top.iter().filter_map(|line| {
        let tables =
            line.tables().filter_map(|table| Some((Headings::known_count(&table.header)?, table)));
        tables.min_by_key(|(known, _)| Reverse(*known))
    });
    candidates.min_by_key(|(known, _)| Reverse(*known.min(&2))).map(|(_, table)| table)
}

fn no_header() -> Error {
    refuse_file(message!(
        "no_league_header",
        "No header row was found. A roster starts with Team,Bowler,Average and scores start with \
         Week,Team,Bowler,Game 1,Game 2,Game 3."
    ))
}

/// Collects every value, or refuses the file with a list of the faulty lines.
pub(super) fn all_or_faults<T>(
    results: impl Iterator<Item = Result<T, LineNote>>,
) -> Result<Vec<T>> {
    let mut read = Vec::new();
    let faults = results.filter_map(|result| result.map(|value| read.push(value)).err());
    let faults = Vec::from_iter(faults.take(MAX_LISTED));
    if faults.is_empty() { Ok(read) } else { Err(Error::of_lines(faults)) }
}

impl LeagueRow {
    /// `export` is the kind of export whose headings the file has, if any.
    fn new(line: u64, cells: Vec<(Column, CompactString)>, export: Option<FileKind>) -> Self {
        let mut row = Self {
            line,
            cells,
            is_exported: false,
            is_about_schedule: false,
            looks_like_summary: false,
        };
        let has = |column| !row.text(column).is_empty();
        let names_schedule = has(Column::PostponedTo)
            || has(Column::WeekMovedTo)
            || has(Column::WithdrawnFromWeek) && has(Column::Week)
            || has(Column::Opponent) && export.is_some();
        let is_about_schedule = pairings::is_not_joined(&row)
            || names_schedule && row.bowler() == Ok(None) && row.games().is_empty();
        // An export fills in these cells, which someone who adds a row of totals to it does not.
        row.is_exported = match export {
            Some(FileKind::Scores) => {
                is_about_schedule || has(Column::Handicap) && has(Column::Opponent)
            }
            Some(FileKind::Roster) => has(Column::TeamNumber),
            None => false,
        };
        row.is_about_schedule = is_about_schedule;
        row.looks_like_summary = !row.is_exported && !is_about_schedule && row.has_summary_label();
        row
    }

    /// Whether it names no week, team or bowler and has no figures, as with a note under a side column.
    fn is_about_nothing(&self) -> bool {
        self.cells.iter().all(|(column, _)| column.only_in().is_some())
    }

    fn has_summary_label(&self) -> bool {
        let labels =
            [Column::Bowler, Column::LastName, Column::FirstName, Column::Team, Column::Week];
        let label =
            labels.into_iter().map(|column| self.text(column)).find(|text| !text.is_empty());
        label.is_some_and(is_total_or_average)
    }

    pub(super) fn fault(&self, detail: Message) -> LineNote {
        LineNote { line: self.line, detail }
    }

    pub(super) fn text(&self, column: Column) -> &str {
        self.cells.iter().find(|(own, _)| *own == column).map_or("", |(_, cell)| cell)
    }

    /// The games' cells that are not empty, by game number.
    pub(super) fn games(&self) -> BTreeMap<usize, CompactString> {
        let games = self.cells.iter().filter_map(|(column, cell)| match column {
            Column::Game(number) => Some((*number, number_text(cell)?)),
            _ => None,
        });
        games.collect()
    }

    /// The cell's text, unless it is empty or holds only a placeholder such as a dash or `NA`.
    pub(super) fn detail(&self, column: Column) -> Option<CompactString> {
        number_text(self.text(column))
    }

    pub(super) fn is_yes(&self, column: Column) -> Result<bool, Message> {
        let Some(cell) = self.detail(column) else { return Ok(false) };
        if cell == "1" || terms::YES.matches(&cell) {
            Ok(true)
        } else if cell == "0" || terms::NO.matches(&cell) {
            Ok(false)
        } else {
            Err(message!("not_yes_or_no", "{cell} is neither yes nor no.", cell = quoted(&cell)))
        }
    }

    /// Reads a column that holds a week's number, apart from `Week` itself.
    pub(super) fn week_in(&self, column: Column) -> Result<Option<WeekNumber>, Message> {
        let Some(number) = self.whole(column, "week", WeekNumber::MAX)? else { return Ok(None) };
        let week = WeekNumber::among(number, WeekNumber::MAX);
        week.map(Some).ok_or_else(|| message!("week_zero", "Weeks are counted from 1, not 0."))
    }

    pub(super) fn team(&self, column: Column) -> Result<Option<Name>, Message> {
        name("team", self.text(column))
    }

    pub(super) fn bowler(&self) -> Result<Option<Name>, Message> {
        let [whole, first, last] =
            [Column::Bowler, Column::FirstName, Column::LastName].map(|column| self.text(column));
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

    pub(super) fn decimal<const MAX: u16>(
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

pub(super) fn name(what: &str, cell: &str) -> Result<Option<Name>, Message> {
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
