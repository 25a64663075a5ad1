//! Recognises what a single heading says about its column.

use crate::{error::Meaning, scoring::FRAMES};

/// What a column holds. A row's cells are read in the order of these variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Column {
    Id,
    Rules,
    Seed,
    Status,
    MatchId,
    GameNumber,
    Tags,
    /// This variant and the next four hold a rank, which is the heading's position in its list of
    /// names below. If a header has several names for one thing, the lowest rank is preferred.
    Bowler(usize),
    Date(usize),
    Score(usize),
    Series(usize),
    Notation(usize),
    Game(GameHeading),
    Frame(u8),
    /// One ball, given by its frame and its number within that frame.
    Ball(u8, u8),
    /// The name of whoever threw one ball. Logs that include Baker games have such columns.
    BallBowler(u8, u8),
    /// A column that the client marked as a tag. It holds the column's index in the header.
    Tag(usize),
}

// Do not add names to `BOWLER` or `DATE`. A row's id is made from its bowler and date, so
// recognising another column in a file with balls would change its ids, and sending that file again
// would store its games twice.
const BOWLER: &[&str] = &["bowler", "bowlername", "player", "playername", "name"];
const DATE: &[&str] = &["startedat", "date", "gamedate", "datebowled", "datetime"];
const SCORE: &[&str] = &["score", "total", "totalscore", "finalscore", "gamescore", "scratchscore"];
const NOTATION: &[&str] = &["rolls", "notation", "marks"];

// These further names are recognised only in files of totals.
const BOWLER_IN_TOTALS: &[&str] = &["fullname", "bowlers", "players", "person", "who"];
const DATE_IN_TOTALS: &[&str] = &["timestamp", "playedon", "playedat", "bowledon", "when"];
/// Names for a game's score in a file of totals. They do not apply in a file with balls, where some
/// of them would mean a count of pins without bonuses.
const GAME_TOTAL: &[&str] = &[
    "scratchscore",
    "scorescratch",
    "scratchgame",
    "gamescratch",
    "scratch",
    "scr",
    "gamescore",
    "score",
    "scores",
    "scorepins",
    "gametotal",
    "scratchtotal",
    "totalscratch",
    "finalscore",
    "totalscore",
    "total",
    "totalpins",
    "pinfall",
    "pins",
];
const SERIES: &[&str] = &[
    "scratchseries",
    "seriesscratch",
    "scrseries",
    "ss",
    "series",
    "seriestotal",
    "totalseries",
    "seriesscore",
];
const HANDICAP: [&str; 4] = ["handicap", "hdcp", "hcp", "hdc"];

/// Lowers the text's case and removes spaces and punctuation, so that headings can be compared.
pub(crate) fn normalize_heading(text: &str) -> String {
    text.chars()
        .filter(|character| character.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

fn rank(names: &[&str], name: &str) -> Option<usize> {
    names.iter().position(|known| *known == name)
}

impl Column {
    /// What a heading means in a file that has balls.
    pub(super) fn in_file_with_balls(heading: &str) -> Option<Self> {
        let name = normalize_heading(heading);
        match name.as_str() {
            "id" => Some(Self::Id),
            "rules" => Some(Self::Rules),
            "seed" => Some(Self::Seed),
            "status" => Some(Self::Status),
            "matchid" => Some(Self::MatchId),
            "gamenumber" => Some(Self::GameNumber),
            "tags" => Some(Self::Tags),
            _ => (rank(BOWLER, &name).map(Self::Bowler))
                .or(rank(DATE, &name).map(Self::Date))
                .or(rank(SCORE, &name).map(Self::Score))
                .or(rank(NOTATION, &name).map(Self::Notation))
                .or_else(|| Self::numbered(&name))
                .or_else(|| match Self::numbered(name.strip_suffix("bowler")?)? {
                    Self::Ball(frame, ball) => Some(Self::BallBowler(frame, ball)),
                    _ => None,
                }),
        }
    }

    /// What a heading means in a file that has only totals. `Seed` is not recognised here, because
    /// it would be a tournament seeding and not a simulation's seed.
    pub(super) fn in_file_of_totals(heading: &str) -> Option<Self> {
        let name = normalize_heading(heading);
        let date_rank =
            rank(DATE_IN_TOTALS, &name).or(has_word_date(heading).then_some(DATE_IN_TOTALS.len()));
        let common = Self::in_file_with_balls(heading).filter(|column| {
            use Column::*;
            matches!(column, Id | Rules | Bowler(_) | Date(_) | Frame(_) | Ball(..))
        });
        common
            .or(rank(GAME_TOTAL, &name).map(Self::Score))
            .or(rank(SERIES, &name).map(Self::Series))
            .or(rank(BOWLER_IN_TOTALS, &name).map(|rank| Self::Bowler(BOWLER.len() + rank)))
            .or(date_rank.map(|rank| Self::Date(DATE.len() + rank)))
            .or_else(|| GameHeading::read(heading).map(Self::Game))
    }

    /// Recognises a frame's heading, such as `3` or `frame3`, or a ball's, such as `f3t1`. Frame 11
    /// is recognised so that it can be rejected with a helpful message.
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

    pub(super) fn meaning(self) -> Meaning {
        match self {
            Self::Id | Self::Rules | Self::Seed => Meaning::Other,
            Self::Status | Self::MatchId | Self::GameNumber | Self::Tags => Meaning::Other,
            Self::Bowler(_) | Self::BallBowler(..) => Meaning::Bowler,
            Self::Date(_) => Meaning::Date,
            Self::Score(_) => Meaning::Score,
            Self::Series(_) => Meaning::Series,
            Self::Notation(_) => Meaning::Notation,
            Self::Game(_) => Meaning::Game,
            Self::Frame(_) => Meaning::Frame,
            Self::Ball(..) => Meaning::Ball,
            Self::Tag(_) => Meaning::Tag,
        }
    }
}

/// Whether the heading contains the word "date", as `League date` and `Date (d/m/y)` do. A date of
/// birth does not count.
fn has_word_date(heading: &str) -> bool {
    let mut words = heading.split(|character: char| !character.is_alphabetic());
    words.any(|word| word.eq_ignore_ascii_case("date"))
        && !normalize_heading(heading).contains("birth")
}

pub(super) fn mentions_handicap(heading: &str) -> bool {
    let name = normalize_heading(heading);
    HANDICAP.iter().any(|word| name.contains(word))
}

pub(super) fn mentions_scratch(heading: &str) -> bool {
    normalize_heading(heading).contains("scr")
}

/// Whether the heading is that of a column of frame numbers, in a file with a row for each frame.
pub(super) fn is_frame_number(heading: &str) -> bool {
    ["frame", "frameno", "framenum", "framenumber"].contains(&normalize_heading(heading).as_str())
}

/// The heading of one game of a series, such as `Game 1`, `Gm2`, `G3 scratch` or `4th game`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GameHeading {
    pub number: u8,
    /// Whether the heading says that the score is scratch. A plain `Game 1` beside such a column
    /// may well include a handicap.
    pub is_scratch: bool,
}

impl GameHeading {
    pub(crate) fn read(heading: &str) -> Option<Self> {
        const IN_WORDS: [[&str; 2]; 4] = [
            ["gameone", "firstgame"],
            ["gametwo", "secondgame"],
            ["gamethree", "thirdgame"],
            ["gamefour", "fourthgame"],
        ];
        let is_digit = |character: char| character.is_ascii_digit();
        let Some(start) = heading.find(is_digit) else {
            let name = normalize_heading(heading);
            let (number, _) = (1..).zip(IN_WORDS).find(|(_, names)| names.contains(&&*name))?;
            return Some(Self { number, is_scratch: false });
        };
        let after = heading[start..].trim_start_matches(is_digit);
        let number = heading[start..heading.len() - after.len()].parse().ok();
        // The words around the number are compared with `#` standing in for the number.
        let words =
            format!("{}#{}", normalize_heading(&heading[..start]), normalize_heading(after));
        let without_scratch = words.replace("scratch", "").replace("scr", "");
        let is_scratch = without_scratch != words;
        let is_game = match without_scratch.split_once('#')? {
            ("game" | "gm" | "g" | "gameno", "" | "score" | "total" | "pins") => true,
            ("score" | "gamescore" | "scoregame", "") => true,
            ("", "stgame" | "ndgame" | "rdgame" | "thgame") => true,
            ("", "") => is_scratch,
            _ => false,
        };
        let number = number.filter(|number| is_game && (1..100).contains(number))?;
        Some(Self { number, is_scratch })
    }
}

pub(super) fn is_game_number(heading: &str) -> bool {
    ["game", "gm", "gameno", "gamenum", "gamenumber"].contains(&normalize_heading(heading).as_str())
}
