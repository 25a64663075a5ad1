//! A match as JSON.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::views::GameView;
use crate::{
    games::Presence,
    leagues::{Effects, week_of},
    matches::{
        Average, ExtraBowler, Format, Handicap, LastBall, MatchRecord, Points, Series, Settings,
        SideHandicap, Standing, Standings, Totals, Up,
    },
    scoring::{Rules, Status},
    values::{
        BowlerNumber, Date, Decimal, GameNumber, MemberNumber, Name, Tags, TeamNumber, Time,
        WeekNumber,
    },
};

/// A match, scored as it stands.
#[derive(Serialize, ToSchema)]
#[schema(as = Match)]
pub(crate) struct MatchView {
    id: Uuid,
    #[schema(required)]
    name: Option<Name>,
    started_at: Time,
    tags: Tags,
    /// This and `week` are null outside a league.
    #[schema(required)]
    league_id: Option<Uuid>,
    #[schema(required, value_type = Option<usize>)]
    week: Option<WeekNumber>,
    #[schema(required)]
    tournament_id: Option<Uuid>,
    /// False if its sides only share lanes. This is present only in a tournament's match.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    head_to_head: Option<bool>,
    /// Rises with each change to the match or to any of its games, but not when its league updates
    /// its settings, names or averages.
    version: u32,
    rules: Rules,
    /// How many frames each game has.
    frame_count: u8,
    status: Status,
    game_count: usize,
    format: Format,
    /// Set if the match ends once a side has won more than half of its games.
    #[schema(required)]
    best_of: Option<usize>,
    /// The handicaps that were given to Baker or Scotch sides. It is left out if there are none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    side_handicaps: Vec<SideHandicap>,
    #[serde(flatten)]
    #[schema(inline)]
    settings: Settings,
    /// True if it was ended before every game was finished.
    ended: bool,
    /// Every bowler's number, in the order that they bowl.
    #[schema(value_type = Vec<usize>)]
    bowling_order: Vec<BowlerNumber>,
    /// Null once the match is complete.
    #[schema(required)]
    up: Option<Up>,
    /// Null if there is nothing to undo.
    #[schema(required)]
    last_ball: Option<LastBall>,
    bowlers: Vec<BowlerView>,
    /// Highest `total` first.
    standings: Vec<StandingView>,
    /// Members who bowled in a league's match without a seat. It is left out if there are none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    extras: Vec<ExtraView>,
    /// This is present only in a dry run on a league's match.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Effects, required = false)]
    pub effects: Option<Box<Effects>>,
}

/// One side's row in the standings.
#[derive(Serialize, ToSchema)]
#[schema(as = Standing)]
struct StandingView {
    #[serde(flatten)]
    result: Standing,
    /// In a Baker or Scotch match, the games that the side bowls together. Lists leave them out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    games: Vec<GameView>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = MatchExtra)]
struct ExtraView {
    #[schema(value_type = usize)]
    team_number: TeamNumber,
    #[serde(flatten)]
    #[schema(inline)]
    extra: ExtraBowler,
}

#[derive(Serialize, ToSchema)]
#[schema(as = MatchBowler)]
pub(super) struct BowlerView {
    /// From 1, in the order that they joined.
    #[schema(value_type = usize)]
    number: BowlerNumber,
    /// Their place in their side's order, from 1. A substitute shares it.
    position: usize,
    name: Name,
    #[schema(required)]
    team: Option<Name>,
    #[schema(required, value_type = Option<f64>)]
    average: Option<Average>,
    #[schema(required, value_type = Option<u16>)]
    handicap: Option<Handicap>,
    #[schema(value_type = Vec<usize>)]
    absent_games: Vec<GameNumber>,
    #[schema(value_type = Vec<usize>)]
    skipped_games: Vec<GameNumber>,
    /// A guest's games belong to nobody's history.
    guest: bool,
    /// Whether they bowl with bumpers now.
    bumpers: bool,
    vacant: bool,
    away: bool,
    withdrawn: bool,
    /// The points that they won themselves. These are included in their side's points.
    #[schema(value_type = f64)]
    points: Points,
    /// Their number in the league or tournament. Null outside one, and for a vacancy.
    #[schema(required, value_type = Option<usize>)]
    member_number: Option<MemberNumber>,
    /// This is present only if a league's recap gave a date for them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    bowled_on: Option<Date>,
    /// One for each game: a blind that a league's recap gave, or null.
    blinds: Vec<Option<u16>>,
    /// The average that their handicap and blind are worked out from.
    #[schema(required)]
    effective_average: Option<u16>,
    /// The pins added to each of their games.
    effective_handicap: u16,
    /// True while they sit out. This and the next three are present only in a Baker or Scotch match.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    bench: Option<bool>,
    /// The frames in which they threw a ball.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    frames: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    strikes: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    spares: Option<usize>,
    /// Empty in a Baker or Scotch match, whose games are in `standings`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(required, nullable = false)]
    games: Option<Vec<GameView>>,
    #[serde(flatten)]
    pins: Totals,
}

impl MatchView {
    pub(crate) fn without_games(record: &MatchRecord) -> Self {
        let Standings { sides, positions, bowler_points } = Standings::of(record);
        let contributions = record.format.is_shared().then(|| record.contributions());
        let own_series = own_series(record);
        let bowlers = BowlerNumber::enumerate(record.bowlers()).map(|(number, bowler)| {
            let series = own_series.get(number.index()).copied();
            let games_with = |presence| series.map_or(Vec::new(), |own| own.game_numbers(presence));
            let contribution = contributions.as_ref().map(|all| all[number]);
            BowlerView {
                number,
                name: bowler.name.clone(),
                team: bowler.team.clone(),
                average: bowler.average,
                handicap: bowler.handicap,
                absent_games: games_with(Presence::Absent),
                skipped_games: games_with(Presence::Skipped),
                position: positions[number],
                guest: bowler.is_guest,
                bumpers: bowler.has_bumpers,
                vacant: bowler.is_vacant,
                away: bowler.is_away,
                withdrawn: bowler.has_withdrawn,
                points: Decimal(bowler_points[number]),
                member_number: bowler.member_number(),
                bowled_on: bowler.member.and_then(|member| member.bowled_on),
                blinds: record
                    .game_numbers()
                    .map(|game| bowler.blinds.get(&game).copied())
                    .collect(),
                effective_average: series
                    .map_or(bowler.average.map(Decimal::floor), |own| record.average(own)),
                effective_handicap: series
                    .map_or_else(|| record.own_handicap(bowler), |own| record.handicap(own)),
                bench: contribution.map(|_| bowler.is_benched),
                frames: contribution.map(|own| own.frames),
                strikes: contribution.map(|own| own.strikes),
                spares: contribution.map(|own| own.spares),
                games: None,
                pins: record.totals(series.map_or(&[], std::slice::from_ref)),
            }
        });
        let mut bowling_order = Vec::from_iter(BowlerNumber::up_to(record.bowlers().len()));
        bowling_order.sort_by_key(|&number| record.bowler(number).seat);
        let tournament_id = record.owner.as_ref().and_then(|owner| owner.id.tournament_id());
        let extras = record.owner.iter().flat_map(|owner| &owner.teams).flat_map(|team| {
            team.extras
                .iter()
                .map(|extra| ExtraView { team_number: team.number, extra: extra.clone() })
        });
        Self {
            id: record.id,
            name: record.name.clone(),
            started_at: record.started_at,
            tags: record.tags.clone(),
            league_id: record.owner.as_ref().and_then(|owner| owner.id.league_id()),
            week: record.owner.as_ref().filter(|owner| owner.id.league_id().is_some()).map(week_of),
            tournament_id,
            head_to_head: tournament_id.map(|_| !record.competition_rules.only_shares_lanes),
            version: record.version,
            rules: record.game_type.rules,
            frame_count: record.game_type.frame_count,
            status: record.status(),
            game_count: record.game_count(),
            format: record.format,
            best_of: record.best_of(),
            side_handicaps: record.side_handicaps.clone(),
            settings: record.settings,
            ended: record.has_ended,
            bowling_order,
            last_ball: record.last_ball(),
            up: record.up(),
            bowlers: bowlers.collect(),
            standings: sides
                .into_iter()
                .map(|result| StandingView { result, games: Vec::new() })
                .collect(),
            extras: extras.collect(),
            effects: None,
        }
    }
}

impl From<&MatchRecord> for MatchView {
    fn from(record: &MatchRecord) -> Self {
        let mut view = Self::without_games(record);
        let games_of = |series: &Series| series.games.iter().map(GameView::from).collect();
        let mut own_series = own_series(record).into_iter();
        for bowler in &mut view.bowlers {
            bowler.games = Some(own_series.next().map_or(Vec::new(), games_of));
        }
        for series in record.all_series().filter(|_| record.format.is_shared()) {
            let is_its_row =
                |row: &&mut StandingView| row.result.bowler_numbers[0] == series.bowler;
            view.standings
                .iter_mut()
                .filter(is_its_row)
                .for_each(|row| row.games = games_of(series));
        }
        view
    }
}

/// Each bowler's own series, in the order of their numbers. A Baker or Scotch match has none.
fn own_series(record: &MatchRecord) -> Vec<&Series> {
    if record.format.is_shared() { Vec::new() } else { record.series_by_number() }
}
