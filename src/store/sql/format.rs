//! The JSON in a row's `body`. Users' databases hold it, so every later release must read it:
//! add a field with a default, and never rename or drop one.

use std::collections::HashMap;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;
use uuid::Uuid;

use crate::{
    games::GameRecord,
    matches::{Average, Bowler, Handicap, HandicapFormula, MatchRecord, PointValues, Points},
    scoring::{Game, Rules, balls_from_json, rolls_json},
    values::{Name, Retry, RetryKeys, Time},
};

type Result<T> = sqlx::Result<T>;

#[derive(Serialize, Deserialize)]
struct StoredGame {
    id: Uuid,
    bowler: Option<Name>,
    started_at: Time,
    match_id: Option<Uuid>,
    seed: Option<u64>,
    version: u32,
    absent: bool,
    rules: Rules,
    rolls: Box<RawValue>,
    retry_keys: Vec<(u64, u64)>,
}

#[derive(Serialize, Deserialize)]
struct StoredMatch {
    id: Uuid,
    name: Option<Name>,
    started_at: Time,
    version: u32,
    rules: Rules,
    handicap_formula: Option<HandicapFormula>,
    game_points: Points,
    series_points: Points,
    bowlers: Vec<StoredBowler>,
    retry_keys: Vec<(u64, u64)>,
}

#[derive(Serialize, Deserialize)]
struct StoredBowler {
    name: Name,
    team: Option<Name>,
    average: Option<Average>,
    handicap: Option<Handicap>,
    games: Vec<Uuid>,
}

pub(super) fn write_game(record: &GameRecord) -> Result<String> {
    let GameRecord { id, bowler, started_at, match_id, seed, version, absent, game, retry_keys } =
        record.clone();
    let rolls = RawValue::from_string(rolls_json(game.rolls())).map_err(sqlx::Error::decode)?;
    let (rules, retry_keys) = (game.rules(), write_keys(&retry_keys));
    write(&StoredGame {
        id,
        bowler,
        started_at,
        match_id,
        seed,
        version,
        absent,
        rules,
        rolls,
        retry_keys,
    })
}

pub(super) fn read_game(body: &str) -> Result<GameRecord> {
    let StoredGame {
        id,
        bowler,
        started_at,
        match_id,
        seed,
        version,
        absent,
        rules,
        rolls,
        retry_keys,
    } = read(body)?;
    let balls = balls_from_json(rolls.get()).ok_or_else(|| damaged(id, "its rolls are no list"))?;
    let game = Game::from_balls(rules, balls).map_err(|cause| damaged(id, cause))?;
    let retry_keys = read_keys(retry_keys);
    Ok(GameRecord { id, bowler, started_at, match_id, seed, version, absent, game, retry_keys })
}

pub(super) fn write_match(record: &MatchRecord) -> Result<String> {
    let bowler = |bowler: &Bowler| StoredBowler {
        name: bowler.name.clone(),
        team: bowler.team.clone(),
        average: bowler.average,
        handicap: bowler.handicap,
        games: bowler.games.iter().map(|game| game.id).collect(),
    };
    write(&StoredMatch {
        id: record.id,
        name: record.name.clone(),
        started_at: record.started_at,
        version: record.version,
        rules: record.rules,
        handicap_formula: record.handicap_formula,
        game_points: record.point_values.game,
        series_points: record.point_values.series,
        bowlers: record.bowlers.iter().map(bowler).collect(),
        retry_keys: write_keys(&record.retry_keys),
    })
}

/// Takes the match's own games out of `games`.
pub(super) fn read_match(body: &str, games: &mut HashMap<Uuid, GameRecord>) -> Result<MatchRecord> {
    let stored: StoredMatch = read(body)?;
    let bowlers = stored.bowlers.into_iter().map(
        |StoredBowler { name, team, average, handicap, games: ids }| {
            let games = ids
                .iter()
                .map(|id| games.remove(id).ok_or_else(|| damaged(stored.id, "a game is missing")));
            Ok(Bowler { name, team, average, handicap, games: games.collect::<Result<_>>()? })
        },
    );
    Ok(MatchRecord {
        id: stored.id,
        name: stored.name,
        started_at: stored.started_at,
        version: stored.version,
        rules: stored.rules,
        handicap_formula: stored.handicap_formula,
        point_values: PointValues { game: stored.game_points, series: stored.series_points },
        bowlers: bowlers.collect::<Result<_>>()?,
        retry_keys: read_keys(stored.retry_keys),
    })
}

fn write_keys(keys: &RetryKeys) -> Vec<(u64, u64)> {
    keys.as_slice().iter().map(|retry| (retry.key, retry.request)).collect()
}

fn read_keys(pairs: Vec<(u64, u64)>) -> RetryKeys {
    let mut keys = RetryKeys::default();
    keys.extend(pairs.into_iter().map(|(key, request)| Retry { key, request }));
    keys
}

fn write(stored: &impl Serialize) -> Result<String> {
    serde_json::to_string(stored).map_err(sqlx::Error::decode)
}

fn read<T: DeserializeOwned>(body: &str) -> Result<T> {
    serde_json::from_str(body).map_err(sqlx::Error::decode)
}

fn damaged(id: Uuid, cause: impl std::fmt::Display) -> sqlx::Error {
    sqlx::Error::Decode(format!("the record {id} is damaged: {cause}").into())
}
