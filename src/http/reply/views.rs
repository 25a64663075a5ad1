//! Games and matches as JSON.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    games::GameRecord,
    matches::{Average, Handicap, HandicapFormula, MatchRecord, PointValues, Standing, Totals, Up},
    scoring::{Rules, Scoreboard, Status},
    values::{Name, Time},
};

/// A game and its scoreboard.
#[derive(Serialize, ToSchema)]
#[schema(as = Game, examples(example_game))]
pub(crate) struct GameView {
    id: Uuid,
    #[schema(required)]
    bowler: Option<Name>,
    started_at: Time,
    /// The match that the game is part of.
    #[schema(required)]
    match_id: Option<Uuid>,
    /// Set on simulated games only.
    #[schema(required)]
    seed: Option<u64>,
    /// 1 when created, and one more with each change.
    version: u32,
    #[serde(flatten)]
    board: Scoreboard,
}

impl From<&GameRecord> for GameView {
    fn from(record: &GameRecord) -> Self {
        let &GameRecord { id, started_at, match_id, seed, version, .. } = record;
        let (bowler, board) = (record.bowler.clone(), record.scoreboard());
        Self { id, bowler, started_at, match_id, seed, version, board }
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
    /// Rises with each change to the match or to any of its games.
    version: u32,
    rules: Rules,
    status: Status,
    game_count: usize,
    #[schema(required)]
    handicap_formula: Option<HandicapFormula>,
    point_values: PointValues,
    /// Null once the match is complete.
    #[schema(required)]
    up: Option<Up>,
    bowlers: Vec<BowlerView>,
    /// Highest `total` first.
    standings: Vec<Standing>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = MatchBowler)]
struct BowlerView {
    /// The place in the lineup, from 1.
    number: usize,
    name: Name,
    #[schema(required)]
    team: Option<Name>,
    #[schema(required, value_type = Option<f64>)]
    average: Option<Average>,
    #[schema(required, value_type = Option<u16>)]
    handicap: Option<Handicap>,
    absent_games: Vec<usize>,
    /// The pins added to each of their games.
    effective_handicap: u16,
    /// Left out of lists.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    games: Vec<GameView>,
    #[serde(flatten)]
    pins: Totals,
}

impl MatchView {
    pub(crate) fn without_games(record: &MatchRecord) -> Self {
        let bowlers = record.bowlers.iter().enumerate().map(|(index, bowler)| BowlerView {
            number: index + 1,
            name: bowler.name.clone(),
            team: bowler.team.clone(),
            average: bowler.average,
            handicap: bowler.handicap,
            absent_games: (1..)
                .zip(&bowler.games)
                .filter(|(_, game)| game.absent)
                .map(|(number, _)| number)
                .collect(),
            effective_handicap: record.handicap(bowler),
            games: Vec::new(),
            pins: record.totals(&[index]),
        });
        Self {
            id: record.id,
            name: record.name.clone(),
            started_at: record.started_at,
            version: record.version,
            rules: record.rules,
            status: record.status(),
            game_count: record.game_count(),
            handicap_formula: record.handicap_formula,
            point_values: record.point_values,
            up: record.up(),
            bowlers: bowlers.collect(),
            standings: record.standings(),
        }
    }
}

impl From<&MatchRecord> for MatchView {
    fn from(record: &MatchRecord) -> Self {
        let mut view = Self::without_games(record);
        for (shown, bowler) in view.bowlers.iter_mut().zip(&record.bowlers) {
            shown.games = bowler.games.iter().map(GameView::from).collect();
        }
        view
    }
}
