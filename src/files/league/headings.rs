//! Recognises the headings of a league's file.

use std::collections::BTreeMap;

use crate::{
    error::{LineNote, message, quoted},
    files::{
        import::{MAX_LISTED, cells::Line, refusal::refuse_file},
        vocabulary::{
            GameHeading, Term, is_among, is_translation, normalize_heading, rank, terms::*,
        },
    },
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Column {
    Week,
    Team,
    /// A column of teams' numbers, in a file that also has their names.
    TeamNumber,
    Bowler,
    FirstName,
    LastName,
    /// The scores of the game with that number.
    Game(usize),
    Average,
    Handicap,
    Opponent,
    Position,
    /// This and the next two always replace the league's figures. `Average` and `Handicap` do so only
    /// if the request asks for that.
    AverageOverride,
    HandicapOverride,
    PointsOverride,
    /// Marks the rows of a lineup that nobody has entered, so it is only the roster's default.
    DefaultLineup,
    BowledOn,
    ExtraBowler,
    /// Marks the rows of a pre-bowl that the league was still holding when it was exported.
    HeldPreBowl,
    PostponedTo,
    WeekMovedTo,
    WithdrawnFromWeek,
    Division,
    AssociationId,
    /// This and the next two are joined to make a member's contact details.
    Contact,
    Email,
    Phone,
    CarriedGames,
    CarriedPins,
    LeftFromWeek,
    /// Marks a row that names a team which the member has since moved from.
    OnTeamUntilWeek,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum FileKind {
    Scores,
    Roster,
}

impl Column {
    /// The only kind of file in which this column is read, if it is not read in both.
    pub(super) fn only_in(self) -> Option<FileKind> {
        use Column::*;
        match self {
            BowledOn | ExtraBowler | HeldPreBowl | PostponedTo | WeekMovedTo => {
                Some(FileKind::Scores)
            }
            Division | AssociationId | Contact | Email | Phone | CarriedGames | CarriedPins
            | LeftFromWeek | OnTeamUntilWeek => Some(FileKind::Roster),
            _ => None,
        }
    }
}

/// The headings for each column. If a file has several for one column, the earliest in this list wins.
const TERMS: [(Column, &[Term]); 28] = [
    (Column::Week, &[WEEK]),
    (Column::Team, &[TEAM_NAME, TEAM, TEAM_NUMBER]),
    (Column::Bowler, &[BOWLER_NAME, BOWLER, PLAYER_NAME, PLAYER, MEMBER, FULL_NAME, NAME]),
    (Column::FirstName, &[FIRST_NAME]),
    (Column::LastName, &[LAST_NAME]),
    (Column::Average, &[ENTERING_AVERAGE, AVERAGE, BOOK_AVERAGE]),
    (Column::Handicap, &[HANDICAP]),
    (Column::Opponent, &[OPPONENT]),
    (Column::Position, &[POSITION]),
    (Column::AverageOverride, &[AVERAGE_OVERRIDE]),
    (Column::HandicapOverride, &[HANDICAP_OVERRIDE]),
    (Column::PointsOverride, &[POINTS_OVERRIDE]),
    (Column::DefaultLineup, &[DEFAULT_LINEUP]),
    (Column::BowledOn, &[BOWLED_ON]),
    (Column::ExtraBowler, &[EXTRA_BOWLER]),
    (Column::HeldPreBowl, &[HELD_PRE_BOWL]),
    (Column::PostponedTo, &[POSTPONED_TO]),
    (Column::WeekMovedTo, &[WEEK_MOVED_TO]),
    (Column::WithdrawnFromWeek, &[WITHDRAWN_FROM_WEEK]),
    (Column::Division, &[DIVISION]),
    (Column::AssociationId, &[ASSOCIATION_ID]),
    (Column::Contact, &[CONTACT]),
    (Column::Email, &[EMAIL]),
    (Column::Phone, &[PHONE]),
    (Column::CarriedGames, &[CARRIED_GAMES]),
    (Column::CarriedPins, &[CARRIED_PINS]),
    (Column::LeftFromWeek, &[LEFT_FROM_WEEK]),
    (Column::OnTeamUntilWeek, &[ON_TEAM_UNTIL_WEEK]),
];

/// The column that a heading names, and its rank among the headings for that column. The lowest wins.
fn meaning(heading: &str) -> Option<(Column, usize)> {
    let name = normalize_heading(heading);
    let named = TERMS.iter().find_map(|(column, terms)| Some((*column, rank(terms, &name)?)));
    // `Team #` ranks just after `Team`, so that where a file has both, the names are read.
    let named = named.map(|(column, rank)| (column, 2 * rank + usize::from(heading.contains('#'))));
    let plain_id = || ID.matches(heading).then_some((Column::AssociationId, usize::MAX));
    named.or_else(plain_id).or_else(|| {
        let game = GameHeading::read(heading)?;
        Some((Column::Game(game.number.into()), usize::from(!game.is_scratch)))
    })
}

/// A heading's [`meaning`], and its index in the header.
type Claim = ((Column, usize), usize);

/// The index of the first of some sorted claims to one column. A tie is refused, because nothing
/// says which of the two is meant.
fn best_place(header: &Line, claims: &[Claim]) -> Result<usize, LineNote> {
    let (best, place) = claims[0];
    if claims.get(1).is_some_and(|(next, _)| *next == best) {
        let count = claims.iter().filter(|(claim, _)| *claim == best).count();
        let detail = message!(
            "header_repeated",
            "Two columns are headed {heading}. Rename one.",
            heading = quoted(header.cell(place)),
            count
        );
        return Err(LineNote { line: header.number, detail });
    }
    Ok(place)
}

pub(super) struct Headings {
    /// The index of each known column.
    pub places: BTreeMap<Column, usize>,
    pub ignored: Vec<String>,
}

impl Headings {
    /// How many of the line's cells are known headings. It gives `None` if none of them is for the
    /// bowler, since then the line cannot be the header.
    pub(super) fn known_count(line: &Line) -> Option<usize> {
        let known = Vec::from_iter(line.cells().filter_map(meaning).map(|(column, _)| column));
        (known.contains(&Column::Bowler) || known.contains(&Column::LastName))
            .then_some(known.len())
    }

    pub(super) fn of(header: &Line, kind: FileKind) -> Result<Self, LineNote> {
        let mut claims = Vec::from_iter(
            header
                .cells()
                .enumerate()
                .filter_map(|(place, heading)| Some((meaning(heading)?, place))),
        );
        claims.retain(|((column, _), _)| column.only_in().is_none_or(|only| only == kind));
        claims.sort_unstable();
        let mut places = BTreeMap::new();
        for rivals in claims.chunk_by(|((one, _), _), ((next, _), _)| one == next) {
            let ((column, _), _) = rivals[0];
            let place = best_place(header, rivals);
            // Earlier releases ignored a roster's details, so a repeated one is still ignored and not refused.
            if place.is_err() && column.only_in() == Some(FileKind::Roster) {
                continue;
            }
            places.insert(column, place?);
            let is_team_number = |(_, place): &Claim| {
                let heading = header.cell(*place);
                column == Column::Team && (heading.contains('#') || TEAM_NUMBER.matches(heading))
            };
            let numbers = Vec::from_iter(rivals[1..].iter().copied().filter(is_team_number));
            if !numbers.is_empty() {
                places.insert(Column::TeamNumber, best_place(header, &numbers)?);
            }
        }
        let is_ignored = |(place, heading): &(usize, &str)| {
            !heading.is_empty() && !places.values().any(|known| known == place)
        };
        let ignored = header.cells().enumerate().filter(is_ignored).take(MAX_LISTED);
        Ok(Self { ignored: ignored.map(|(_, heading)| heading.into()).collect(), places })
    }
}

/// Refuses a supposed roster that seems to have scores under unknown headings. Importing it as a
/// roster would overwrite the members' entering averages.
pub(super) fn check_hides_no_scores(ignored: &[String]) -> crate::error::Result<()> {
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
