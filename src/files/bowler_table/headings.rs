//! Recognises the headings of a league's or a tournament's file.

use std::collections::BTreeMap;

use crate::{
    error::{LineNote, message, quoted},
    files::{
        import::{MAX_LISTED, cells::Line},
        vocabulary::{GameHeading, Term, normalize_heading, rank, terms::*},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Column {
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
    // The remaining columns are only in a tournament's file.
    Event,
    Stage,
    Entry,
    BowlerNumber,
    Partner,
    PartnerAverage,
    Squad,
    Lane,
    Guest,
    Paid,
    Withdrawn,
    DrawnTeam,
    DivisionOverride,
    PrizeOverride,
    Seed,
    RollOffs,
    /// The column at that index, whose heading is unknown but may be the name of an event.
    Other(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FileKind {
    Scores,
    Roster,
    Tournament,
}

impl Column {
    /// The only kind of a league's file in which this column is read, if it is not read in both.
    pub(crate) fn only_in(self) -> Option<FileKind> {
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

/// The headings for each column. If a file has several for one column, the earliest in its list wins.
const COMMON_TERMS: &[(Column, &[Term])] = &[
    (Column::Team, &[TEAM_NAME, TEAM, TEAM_NUMBER]),
    (Column::Bowler, &[BOWLER_NAME, BOWLER, PLAYER_NAME, PLAYER, MEMBER, FULL_NAME, NAME]),
    (Column::FirstName, &[FIRST_NAME]),
    (Column::LastName, &[LAST_NAME]),
    (Column::Average, &[ENTERING_AVERAGE, AVERAGE, BOOK_AVERAGE]),
    (Column::AverageOverride, &[AVERAGE_OVERRIDE]),
    (Column::Division, &[DIVISION]),
    (Column::AssociationId, &[ASSOCIATION_ID]),
    (Column::Contact, &[CONTACT]),
    (Column::Email, &[EMAIL]),
    (Column::Phone, &[PHONE]),
];
const LEAGUE_TERMS: &[(Column, &[Term])] = &[
    (Column::Week, &[WEEK]),
    (Column::Handicap, &[HANDICAP]),
    (Column::Opponent, &[OPPONENT]),
    (Column::Position, &[POSITION]),
    (Column::HandicapOverride, &[HANDICAP_OVERRIDE]),
    (Column::PointsOverride, &[POINTS_OVERRIDE]),
    (Column::DefaultLineup, &[DEFAULT_LINEUP]),
    (Column::BowledOn, &[BOWLED_ON]),
    (Column::ExtraBowler, &[EXTRA_BOWLER]),
    (Column::HeldPreBowl, &[HELD_PRE_BOWL]),
    (Column::PostponedTo, &[POSTPONED_TO]),
    (Column::WeekMovedTo, &[WEEK_MOVED_TO]),
    (Column::WithdrawnFromWeek, &[WITHDRAWN_FROM_WEEK]),
    (Column::CarriedGames, &[CARRIED_GAMES]),
    (Column::CarriedPins, &[CARRIED_PINS]),
    (Column::LeftFromWeek, &[LEFT_FROM_WEEK]),
    (Column::OnTeamUntilWeek, &[ON_TEAM_UNTIL_WEEK]),
];
const TOURNAMENT_TERMS: &[(Column, &[Term])] = &[
    (Column::Event, &[EVENT]),
    (Column::Stage, &[STAGE]),
    (Column::Entry, &[ENTRY]),
    (Column::BowlerNumber, &[BOWLER_NUMBER]),
    (Column::Partner, &[PARTNER]),
    (Column::PartnerAverage, &[PARTNER_AVERAGE]),
    (Column::Squad, &[SQUAD]),
    (Column::Lane, &[LANE]),
    (Column::Guest, &[GUEST]),
    (Column::Paid, &[PAID]),
    (Column::Withdrawn, &[WITHDRAWN]),
    (Column::DrawnTeam, &[DRAWN_TEAM]),
    (Column::DivisionOverride, &[DIVISION_OVERRIDE]),
    (Column::PrizeOverride, &[PRIZE_OVERRIDE]),
    (Column::Seed, &[SEED]),
    (Column::RollOffs, &[ROLL_OFFS]),
];

/// The column that a heading names, and its rank among the headings for that column. The lowest wins.
fn meaning(heading: &str, kind: FileKind) -> Option<(Column, usize)> {
    let name = normalize_heading(heading);
    let is_tournament = kind == FileKind::Tournament;
    let mut known =
        COMMON_TERMS.iter().chain(if is_tournament { TOURNAMENT_TERMS } else { LEAGUE_TERMS });
    let named = match known.find_map(|(column, terms)| Some((*column, rank(terms, &name)?))) {
        Some((Column::Bowler, rank)) if is_tournament && heading.contains('#') => {
            Some((Column::BowlerNumber, rank))
        }
        None if is_tournament && (ENTRANT.matches(heading) || PERSON.matches(heading)) => {
            return Some((Column::Bowler, usize::MAX));
        }
        named => named,
    };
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

pub(crate) struct Headings {
    /// The index of each known column.
    pub places: BTreeMap<Column, usize>,
    pub ignored: Vec<String>,
}

impl Headings {
    /// How many of the line's cells are known headings. It gives `None` if none of them says whose a row
    /// is, since then the line cannot be the header.
    pub(super) fn known_count(line: &Line, kind: FileKind) -> Option<usize> {
        let known = Vec::from_iter(line.cells().filter_map(|cell| Some(meaning(cell, kind)?.0)));
        let has = |column| known.contains(&column);
        let has_scores_of_entries = kind == FileKind::Tournament
            && has(Column::Game(1))
            && (has(Column::Team) || has(Column::Entry));
        (has(Column::Bowler) || has(Column::LastName) || has_scores_of_entries)
            .then_some(known.len())
    }

    pub(crate) fn of(header: &Line, kind: FileKind) -> Result<Self, LineNote> {
        let mut claims = Vec::from_iter(
            header
                .cells()
                .enumerate()
                .filter_map(|(place, heading)| Some((meaning(heading, kind)?, place))),
        );
        claims.retain(|((column, _), _)| {
            kind == FileKind::Tournament || column.only_in().is_none_or(|only| only == kind)
        });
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
        let ignored =
            Vec::from_iter(header.cells().enumerate().filter(is_ignored).take(MAX_LISTED));
        if kind == FileKind::Tournament {
            places.extend(ignored.iter().map(|&(place, _)| (Column::Other(place), place)));
        }
        Ok(Self { ignored: ignored.iter().map(|&(_, heading)| heading.into()).collect(), places })
    }
}
