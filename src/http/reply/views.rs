//! Games and lanes as JSON.

use std::num::NonZeroU32;

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{match_view::MatchView, visit::LaneVisit};
use crate::{
    games::GameRecord,
    lanes::{Debounce, LaneName, LaneState, LaneUp},
    scoring::Scoreboard,
    values::{BowlerNumber, CompetitionId, Date, Name, Tags, Time},
};

/// A game and its scoreboard.
#[derive(Serialize, ToSchema)]
#[schema(as = Game, examples(example_game))]
pub(crate) struct GameView {
    pub(super) id: Uuid,
    #[schema(required)]
    pub(super) bowler: Option<Name>,
    /// True for a guest's game, which is in nobody's history. It is left out otherwise.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    pub(super) guest: bool,
    /// True if it was bowled with bumpers, which keeps it out of statistics. It is left out otherwise.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    pub(super) bumpers: bool,
    pub(super) started_at: Time,
    /// The day that an imported file gave, if it gave no time. Show it in place of the day of
    /// `started_at`, which depends on the time zone. It is left out otherwise.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub(super) plain_date: Option<Date>,
    /// The match that the game is part of.
    #[schema(required)]
    pub(super) match_id: Option<Uuid>,
    #[schema(required)]
    pub(super) league_id: Option<Uuid>,
    /// It is left out of a game that is in no tournament.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub(super) tournament_id: Option<Uuid>,
    /// Its place in its match, or in a series.
    #[schema(required, value_type = Option<u32>)]
    pub(super) game_number: Option<NonZeroU32>,
    /// Its own tags, together with its match's. Where both have a key, its own value is shown.
    pub(super) tags: Tags,
    /// Set on simulated games only.
    #[schema(required)]
    pub(super) seed: Option<u64>,
    /// 1 when created, and one more with each change.
    pub(super) version: u32,
    /// True if only its `score` is known, so it has no frames.
    pub(super) total_only: bool,
    /// In a Baker or Scotch game, the number of the bowler who threw each ball. It is left out otherwise,
    /// and while there are no balls.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false, value_type = Vec<usize>)]
    pub(super) thrown_by: Vec<BowlerNumber>,
    #[serde(flatten)]
    pub(super) board: Scoreboard,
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
            tournament_id: record.competition.and_then(CompetitionId::tournament_id),
            game_number: record.number,
            tags: record.shown_tags(),
            seed,
            version,
            total_only: record.play.balls().is_none(),
            thrown_by: record.throwers.iter().map(|&(_, bowler)| bowler).collect(),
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
