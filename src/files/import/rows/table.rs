//! The rows below a header.

use super::{
    aside,
    columns::Columns,
    declared::Declared,
    figures::{is_count, known, known_name, marks, score, unwrapped},
    headerless::is_comment,
    headings::{self, Column},
    row::{Balls, Row},
};
use crate::{
    error::{LineNote, quoted},
    files::import::{
        MAX_ROWS,
        cells::{Delimited, Line},
    },
    values::Meaning,
};

/// As in `10, 10, 10`.
const LONGEST_FRAME: usize = 10;

pub(crate) struct Table<'a> {
    pub(super) text: Delimited<'a>,
    pub(super) columns: Columns,
    /// The places of headings such as `Game #`, under which a summary's label may stand.
    game_numbers: Vec<usize>,
}

impl<'a> Table<'a> {
    pub(super) fn new(text: Delimited<'a>, declared: &[Declared]) -> Self {
        let numbering =
            text.header.cells().enumerate().filter(|(_, it)| headings::is_game_number(it));
        let game_numbers = numbering.map(|(place, _)| place).take(2).collect();
        let mut table =
            Self { columns: Columns::of(&text.header, declared, &[]), game_numbers, text };
        // Where other columns give the games, `Marks` and `Rolls` may count them.
        let header = &table.text.header;
        let notation = Vec::from_iter(table.columns.places_of(Meaning::Notation));
        let others = Columns::of(header, declared, &notation);
        let is_checked =
            table.columns.count(Meaning::Score) > 0 && others.count(Meaning::Game) == 0;
        let is_declared = declared.iter().any(|it| it.meaning == Meaning::Notation);
        if !is_declared && (others.has_balls() || (others.has_totals() && !is_checked)) {
            let counts = notation.into_iter().filter(|&place| table.holds_only(place, is_count));
            table.columns = Columns::of(header, declared, &Vec::from_iter(counts));
        }
        table
    }

    pub(super) fn check(&self, declared: &[Declared]) -> Result<(), String> {
        let header = &self.text.header;
        self.columns.check(header)?;
        let is_explained = |heading| {
            declared.iter().any(|it| headings::plain(&it.heading) == headings::plain(heading))
        };
        let frame_numbers =
            header.cells().find(|&it| headings::is_frame_number(it) && !is_explained(it));
        let is_one_frame = |cell: &str| cell.chars().count() <= LONGEST_FRAME;
        let may_have_a_frame_a_row = || {
            !self.columns.has_frames()
                && !self.columns.has_boxes()
                && self
                    .columns
                    .places_of(Meaning::Notation)
                    .all(|it| self.holds_only(it, is_one_frame))
        };
        match frame_numbers.filter(|_| may_have_a_frame_a_row()) {
            Some(heading) => Err(format!(
                "The column {} shows that a row is a frame, not a game. Give each game one row, \
                 with a column for each frame (1 to 10).",
                quoted(heading)
            )),
            None => Ok(()),
        }
    }

    /// Skips blank lines, comments, and the header wherever it appears again.
    pub(super) fn rows(&self) -> impl Iterator<Item = Result<Row, LineNote>> {
        let has_balls = self.columns.has_balls();
        let row_of = move |line: Line| {
            let first_filled = line.cells().find(|cell| !cell.is_empty())?;
            let row = self.row(&line, has_balls);
            // A bowler may be called "#1 Fan", so a line with balls or a score is no comment. In a
            // table of one column there are no names, and a comment falls where the balls belong.
            let has_figures = self.text.header.width() > 1 && row.has_figures();
            (has_figures || !is_comment(first_filled)).then_some(row)
        };
        self.lines().filter_map(move |line| line.map(row_of).transpose())
    }

    fn lines(&self) -> impl Iterator<Item = Result<Line, LineNote>> {
        let is_header = |line: &Line| line.repeats(&self.text.header);
        self.text.lines().filter(move |line| !line.as_ref().is_ok_and(is_header))
    }

    /// Whether every filled cell of a column is of one kind.
    fn holds_only(&self, place: usize, is_of_kind: impl Fn(&str) -> bool) -> bool {
        let mut cells =
            self.lines().take(MAX_ROWS).flatten().map(|line| unwrapped(line.cell(place)));
        cells.all(|cell| cell.is_empty() || is_of_kind(&cell))
    }

    fn row(&self, line: &Line, has_balls: bool) -> Row {
        let mut row = Row { line: line.number, ..Row::default() };
        let (mut frames, mut boxes, mut throwers) = (Vec::new(), Vec::new(), Vec::new());
        for &(column, place) in self.columns.places() {
            let cell = line.cell(place);
            match column {
                Column::Frame(_) => frames.push(marks(cell)),
                Column::Ball(frame, _) => boxes.push((frame, marks(cell))),
                Column::Bowler(_) if !row.bowler.is_empty() => {}
                // Beside balls, NA has always been a name, and is part of the row's id.
                Column::Bowler(_) if has_balls => row.bowler = cell.into(),
                Column::Bowler(_) => row.bowler = known_name(cell).into(),
                Column::BallBowler(..) => throwers.push(known_name(cell)),
                _ if known(cell).is_empty() => {}
                Column::Id => row.id = cell.into(),
                Column::Rules => row.rules = cell.into(),
                Column::Seed => row.seed = unwrapped(cell),
                Column::Status => row.exported.status = cell.into(),
                Column::MatchId => {}
                Column::GameNumber => row.exported.game_number = unwrapped(cell),
                Column::Tags => row.exported.tags = cell.into(),
                Column::Tag(_) => row.tags.push((self.text.header.cell(place).into(), cell.into())),
                Column::Date(_) if row.date.is_empty() => row.date = cell.into(),
                Column::Date(_) => {}
                Column::Score(_) => row.scores.push(score(cell)),
                Column::Series(_) => row.series = score(cell),
                Column::Game(game) => row.games.push((game.number, score(cell))),
                Column::Notation(_) => row.balls.push(Balls::Notation(unwrapped(cell))),
            }
        }
        row.scores.retain(|cell| !cell.is_empty());
        row.games.retain(|(_, cell)| !cell.is_empty());
        if has_balls && boxes.iter().any(|(_, cell)| !cell.is_empty()) {
            row.balls.push(Balls::Boxes(boxes));
        }
        if has_balls && frames.iter().any(|cell| !cell.is_empty()) {
            row.balls.push(Balls::Frames(frames));
        }
        throwers.retain(|name| !name.is_empty());
        throwers.dedup();
        if let [only] = throwers[..] {
            row.thrower = only.into();
        }
        let figures = self.figure_places().map(|place| line.cell(place));
        let game_numbers = self.game_numbers.iter().map(|&place| line.cell(place));
        row.aside = aside::reason(&row, line, figures, game_numbers);
        row
    }

    fn figure_places(&self) -> impl Iterator<Item = usize> {
        use Meaning::*;
        [Score, Game, Notation, Frame, Ball].into_iter().flat_map(|it| self.columns.places_of(it))
    }
}
