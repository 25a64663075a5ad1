//! Recognises what a single heading says about its column.

use crate::{
    error::Meaning,
    files::vocabulary::{GameHeading, Term, is_translation, normalize_heading, rank, terms::*},
    scoring::FRAMES,
};

/// What a column holds. A row's cells are read in the order of these variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Column {
    Id,
    Rules,
    FrameCount,
    Bumpers,
    Seed,
    Status,
    MatchId,
    GameNumber,
    Tags,
    Guest,
    PlainDate,
    /// This variant and the next four hold a rank, which is the heading's position in its list of
    /// terms below. If a header has several names for one thing, the lowest rank is preferred.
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

// A row's id is made from its bowler and date. So adding a term to the lists for those would change
// the ids of some files, and sending one again would store its games twice.
const BOWLERS: &[Term] = &[BOWLER, BOWLER_NAME, PLAYER, PLAYER_NAME, NAME];
const SCORES: &[Term] = &[SCORE, TOTAL, FINAL_SCORE, SCRATCH_SCORE];

// A file of totals may use these further terms.
const BOWLERS_IN_TOTALS: &[Term] =
    &[BOWLER, BOWLER_NAME, PLAYER, PLAYER_NAME, NAME, FULL_NAME, PERSON];
/// In a file with balls, some of these would mean a count of pins without bonuses.
const SCORES_IN_TOTALS: &[Term] =
    &[SCRATCH_SCORE, SCRATCH, SCORE, GAME_TOTAL, FINAL_SCORE, TOTAL, PINS];

/// This is more than the rank of any word in the lists above.
const LATER_RANKS: usize = 1000;

impl Column {
    /// What a heading means in a file that has balls.
    pub(super) fn in_file_with_balls(heading: &str) -> Option<Self> {
        let name = normalize_heading(heading);
        match name.as_str() {
            "id" => Some(Self::Id),
            "rules" => Some(Self::Rules),
            "framecount" => Some(Self::FrameCount),
            "bumpers" => Some(Self::Bumpers),
            "seed" => Some(Self::Seed),
            "status" => Some(Self::Status),
            "matchid" => Some(Self::MatchId),
            "gamenumber" => Some(Self::GameNumber),
            "tags" => Some(Self::Tags),
            "guest" => Some(Self::Guest),
            "plaindate" => Some(Self::PlainDate),
            _ => (bowler_rank(BOWLERS, heading, &name).map(Self::Bowler))
                .or_else(|| rank(&[DATE], &name).map(Self::Date))
                .or_else(|| rank(SCORES, &name).map(Self::Score))
                .or_else(|| rank(&[NOTATION], &name).map(Self::Notation))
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
        let common = Self::in_file_with_balls(heading).filter(|column| {
            matches!(
                column,
                Self::Id
                    | Self::Rules
                    | Self::FrameCount
                    | Self::Bumpers
                    | Self::Frame(_)
                    | Self::Ball(..)
            )
        });
        common
            .or_else(|| rank(SCORES_IN_TOTALS, &name).map(Self::Score))
            .or_else(|| rank(&[SERIES], &name).map(Self::Series))
            .or_else(|| bowler_rank(BOWLERS_IN_TOTALS, heading, &name).map(Self::Bowler))
            .or_else(|| date_rank_in_totals(heading, &name).map(Self::Date))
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
            Self::Id | Self::Rules | Self::FrameCount | Self::Bumpers | Self::Seed => {
                Meaning::Other
            }
            Self::Status
            | Self::MatchId
            | Self::GameNumber
            | Self::Tags
            | Self::Guest
            | Self::PlainDate => Meaning::Other,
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

/// Ranks a heading among `terms`, or after them if it translates any other term for a bowler.
/// `name` is the heading, normalized.
fn bowler_rank(terms: &[Term], heading: &str, name: &str) -> Option<usize> {
    const OTHERS: &[Term] = &[FULL_NAME, PERSON, MEMBER];
    rank(terms, name).or_else(|| {
        let rank = rank(OTHERS, name).filter(|_| is_translation(OTHERS, heading))?;
        Some(LATER_RANKS + rank)
    })
}

/// A heading that only contains the word "date" ranks after the English terms, and before their
/// translations.
fn date_rank_in_totals(heading: &str, name: &str) -> Option<usize> {
    match rank(&[DATE, WHEN], name) {
        Some(rank) if is_translation(&[DATE], heading) => Some(LATER_RANKS + 1 + rank),
        None if has_word_date(heading) => Some(LATER_RANKS),
        rank => rank,
    }
}

/// Whether the heading is known only because tenpin reads other languages than English.
pub(crate) fn is_translated_heading(heading: &str) -> bool {
    let terms = [BOWLERS_IN_TOTALS, SCORES_IN_TOTALS, &[MEMBER, DATE, SERIES]];
    terms.iter().any(|terms| is_translation(terms, heading))
        || GameHeading::read(heading) != GameHeading::in_english(heading)
}

/// Whether the heading contains the word "date", as `League date` and `Date (d/m/y)` do. A date of
/// birth does not count.
fn has_word_date(heading: &str) -> bool {
    let mut words = heading.split(|character: char| !character.is_alphabetic());
    words.any(|word| word.eq_ignore_ascii_case("date"))
        && !normalize_heading(heading).contains("birth")
}

pub(super) fn mentions_handicap(heading: &str) -> bool {
    HANDICAP.is_part_of(heading)
}

/// Whether the heading calls its figure a total, and does not say that it is scratch.
pub(super) fn may_include_handicap(heading: &str) -> bool {
    (TOTAL.is_part_of(heading)
        || FINAL_SCORE.is_part_of(heading)
        || normalize_heading(heading).contains("final"))
        && !mentions_scratch(heading)
}

pub(super) fn mentions_scratch(heading: &str) -> bool {
    SCRATCH.is_part_of(heading)
}

/// Whether the heading is that of a column of frame numbers, in a file with a row for each frame.
pub(super) fn is_frame_number(heading: &str) -> bool {
    ["frame", "frameno", "framenum", "framenumber"].contains(&normalize_heading(heading).as_str())
}
