//! Turns a league's file into rows, and says which kind of file it is.

use super::{export, names::KnownNames, pairings, roster_export};
use crate::{
    error::{Error, Message, Result, message, quoted},
    files::{
        bowler_table::{Column, FileKind, Headings, Row, read_rows, read_table},
        import::{
            NamedEncoding,
            cells::DelimitedTable,
            refusal::{refuse_at, refuse_file},
        },
        vocabulary::{
            Term, is_among, is_translation, normalize_heading,
            terms::{DATE, SCORE, SCRATCH, SERIES},
        },
    },
    values::WeekNumber,
};

pub(crate) struct LeagueFile {
    pub(super) columns: Vec<Column>,
    rows: Vec<Row>,
    pub(super) ignored_columns: Vec<String>,
}

impl LeagueFile {
    pub(crate) fn read(
        bytes: &[u8],
        encoding: Option<NamedEncoding>,
        sheet: Option<&str>,
    ) -> Result<Self> {
        read_table(bytes, encoding, sheet, FileKind::Scores, Self::of)?.ok_or_else(no_header)
    }

    fn of(table: &DelimitedTable) -> Result<Self> {
        // Only the rows show which kind of file this is, and each kind has columns of its own.
        let file = Self::of_kind(table, FileKind::Scores)?;
        if file.is_roster() { Self::of_kind(table, FileKind::Roster) } else { Ok(file) }
    }

    fn of_kind(table: &DelimitedTable, kind: FileKind) -> Result<Self> {
        let Headings { places, ignored } = Headings::of(&table.header, kind).map_err(refuse_at)?;
        let is_export = match kind == FileKind::Scores {
            true => export::is_header(&table.header),
            false => roster_export::is_header(&table.header),
        };
        let rows = read_rows(table, &places, |row| {
            row.classify(is_export.then_some(kind));
            !row.is_about_nothing()
        })?;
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
    pub(super) fn rows(&self, known: &mut KnownNames) -> Vec<&Row> {
        let mut is_of_a_member = |row: &Row| {
            row.bowler().ok().flatten().is_some_and(|name| known.find_member(&name).is_some())
        };
        self.rows.iter().filter(|row| !row.looks_like_summary || is_of_a_member(row)).collect()
    }
}

fn no_header() -> Error {
    refuse_file(message!(
        "no_league_header",
        "No header row was found. A roster starts with Team,Bowler,Average and scores start with \
         Week,Team,Bowler,Game 1,Game 2,Game 3."
    ))
}

/// Refuses a supposed roster that seems to have scores under unknown headings. Importing it as a
/// roster would overwrite the members' entering averages.
pub(super) fn check_hides_no_scores(ignored: &[String]) -> Result<()> {
    const TRANSLATED: &[Term] = &[DATE, SCORE, SCRATCH, SERIES];
    const OF_SCORES: [&str; 5] = ["date", "score", "scores", "scratch", "series"];
    let is_of_scores = |heading: &&String| {
        let word = normalize_heading(heading);
        word.parse::<u8>().is_ok()
            || OF_SCORES.contains(&word.as_str())
            || (is_among(TRANSLATED, &word) && is_translation(TRANSLATED, heading))
    };
    ignored.iter().find(is_of_scores).map_or(Ok(()), |heading| {
        Err(refuse_file(message!(
            "roster_has_scores",
            "The column {column} looks like part of a night's scores, which need the columns Week \
             and Game 1. If this is a roster, remove that column.",
            column = quoted(heading)
        )))
    })
}

/// What only a league asks of a row.
impl Row {
    /// `export` is the kind of export whose headings the file has, if any.
    fn classify(&mut self, export: Option<FileKind>) {
        let has = |column| !self.text(column).is_empty();
        let is_about_schedule = self.has_only_schedule(export.is_some());
        // An export fills in these cells, which someone who adds a row of totals to it does not.
        self.is_exported = match export {
            Some(FileKind::Scores) => {
                is_about_schedule || has(Column::Handicap) && has(Column::Opponent)
            }
            Some(FileKind::Roster) => has(Column::TeamNumber),
            _ => false,
        };
        self.looks_like_summary =
            !self.is_exported && !is_about_schedule && self.has_summary_label();
    }

    /// Whether a row of scores has no bowler, and only says something about its week's date or pairings.
    pub(super) fn is_about_schedule(&self) -> bool {
        self.has_only_schedule(self.is_exported)
    }

    fn has_only_schedule(&self, is_in_export: bool) -> bool {
        let has = |column| !self.text(column).is_empty();
        let names_schedule = has(Column::PostponedTo)
            || has(Column::WeekMovedTo)
            || has(Column::WithdrawnFromWeek) && has(Column::Week)
            || has(Column::Opponent) && is_in_export;
        pairings::is_not_joined(self)
            || names_schedule && self.bowler() == Ok(None) && self.games().is_empty()
    }

    /// Whether it names no week, team or bowler and has no figures, as with a note under a side column.
    fn is_about_nothing(&self) -> bool {
        self.filled_columns().all(|column| column.only_in().is_some())
    }

    /// Reads a column that holds a week's number, apart from `Week` itself.
    pub(super) fn week_in(&self, column: Column) -> Result<Option<WeekNumber>, Message> {
        let Some(number) = self.whole(column, "week", WeekNumber::MAX)? else { return Ok(None) };
        let week = WeekNumber::among(number, WeekNumber::MAX);
        week.map(Some).ok_or_else(|| message!("week_zero", "Weeks are counted from 1, not 0."))
    }
}
