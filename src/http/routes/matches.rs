use axum::{extract::State, http::StatusCode, response::Response};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::{
    error::Result,
    http::{
        Shared,
        reply::{resource::Resource, views::MatchView},
        request::{Cached, Id, Nothing, Write, not_cleared, patched},
    },
    matches::{GameCount, HandicapFormula, MatchRecord, NewBowler, PointValues, Points},
    record::{Record, Target},
    scoring::Rules,
    values::{Name, RetryKeys, Time},
};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({
    "name": "Lanes 7 and 8", "game_count": 3, "handicap_formula": {"basis": 220, "percent": 90},
    "bowlers": [{"name": "Ana", "team": "Pin Pals", "average": 150}, {"name": "Bo", "team": "Splitters", "handicap": 40}],
})))]
pub(super) struct NewMatch {
    name: Option<Name>,
    rules: Option<Rules>,
    /// Now, unless given.
    started_at: Option<Time>,
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 12, default = 1)]
    game_count: Option<GameCount>,
    handicap_formula: Option<HandicapFormula>,
    point_values: Option<PointChanges>,
    /// In lineup order.
    #[schema(min_items = 1, max_items = 24)]
    bowlers: Vec<NewBowler>,
}

/// Points for each game and for the series. Each is 1 until it is set, and null puts it back.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct PointChanges {
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 1000)]
    #[serde(default, deserialize_with = "patched")]
    game: Option<Option<Points>>,
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 1000)]
    #[serde(default, deserialize_with = "patched")]
    series: Option<Option<Points>>,
}

fn point_values(changes: Option<PointChanges>, old: PointValues) -> PointValues {
    let usual = PointValues::default();
    changes.map_or(usual, |new| PointValues {
        game: new.game.map_or(old.game, |points| points.unwrap_or(usual.game)),
        series: new.series.map_or(old.series, |points| points.unwrap_or(usual.series)),
    })
}

/// Create a match
#[utoipa::path(post, path = "/matches", tag = "matches", request_body = NewMatch, responses(
    (status = 201, description = "The new match.", body = MatchView),
    (status = 200, description = "A repeated key: the match that it created.", body = MatchView),
))]
pub(super) async fn create_match(
    State(app): Shared,
    Write(new, conditions): Write<NewMatch>,
) -> Result<Response> {
    let record = MatchRecord {
        id: conditions.new_id()?,
        name: new.name,
        started_at: new.started_at.unwrap_or_else(Time::now),
        version: 1,
        rules: new.rules.unwrap_or_default(),
        handicap_formula: new.handicap_formula,
        point_values: point_values(new.point_values, PointValues::default()),
        bowlers: Vec::new(),
        retry_keys: RetryKeys::default(),
    };
    let record = record.with_lineup(new.bowlers, new.game_count.map_or(1, |count| count.0))?;
    app.create(Record::Match(record), conditions).await
}

/// Read a match
#[utoipa::path(get, path = "/matches/{id}", tag = "matches", responses(
    (status = 200, description = "The match.", body = MatchView),
    (status = 304, description = "It has not changed."),
))]
pub(super) async fn get_match(State(app): Shared, Id(id): Id, cached: Cached) -> Result<Response> {
    app.store.get_match(id).await?.read(&cached)
}

/// Draw a match's score sheet
#[utoipa::path(get, path = "/matches/{id}/sheet", tag = "matches", responses(
    (status = 200, description = "The sheet and standings, in plain text.", body = String),
    (status = 304, description = "It has not changed."),
))]
pub(super) async fn get_match_sheet(
    State(app): Shared,
    Id(id): Id,
    cached: Cached,
) -> Result<Response> {
    app.store.get_match(id).await?.read_sheet(&cached)
}

/// An omitted field is kept, and null clears one.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"game_count": 4})))]
pub(super) struct MatchChanges {
    #[serde(default, deserialize_with = "patched")]
    name: Option<Option<Name>>,
    #[serde(default, deserialize_with = "patched")]
    handicap_formula: Option<Option<HandicapFormula>>,
    #[serde(default, deserialize_with = "patched")]
    point_values: Option<Option<PointChanges>>,
    /// One more game reopens the match. Only games without balls can be dropped.
    #[serde(default, deserialize_with = "not_cleared")]
    #[schema(value_type = u8, minimum = 1, maximum = 12)]
    game_count: Option<GameCount>,
}

/// Change a match's settings
#[utoipa::path(patch, path = "/matches/{id}", tag = "matches", request_body = MatchChanges, responses(
    (status = 200, description = "The match, rescored.", body = MatchView),
))]
pub(super) async fn update_match(
    State(app): Shared,
    Id(id): Id,
    Write(changes, conditions): Write<MatchChanges>,
) -> Result<Response> {
    app.change_match(id, conditions, move |record| {
        record.name = changes.name.unwrap_or(record.name.take());
        record.handicap_formula = changes.handicap_formula.unwrap_or(record.handicap_formula);
        if let Some(values) = changes.point_values {
            record.point_values = point_values(values, record.point_values);
        }
        if let Some(count) = changes.game_count {
            record.set_game_count(count.0)?;
        }
        record
            .bowlers
            .iter()
            .try_for_each(|bowler| record.check_handicap(bowler, "handicap_formula"))
    })
    .await
}

/// Delete a match and its games
#[utoipa::path(delete, path = "/matches/{id}", tag = "matches", responses(
    (status = 204, description = "It is gone."),
))]
pub(super) async fn delete_match(
    State(app): Shared,
    Id(id): Id,
    Write(Nothing {}, conditions): Write<Nothing>,
) -> Result<StatusCode> {
    app.delete(Target::Match(id), conditions).await
}
