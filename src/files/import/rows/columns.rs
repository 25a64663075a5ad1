//! Decides what each column of a table holds. A heading's meaning can depend on the other headings,
//! so this looks at the header as a whole.

use super::{
    column_override::{self, ColumnOverride},
    headings::{self, Column},
};
use crate::{
    error::{ColumnNote, Meaning, Message, message, quoted},
    files::{import::cells::Line, vocabulary::GameHeading},
    scoring::FRAMES,
};

/// Recognised columns are limited because each one takes time to read in every row.
const MAX_KNOWN_COLUMNS: usize = 128;

/// The advice that is added to errors about a header.
pub(crate) const HEADER_ADVICE: &str = "A header needs a column named score or notation, or one for \
    each game (Game 1, Game 2), frame (1 to 10) or ball (f1_t1 to f10_t3). Rename a column, or say \
    what it holds with column=HEADER:MEANING.";

/// Which of this service's own exports a file is.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Export {
    Plain,
    AllColumns,
}

pub(super) struct Columns {
    /// The recognised columns, each with its index in the header, sorted by [`Column`].
    known: Vec<(Column, usize)>,
    /// How many columns were given their meaning by the client.
    pub override_count: usize,
}

impl Columns {
    /// The columns at the indexes in `not_balls` are known to hold no balls, whatever their
    /// headings say.
    pub(super) fn of(header: &Line, overrides: &[ColumnOverride], not_balls: &[usize]) -> Self {
        let meanings = column_override::meanings(header, overrides);
        let mut columns = Self::from_headings(header, &meanings, Column::in_file_with_balls);
        columns.known.retain(|(_, index)| !not_balls.contains(index));
        if columns.has_balls() {
            columns.resolve_for_balls(header, &meanings);
        } else {
            columns = Self::from_headings(header, &meanings, Column::in_file_of_totals);
            columns.resolve_for_totals(header, meanings.contains(&Some(Meaning::Score)));
        }
        columns.known.sort_unstable();
        columns
    }

    /// Reads each heading on its own with `read`. If the client gave a column some meaning, no
    /// other column gets that meaning from its heading.
    fn from_headings(
        header: &Line,
        meanings: &[Option<Meaning>],
        read: fn(&str) -> Option<Column>,
    ) -> Self {
        let overridden = Vec::from_iter(meanings.iter().flatten().copied());
        let column = |heading, index: usize| match meanings[index] {
            None => read(heading).filter(|column| !overridden.contains(&column.meaning())),
            Some(Meaning::Bowler) => Some(Column::Bowler(0)),
            Some(Meaning::Date) => Some(Column::Date(0)),
            Some(Meaning::Score) => Some(Column::Score(index)),
            Some(Meaning::Notation) => Some(Column::Notation(index)),
            Some(Meaning::Tag) => Some(Column::Tag(index)),
            Some(_) => None,
        };
        let known = header
            .cells()
            .zip(0..)
            .filter_map(|(heading, index)| Some((column(heading, index)?, index)));
        Self { known: known.collect(), override_count: overridden.len() }
    }

    /// In a file with balls, keeps the columns of frames, of balls and of a full export only if
    /// their whole set is there. It drops each ball's bowler if there is a column for the game's
    /// bowler.
    fn resolve_for_balls(&mut self, header: &Line, meanings: &[Option<Meaning>]) {
        use Column::*;
        let is_full_export = self.export() == Some(Export::AllColumns);
        // Guests must stay guests even if someone has deleted one of an export's other columns.
        let was_full_export =
            self.any(|column| column == Guest) && self.any(|column| column == PlainDate);
        let has_frames = self.has_frames();
        let has_boxes = self.has_boxes();
        let has_bowler = self.any(|column| matches!(column, Bowler(_)));
        // Beside a handicap, a total under a translated heading is not checked against the balls.
        // Earlier releases ignored that column and imported the file, so it must not be refused.
        let has_handicaps = header.cells().any(headings::mentions_handicap);
        let is_translated_with_handicap = |index: usize| {
            has_handicaps
                && meanings[index].is_none()
                && headings::is_translated_heading(header.cell(index))
        };
        self.known.retain(|&(column, index)| match column {
            Score(_) => !is_translated_with_handicap(index),
            Status | MatchId | GameNumber | Tags => is_full_export,
            Guest | PlainDate => is_full_export || was_full_export,
            Frame(_) => has_frames,
            Ball(..) => has_boxes,
            BallBowler(..) => !has_bowler,
            _ => true,
        });
    }

    /// In a file of totals, decides whether a row is one game or a series, and keeps only the best
    /// column for each meaning.
    fn resolve_for_totals(&mut self, header: &Line, has_score_override: bool) {
        use Column::*;
        let is_frame_or_ball = |column: Column| matches!(column, Frame(_) | Ball(..));
        if has_score_override {
            self.keep(|column| !matches!(column, Game(_)) && !is_frame_or_ball(column));
            // Several columns that the client marked as scores are the games of a series.
            if self.count(Meaning::Score) > 1 {
                let scores = self.known.iter_mut().filter(|(column, _)| matches!(column, Score(_)));
                for (number, (column, _)) in (1..=u8::MAX).zip(scores) {
                    *column = Game(GameHeading { number, is_scratch: true });
                }
            }
        }
        // If the file mentions a handicap, a total may include it, so a total is used only if its
        // heading says that it is scratch.
        if !has_score_override && header.cells().any(headings::mentions_handicap) {
            self.known.retain(|(column, index)| {
                !matches!(column, Score(_)) || !headings::may_include_handicap(header.cell(*index))
            });
        }
        if self.any(|column| matches!(column, Game(game) if game.is_scratch)) {
            self.keep(|column| !matches!(column, Game(game) if !game.is_scratch));
        }
        // A single game column beside a score column does not make a series.
        let min_games = if self.count(Meaning::Score) > 0 { 2 } else { 1 };
        let is_series = self.count(Meaning::Game) >= min_games;
        if is_series {
            self.keep(|column| !is_frame_or_ball(column));
            self.resolve_series_total(header);
        } else {
            self.keep(|column| !matches!(column, Game(_) | Series(_)));
        }
        for meaning in [Meaning::Score, Meaning::Series, Meaning::Date] {
            let best = self.columns().filter(|column| column.meaning() == meaning).min();
            self.keep(|column| column.meaning() != meaning || Some(column) == best);
        }
    }

    /// In a row of several games, a score column is taken as their sum. It is dropped instead if
    /// there is already a series column, or if it may include a handicap.
    fn resolve_series_total(&mut self, header: &Line) {
        let has_handicaps = header.cells().any(headings::mentions_handicap);
        let has_series = self.count(Meaning::Series) > 0;
        self.known.retain_mut(|(column, index)| {
            let Column::Score(rank) = *column else { return true };
            *column = Column::Series(rank);
            !has_series && (!has_handicaps || headings::mentions_scratch(header.cell(*index)))
        });
    }

    pub(super) fn check(&self, header: &Line) -> Result<(), Message> {
        let eleventh = [Column::Frame(FRAMES + 1), Column::Ball(FRAMES + 1, 1)];
        let repeated = self.known.windows(2).find(|pair| pair[0].0 == pair[1].0);
        let frames_and_balls = self.count(Meaning::Frame) + self.count(Meaning::Ball);
        if let Some(pair) = repeated {
            let [one, other] = [pair[0], pair[1]].map(|(_, index)| quoted(header.cell(index)));
            Err(message!(
                "columns_alike",
                "Two columns, {one} and {other}, hold the same thing. Rename the one to ignore.",
                one,
                other
            ))
        } else if self.has_balls() && self.any(|column| eleventh.contains(&column)) {
            Err(message!(
                "frame_eleven",
                "There is a column for frame 11. Put the fill balls in frame 10, and name columns \
                 of single balls f1_t1, f1_t2 and so on."
            ))
        } else if self.known.len() > MAX_KNOWN_COLUMNS {
            Err(message!(
                "too_many_columns",
                "More than {max} columns are named like balls, games or tags, but a game has at \
                 most 21 balls.",
                max = MAX_KNOWN_COLUMNS
            ))
        } else if !self.has_balls() && frames_and_balls > 1 {
            Err(message!(
                "frames_missing",
                "The header numbers some frames or balls, but not all ten frames. {HEADER_ADVICE}"
            ))
        } else if !self.has_balls() && !self.has_totals() {
            Err(message!(
                "no_score_column",
                "The header does not show where the balls are, or the scores. {HEADER_ADVICE}"
            ))
        } else {
            Ok(())
        }
    }

    /// Lists each column's heading and meaning for the report, leaving out unnamed columns at the
    /// end.
    pub(super) fn describe(&self, header: &Line) -> Vec<ColumnNote> {
        let note = |heading: &str| ColumnNote { header: heading.into(), meaning: Meaning::Ignore };
        let mut notes = Vec::from_iter(header.cells().map(note));
        self.known.iter().for_each(|(column, index)| notes[*index].meaning = column.meaning());
        while notes.pop_if(|last| *last == note("")).is_some() {}
        notes
    }

    pub(super) fn export(&self) -> Option<Export> {
        use Column::*;
        let has_all =
            |wanted: &[Column]| wanted.iter().all(|&needed| self.any(|column| column == needed));
        if !has_all(&[Id, Date(0), Rules]) || self.count(Meaning::Notation) == 0 {
            None
        } else if has_all(&[Status, MatchId, GameNumber, Tags]) {
            Some(Export::AllColumns)
        } else {
            Some(Export::Plain)
        }
    }

    pub(super) fn has_balls(&self) -> bool {
        self.has_frames() || self.has_boxes() || self.count(Meaning::Notation) > 0
    }

    pub(super) fn has_totals(&self) -> bool {
        self.count(Meaning::Score) + self.count(Meaning::Game) > 0
    }

    pub(super) fn has_frames(&self) -> bool {
        (1..=FRAMES).all(|frame| self.any(|column| column == Column::Frame(frame)))
    }

    /// Whether there is a column for the first and second ball of every frame.
    pub(super) fn has_boxes(&self) -> bool {
        (1..=FRAMES)
            .all(|frame| (1..=2).all(|ball| self.any(|column| column == Column::Ball(frame, ball))))
    }

    pub(super) fn known(&self) -> &[(Column, usize)] {
        &self.known
    }

    pub(super) fn indexes_of(&self, meaning: Meaning) -> impl Iterator<Item = usize> {
        self.known
            .iter()
            .filter(move |(column, _)| column.meaning() == meaning)
            .map(|(_, index)| *index)
    }

    pub(super) fn count(&self, meaning: Meaning) -> usize {
        self.indexes_of(meaning).count()
    }

    pub(super) fn columns(&self) -> impl Iterator<Item = Column> {
        self.known.iter().map(|(column, _)| *column)
    }

    fn any(&self, is_wanted: impl Fn(Column) -> bool) -> bool {
        self.columns().any(is_wanted)
    }

    fn keep(&mut self, is_wanted: impl Fn(Column) -> bool) {
        self.known.retain(|(column, _)| is_wanted(*column));
    }
}
