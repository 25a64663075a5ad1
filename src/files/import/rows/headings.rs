//! What a heading says that its column holds.

use crate::{scoring::FRAMES, values::Meaning};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Column {
    Id,
    Rules,
    Seed,
    Status,
    MatchId,
    GameNumber,
    Tags,
    /// This and the next four hold their name's place in its list below. Where a header has
    /// several names for one thing, the earlier in the list is preferred.
    Bowler(usize),
    Date(usize),
    Score(usize),
    Series(usize),
    Notation(usize),
    Game(GameHeading),
    Frame(u8),
    Ball(u8, u8),
    /// Who threw one ball, in a log that also keeps Baker games.
    BallBowler(u8, u8),
    /// It holds its place in the header.
    Tag(usize),
}

// The bowler and the date go into a row's id. So in a file with balls, a further name for either
// would store the games of an earlier import a second time.
const BOWLER: &[&str] = &["bowler", "bowlername", "player", "playername", "name"];
const DATE: &[&str] = &["startedat", "date", "gamedate", "datebowled", "datetime"];
const SCORE: &[&str] = &["score", "total", "totalscore", "finalscore", "gamescore", "scratchscore"];
const NOTATION: &[&str] = &["rolls", "notation", "marks"];

const MORE_BOWLERS: &[&str] = &["fullname", "bowlers", "players", "person", "who"];
const MORE_DATES: &[&str] = &["timestamp", "playedon", "playedat", "bowledon", "when"];
/// In a file of totals. Beside balls, some of these would be a count of pins without bonuses.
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

/// Without case, spaces or punctuation.
pub(crate) fn plain(text: &str) -> String {
    text.chars()
        .filter(|character| character.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

fn rank(names: &[&str], name: &str) -> Option<usize> {
    names.iter().position(|known| *known == name)
}

impl Column {
    /// In a file that has balls.
    pub(super) fn among_balls(heading: &str) -> Option<Self> {
        let name = plain(heading);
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

    /// In a file that has none. A seed is then a place in a tournament, and no simulation's.
    pub(super) fn among_totals(heading: &str) -> Option<Self> {
        let name = plain(heading);
        let more_dates =
            rank(MORE_DATES, &name).or(has_word_date(heading).then_some(MORE_DATES.len()));
        let common = Self::among_balls(heading).filter(|column| {
            use Column::*;
            matches!(column, Id | Rules | Bowler(_) | Date(_) | Frame(_) | Ball(..))
        });
        common
            .or(rank(GAME_TOTAL, &name).map(Self::Score))
            .or(rank(SERIES, &name).map(Self::Series))
            .or(rank(MORE_BOWLERS, &name).map(|rank| Self::Bowler(BOWLER.len() + rank)))
            .or(more_dates.map(|rank| Self::Date(DATE.len() + rank)))
            .or_else(|| GameHeading::read(heading).map(Self::Game))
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

/// Such as `League date` or `Date (d/m/y)`.
fn has_word_date(heading: &str) -> bool {
    let mut words = heading.split(|it: char| !it.is_alphabetic());
    words.any(|word| word.eq_ignore_ascii_case("date")) && !plain(heading).contains("birth")
}

pub(super) fn speaks_of_handicap(heading: &str) -> bool {
    let name = plain(heading);
    HANDICAP.iter().any(|word| name.contains(word))
}

pub(super) fn speaks_of_scratch(heading: &str) -> bool {
    plain(heading).contains("scr")
}

/// Whether it heads the frame numbers of a file with a row for each frame.
pub(super) fn is_frame_number(heading: &str) -> bool {
    ["frame", "frameno", "framenum", "framenumber"].contains(&plain(heading).as_str())
}

/// The heading of one game of a series, such as `Game 1`, `Gm2`, `G3 scratch` or `4th game`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GameHeading {
    pub number: u8,
    /// It says so. A plain `Game 1` beside it may well include a handicap.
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
        let is_digit = |it: char| it.is_ascii_digit();
        let Some(start) = heading.find(is_digit) else {
            let name = plain(heading);
            let (number, _) = (1..).zip(IN_WORDS).find(|(_, names)| names.contains(&&*name))?;
            return Some(Self { number, is_scratch: false });
        };
        let after = heading[start..].trim_start_matches(is_digit);
        let number = heading[start..heading.len() - after.len()].parse().ok();
        let words = format!("{}#{}", plain(&heading[..start]), plain(after));
        let bare = words.replace("scratch", "").replace("scr", "");
        let is_scratch = bare != words;
        let is_game = match bare.split_once('#')? {
            ("game" | "gm" | "g" | "gameno", "" | "score" | "total" | "pins") => true,
            ("score" | "gamescore" | "scoregame", "") => true,
            ("", "stgame" | "ndgame" | "rdgame" | "thgame") => true,
            ("", "") => is_scratch,
            _ => false,
        };
        Some(Self {
            number: number.filter(|number| is_game && (1..100).contains(number))?,
            is_scratch,
        })
    }
}

pub(super) fn is_game_number(heading: &str) -> bool {
    ["game", "gm", "gameno", "gamenum", "gamenumber"].contains(&plain(heading).as_str())
}
