//! What each column of a header holds.

use std::collections::BTreeMap;

use compact_str::CompactString;

use super::row::{Balls, Row};
use crate::{error::quoted, files::import::cells::Line, scoring::FRAMES};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Column {
    Id,
    Rules,
    Seed,
    /// This and the next three hold their name's place in its list below. Where a header has
    /// several names for one thing, the earlier in the list is preferred.
    Bowler(usize),
    Date(usize),
    Score(usize),
    Notation(usize),
    Frame(u8),
    Ball(u8, u8),
}

/// Each of them costs time in every row.
const MOST_KNOWN_COLUMNS: usize = 128;

const BOWLER: &[&str] = &["bowler", "bowlername", "player", "playername", "name"];
const DATE: &[&str] = &["startedat", "date", "gamedate", "datebowled", "datetime"];
const SCORE: &[&str] = &["score", "total", "totalscore", "finalscore"];
const NOTATION: &[&str] = &["rolls", "notation", "marks"];

/// Without case, spaces or punctuation.
pub(crate) fn plain(text: &str) -> String {
    text.chars()
        .filter(|character| character.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

impl Column {
    fn named(heading: &str) -> Option<Self> {
        let name = plain(heading);
        let rank = |names: &[&str]| names.iter().position(|known| *known == name);
        match name.as_str() {
            "id" => Some(Self::Id),
            "rules" => Some(Self::Rules),
            "seed" => Some(Self::Seed),
            _ => (rank(BOWLER).map(Self::Bowler))
                .or(rank(DATE).map(Self::Date))
                .or(rank(SCORE).map(Self::Score))
                .or(rank(NOTATION).map(Self::Notation))
                .or_else(|| Self::numbered(&name)),
        }
    }

    /// A frame such as `3` or `frame3`, or a ball such as `f3t1`.
    fn numbered(name: &str) -> Option<Self> {
        let name = name.strip_prefix("frame").or(name.strip_prefix('f')).unwrap_or(name);
        let ball = ["ball", "throw", "roll", "shot", "b", "t", "r"]
            .iter()
            .find_map(|word| name.split_once(word));
        match ball {
            Some((frame, ball)) => Some(Self::Ball(frame.parse().ok()?, ball.parse().ok()?)),
            None => {
                name.parse().ok().filter(|frame| (1..=FRAMES + 1).contains(frame)).map(Self::Frame)
            }
        }
    }
}

/// How much a line looks like a header. The greater is the likelier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Likeness {
    pub has_balls: bool,
    pub known_names: usize,
}

pub(super) struct Columns {
    places: BTreeMap<Column, usize>,
    /// A heading that names the same thing as an earlier one.
    repeated: Option<String>,
}

impl Columns {
    pub(super) fn of(header: &Line) -> Self {
        let (mut places, mut repeated) = (BTreeMap::new(), None);
        for (place, heading) in header.cells().enumerate() {
            if Column::named(heading).is_some_and(|column| places.insert(column, place).is_some()) {
                repeated = Some(quoted(heading));
            }
        }
        Self { places, repeated }
    }

    /// `None` for a line that cannot be a header.
    pub(super) fn likeness(line: &Line) -> Option<Likeness> {
        // A lone # heads a column of row numbers. With more after it, it starts a comment.
        if line.cell(0).starts_with('#') && line.cell(0) != "#" {
            return None;
        }
        let columns = Self::of(line);
        let (has_balls, known_names) = (columns.has_balls(), columns.places.len());
        // A few bare numbers are more likely pin counts than the names of frames.
        let has_words = columns.places.keys().any(|column| !matches!(column, Column::Frame(_)));
        (has_balls || (has_words && known_names > 1)).then_some(Likeness { has_balls, known_names })
    }

    pub(super) fn check(&self) -> Result<(), String> {
        let eleventh = [Column::Frame(FRAMES + 1), Column::Ball(FRAMES + 1, 1)];
        if let Some(heading) = &self.repeated {
            Err(format!("Two columns are named {heading}. Rename the one to ignore."))
        } else if eleventh.iter().any(|column| self.places.contains_key(column)) {
            Err("There is a column for frame 11. Put the fill balls in frame 10, and name columns \
                 of single balls f1_t1, f1_t2 and so on."
                .into())
        } else if self.places.len() > MOST_KNOWN_COLUMNS {
            Err(format!(
                "More than {MOST_KNOWN_COLUMNS} columns are named like balls, but a game has at most 21."
            ))
        } else if !self.has_balls() {
            Err("The header does not show where the balls are. It needs a column named notation, \
                 or one for each frame (1 to 10), or one for each ball (f1_t1 to f10_t3)."
                .into())
        } else {
            Ok(())
        }
    }

    fn has_balls(&self) -> bool {
        self.has_frames()
            || self.has_boxes()
            || self.places.keys().any(|column| matches!(column, Column::Notation(_)))
    }

    fn has_frames(&self) -> bool {
        (1..=FRAMES).all(|frame| self.places.contains_key(&Column::Frame(frame)))
    }

    fn has_boxes(&self) -> bool {
        (1..=FRAMES)
            .all(|frame| (1..=2).all(|ball| self.places.contains_key(&Column::Ball(frame, ball))))
    }

    pub(super) fn row(&self, line: &Line) -> Row {
        let mut row = Row { line: line.number, ..Row::default() };
        let (mut frames, mut boxes) = (Vec::new(), Vec::new());
        for (&column, &place) in &self.places {
            let cell = line.cell(place);
            match column {
                Column::Frame(_) => frames.push(unwrapped(cell)),
                Column::Ball(frame, _) => boxes.push((frame, unwrapped(cell))),
                _ if cell.is_empty() => {}
                Column::Id => row.id = cell.into(),
                Column::Rules => row.rules = cell.into(),
                Column::Seed => row.seed = unwrapped(cell),
                Column::Bowler(_) if row.bowler.is_empty() => row.bowler = cell.into(),
                Column::Date(_) if row.date.is_empty() => row.date = cell.into(),
                Column::Bowler(_) | Column::Date(_) => {}
                Column::Score(_) => row.scores.push(unwrapped(cell)),
                Column::Notation(_) => row.balls.push(Balls::Notation(unwrapped(cell))),
            }
        }
        if boxes.iter().any(|(_, cell)| !cell.is_empty()) && self.has_boxes() {
            row.balls.push(Balls::Boxes(boxes));
        }
        if frames.iter().any(|cell| !cell.is_empty()) && self.has_frames() {
            row.balls.push(Balls::Frames(frames));
        }
        row
    }
}

/// Takes off the `'` or `="…"` that keeps a cell as text, and the `.0` that programs add to a number.
fn unwrapped(cell: &str) -> CompactString {
    let formula = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    let cell = formula.or(cell.strip_prefix('\'')).unwrap_or(cell);
    match cell.split_once('.') {
        Some((whole, "0" | "00")) if whole.parse::<u64>().is_ok() => whole.into(),
        _ => cell.into(),
    }
}
