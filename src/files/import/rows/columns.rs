//! What each column of a header holds, given all the others.

use super::{
    declared::Declared,
    headings::{self, Column, GameHeading, plain},
};
use crate::{
    error::quoted,
    files::import::cells::Line,
    scoring::FRAMES,
    values::{ColumnNote, Meaning},
};

/// Each of them costs time in every row.
const MAX_KNOWN_COLUMNS: usize = 128;

pub(crate) const EXPECTED: &str = "A header needs a column named score or notation, or one for \
    each game (Game 1, Game 2), frame (1 to 10) or ball (f1_t1 to f10_t3). Rename a column, or say \
    what it holds with column=HEADER:MEANING.";

/// Which of this service's own exports a file is.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Export {
    Plain,
    AllColumns,
}

pub(super) struct Columns {
    /// Each with its place in the header, in the order of [`Column`].
    known: Vec<(Column, usize)>,
    /// How many of the headings the sender has explained.
    pub declared: usize,
}

impl Columns {
    /// The columns at `counts` are known to hold no balls, whatever their names.
    pub(super) fn of(header: &Line, declared: &[Declared], counts: &[usize]) -> Self {
        let mut meanings = vec![None; header.width()];
        if !declared.is_empty() {
            let plain_headings = Vec::from_iter(header.cells().map(plain));
            for one in declared {
                for place in one.places(header, &plain_headings) {
                    meanings[place] = Some(one.meaning);
                }
            }
        }
        let mut columns = Self::named(header, &meanings, Column::among_balls);
        columns.known.retain(|(_, place)| !counts.contains(place));
        if columns.has_balls() {
            columns.settle_balls();
        } else {
            columns = Self::named(header, &meanings, Column::among_totals);
            columns.settle_totals(header, meanings.contains(&Some(Meaning::Score)));
        }
        columns.known.sort_unstable();
        columns
    }

    /// What the sender says of one column overrules the names of others that claim the same.
    fn named(
        header: &Line,
        meanings: &[Option<Meaning>],
        read: fn(&str) -> Option<Column>,
    ) -> Self {
        let declared = Vec::from_iter(meanings.iter().flatten().copied());
        let column = |heading, place: usize| match meanings[place] {
            None => read(heading).filter(|column| !declared.contains(&column.meaning())),
            Some(Meaning::Bowler) => Some(Column::Bowler(0)),
            Some(Meaning::Date) => Some(Column::Date(0)),
            Some(Meaning::Score) => Some(Column::Score(place)),
            Some(Meaning::Notation) => Some(Column::Notation(place)),
            Some(Meaning::Tag) => Some(Column::Tag(place)),
            Some(_) => None,
        };
        let known =
            header.cells().zip(0..).filter_map(|(it, place)| Some((column(it, place)?, place)));
        Self { known: known.collect(), declared: declared.len() }
    }

    fn settle_balls(&mut self) {
        use Column::*;
        let is_full_export = self.export() == Some(Export::AllColumns);
        let (has_frames, has_boxes) = (self.has_frames(), self.has_boxes());
        let has_bowler = self.any(|column| matches!(column, Bowler(_)));
        self.known.retain(|(column, _)| match column {
            Status | MatchId | GameNumber | Tags => is_full_export,
            Frame(_) => has_frames,
            Ball(..) => has_boxes,
            BallBowler(..) => !has_bowler,
            _ => true,
        });
    }

    fn settle_totals(&mut self, header: &Line, are_scores_declared: bool) {
        use Column::*;
        let is_frame_or_ball = |column: Column| matches!(column, Frame(_) | Ball(..));
        if are_scores_declared {
            self.keep(|column| !matches!(column, Game(_)) && !is_frame_or_ball(column));
            if self.count(Meaning::Score) > 1 {
                let scores = self.known.iter_mut().filter(|(it, _)| matches!(it, Score(_)));
                for (number, (column, _)) in (1..=u8::MAX).zip(scores) {
                    *column = Game(GameHeading { number, is_scratch: true });
                }
            }
        }
        // Beside a handicap, a total may have it added.
        if !are_scores_declared && header.cells().any(headings::speaks_of_handicap) {
            let is_total = |heading| {
                ["total", "final"].iter().any(|word| plain(heading).contains(word))
                    && !headings::speaks_of_scratch(heading)
            };
            self.known
                .retain(|(it, place)| !matches!(it, Score(_)) || !is_total(header.cell(*place)));
        }
        if self.any(|column| matches!(column, Game(game) if game.is_scratch)) {
            self.keep(|column| !matches!(column, Game(game) if !game.is_scratch));
        }
        let is_series = self.count(Meaning::Game) > usize::from(self.count(Meaning::Score) > 0);
        if is_series {
            self.keep(|column| !is_frame_or_ball(column));
            self.settle_series_total(header);
        } else {
            self.keep(|column| !matches!(column, Game(_) | Series(_)));
        }
        for meaning in [Meaning::Score, Meaning::Series, Meaning::Date] {
            let best = self.columns().filter(|column| column.meaning() == meaning).min();
            self.keep(|column| column.meaning() != meaning || Some(column) == best);
        }
    }

    /// Beside a row's games, a total is their sum, unless the sheet may have added a handicap to it.
    fn settle_series_total(&mut self, header: &Line) {
        let has_handicaps = header.cells().any(headings::speaks_of_handicap);
        let has_series = self.count(Meaning::Series) > 0;
        self.known.retain_mut(|(column, place)| {
            let Column::Score(rank) = *column else { return true };
            *column = Column::Series(rank);
            !has_series && (!has_handicaps || headings::speaks_of_scratch(header.cell(*place)))
        });
    }

    pub(super) fn check(&self, header: &Line) -> Result<(), String> {
        let eleventh = [Column::Frame(FRAMES + 1), Column::Ball(FRAMES + 1, 1)];
        let repeated = self.known.windows(2).find(|pair| pair[0].0 == pair[1].0);
        let frames_and_balls = self.count(Meaning::Frame) + self.count(Meaning::Ball);
        if let Some(pair) = repeated {
            let [one, other] = [0, 1].map(|index| quoted(header.cell(pair[index].1)));
            Err(format!(
                "Two columns, {one} and {other}, hold the same thing. Rename the one to ignore."
            ))
        } else if self.has_balls() && self.any(|column| eleventh.contains(&column)) {
            Err("There is a column for frame 11. Put the fill balls in frame 10, and name columns \
                 of single balls f1_t1, f1_t2 and so on."
                .into())
        } else if self.known.len() > MAX_KNOWN_COLUMNS {
            Err(format!(
                "More than {MAX_KNOWN_COLUMNS} columns are named like balls, games or tags, \
                 but a game has at most 21 balls."
            ))
        } else if !self.has_balls() && frames_and_balls > 1 {
            Err(format!(
                "The header numbers some frames or balls, but not all ten frames. {EXPECTED}"
            ))
        } else if !self.has_balls() && !self.has_totals() {
            Err(format!("The header does not show where the balls are, or the scores. {EXPECTED}"))
        } else {
            Ok(())
        }
    }

    /// Every column but the unnamed ones at the end.
    pub(super) fn describe(&self, header: &Line) -> Vec<ColumnNote> {
        let note = |heading: &str| ColumnNote { header: heading.into(), meaning: Meaning::Ignore };
        let mut notes = Vec::from_iter(header.cells().map(note));
        self.known.iter().for_each(|(column, place)| notes[*place].meaning = column.meaning());
        while notes.pop_if(|last| *last == note("")).is_some() {}
        notes
    }

    pub(super) fn export(&self) -> Option<Export> {
        use Column::*;
        let has_all = |wanted: &[Column]| wanted.iter().all(|&it| self.any(|column| column == it));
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

    pub(super) fn has_boxes(&self) -> bool {
        (1..=FRAMES)
            .all(|frame| (1..=2).all(|ball| self.any(|column| column == Column::Ball(frame, ball))))
    }

    pub(super) fn places(&self) -> &[(Column, usize)] {
        &self.known
    }

    pub(super) fn places_of(&self, meaning: Meaning) -> impl Iterator<Item = usize> {
        self.known.iter().filter(move |(it, _)| it.meaning() == meaning).map(|(_, place)| *place)
    }

    pub(super) fn count(&self, meaning: Meaning) -> usize {
        self.places_of(meaning).count()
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
