//! Replacing several of a match's games with one request.

use axum::{extract::State, response::Response};
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    batches::{check_count, check_version, in_item},
    rolls::WholeGame,
};
use crate::{
    error::{Error, Result},
    http::{
        Shared,
        reply::views::MatchView,
        request::{DryRun, Id, Write},
    },
    matches::MatchRecord,
};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct MatchScores {
    #[schema(max_items = 300)]
    games: Vec<GameReplacement>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct GameReplacement {
    id: Uuid,
    /// Refuse unless the game still has this version, or has these scores already.
    version: Option<u32>,
    scores: WholeGame,
}

/// Replace several of a match's games
///
/// Either all of them are replaced or none is. The match's other games stay as they are.
#[utoipa::path(patch, path = "/matches/{id}/scores", tag = "matches", params(DryRun), request_body = MatchScores, responses(
    (status = 200, description = "The match, rescored.", body = MatchView),
))]
pub(super) async fn replace_games(
    State(app): Shared,
    Id(id): Id,
    Write(sent, headers): Write<MatchScores>,
) -> Result<Response> {
    check_count("games", sent.games.len())?;
    let read = |(index, item): (usize, GameReplacement)| {
        let scores =
            item.scores.read().map_err(|error| in_item("games", index)(error.within("scores")))?;
        Ok((item.id, item.version, scores))
    };
    let replacements = sent.games.into_iter().enumerate().map(read).collect::<Result<Vec<_>>>()?;
    let replace_all = move |record: &mut MatchRecord| {
        for (index, (game_id, version, scores)) in replacements.iter().enumerate() {
            let not_in_match = |_| Error::invalid("id", "That game is not in this match.");
            let replaced = record.game_mut(*game_id).map_err(not_in_match).and_then(|game| {
                let before = game.play.clone();
                game.replace(scores)?;
                check_version(game, version.filter(|_| game.play != before))
            });
            replaced.map_err(in_item("games", index))?;
        }
        Ok(())
    };
    app.change(id, headers, replace_all).await
}
