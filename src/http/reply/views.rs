//! Games, matches and lanes as JSON.

use std::num::NonZeroU32;

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::visit::LaneVisit;
use crate::{
    games::{GameRecord, Presence},
    lanes::{Debounce, LaneName, LaneState, LaneUp},
    leagues::{Effects, week_of},
    matches::{
        Average, ExtraBowler, Handicap, LastBall, MatchRecord, Points, Settings, Standing,
        Standings, Totals, Up,
    },
    scoring::{Rules, Scoreboard, Status},
    values::{
        BowlerNumber, CompetitionId, Date, Decimal, GameNumber, MemberNumber, Name, Tags,
        TeamNumber, Time, WeekNumber,
    },
};

/// A game and its scoreboard.
#[derive(Serialize, ToSchema)]
#[schema(as = Game, examples(example_game))]
pub(crate) struct GameView {
    id: Uuid,
    #[schema(required)]
    bowler: Option<Name>,
    /// True for a guest's game, which is in nobody's history. It is left out otherwise.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    guest: bool,
    /// True if it was bowled with bumpers, which keeps it out of statistics. It is left out otherwise.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    bumpers: bool,
    started_at: Time,
    /// The day that an imported file gave, if it gave no time. Show it in place of the day of
    /// `started_at`, which depends on the time zone. It is left out otherwise.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    plain_date: Option<Date>,
    /// The match that the game is part of.
    #[schema(required)]
    match_id: Option<Uuid>,
    #[schema(required)]
    league_id: Option<Uuid>,
    /// Its place in its match, or in a series.
    #[schema(required, value_type = Option<u32>)]
    game_number: Option<NonZeroU32>,
    /// Its own tags, together with its match's. Where both have a key, its own value is shown.
    tags: Tags,
    /// Set on simulated games only.
    #[schema(required)]
    seed: Option<u64>,
    /// 1 when created, and one more with each change.
    version: u32,
    /// True if only its `score` is known, so it has no frames.
    total_only: bool,
    #[serde(flatten)]
    board: Scoreboard,
}

impl From<&GameRecord> for GameView {
    fn from(record: &GameRecord) -> Self {
        let &GameRecord { id, started_at, match_id, seed, version, .. } = record;
        Self {
            id,
            bowler: record.bowler.clone(),
            guest: record.is_guest,
            bumpers: record.has_bumpers,
            plain_date: record.plain_date,
            started_at,
            match_id,
            league_id: record.competition.and_then(CompetitionId::league_id),
            game_number: record.number,
            tags: record.shown_tags(),
            seed,
            version,
            total_only: record.play.balls().is_none(),
            board: record.scoreboard(),
        }
    }
}

fn example_game() -> Option<GameView> {
    use crate::scoring::{Ball, Game, Rules};
    let game = Game::from_balls(Rules::Standard, [10, 7, 3, 10, 9].map(Ball::pins)).ok()?;
    let id = uuid::uuid!("0b9f4c1e-52d7-4a36-8e0a-7d3c91f5b2a4");
    let record =
        GameRecord::new(id, "Ana".parse().ok(), "2026-03-01T19:04:05.120Z".parse().ok()?, game);
    Some(GameView::from(&record))
}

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
    /// Rises with each change to the match or to any of its games, but not when its league updates
    /// its settings, names or averages.
    version: u32,
    rules: Rules,
    /// How many frames each game has.
    frame_count: u8,
    status: Status,
    game_count: usize,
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
    standings: Vec<Standing>,
    /// Members who bowled in a league's match without a seat. It is left out if there are none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    extras: Vec<ExtraView>,
    /// This is present only in the dry run of a league's recap.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Effects, required = false)]
    pub effects: Option<Box<Effects>>,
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
    /// Null outside a league, and for a vacancy.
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
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required)]
    games: Vec<GameView>,
    #[serde(flatten)]
    pins: Totals,
}

impl MatchView {
    pub(crate) fn without_games(record: &MatchRecord) -> Self {
        let Standings { sides, positions, bowler_points } = Standings::of(record);
        let bowlers = record.series_by_number().into_iter().map(|series| {
            let number = series.bowler;
            let bowler = record.bowler(number);
            BowlerView {
                number,
                name: bowler.name.clone(),
                team: bowler.team.clone(),
                average: bowler.average,
                handicap: bowler.handicap,
                absent_games: series.game_numbers(Presence::Absent),
                skipped_games: series.game_numbers(Presence::Skipped),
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
                effective_average: record.average(series),
                effective_handicap: record.handicap(series),
                games: Vec::new(),
                pins: record.totals(std::slice::from_ref(series)),
            }
        });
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
            week: record.owner.as_ref().map(week_of),
            version: record.version,
            rules: record.game_type.rules,
            frame_count: record.game_type.frame_count,
            status: record.status(),
            game_count: record.game_count(),
            settings: record.settings,
            ended: record.has_ended,
            bowling_order: record.bowling_order().into_iter().map(|series| series.bowler).collect(),
            last_ball: record.last_ball(),
            up: record.up(),
            bowlers: bowlers.collect(),
            standings: sides,
            extras: extras.collect(),
            effects: None,
        }
    }
}

impl From<&MatchRecord> for MatchView {
    fn from(record: &MatchRecord) -> Self {
        let mut view = Self::without_games(record);
        for series in record.all_series() {
            view.bowlers[series.bowler].games = series.games.iter().map(GameView::from).collect();
        }
        view
    }
}

/// A lane, and the match that is on it.
#[derive(Serialize, ToSchema)]
#[schema(as = Lane)]
pub(crate) struct LaneView {
    /// Anyone who has it may watch the lane.
    id: Uuid,
    name: LaneName,
    /// Rises with each change to the lane, and each ball that comes through it.
    version: u32,
    #[schema(required)]
    match_id: Option<Uuid>,
    #[schema(required)]
    team: Option<Name>,
    cross_lane: bool,
    #[schema(value_type = f64)]
    debounce_seconds: Debounce,
    /// It is out of service.
    closed: bool,
    /// False if a token starts a match only during a visit that staff have opened.
    self_service: bool,
    /// True while a group is bowling here, so that an invitation starts nothing. A group that finished
    /// and then took a ball back does not count.
    in_use: bool,
    /// The visit that is under way. On the second lane of a pair, it is the first lane's.
    #[schema(required)]
    visit: Option<LaneVisit>,
    /// True if its token was revoked, and no new one has been handed out. Only lists have this.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    token_revoked: Option<bool>,
    /// Null if nobody is up on this lane.
    #[schema(required)]
    up: Option<LaneUp>,
    /// Left out of lists.
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<MatchView>)]
    current: Option<Option<MatchView>>,
}

impl LaneView {
    pub(crate) fn for_list(state: &LaneState) -> Self {
        let lane = &state.lane;
        Self {
            id: lane.id,
            name: lane.name.clone(),
            version: lane.version,
            match_id: lane.match_id,
            team: state.team(),
            cross_lane: lane.is_cross_lane,
            debounce_seconds: lane.debounce,
            closed: lane.is_closed,
            self_service: lane.is_self_service,
            in_use: state.is_in_use(),
            visit: state
                .visit
                .as_ref()
                .map(|visit| LaneVisit::of(visit, state.current_match.as_ref())),
            token_revoked: Some(lane.is_token_revoked),
            up: state.up(),
            current: None,
        }
    }
}

impl From<&LaneState> for LaneView {
    fn from(state: &LaneState) -> Self {
        Self {
            current: Some(state.current_match.as_ref().map(MatchView::from)),
            // Tokens come and go without changing the ETag, so a reply that has one cannot show this.
            token_revoked: None,
            ..Self::for_list(state)
        }
    }
}
