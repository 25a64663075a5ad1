//! Replacing several of a match's games with one request.

use axum::{extract::State, response::Response};
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    batches::{MAX_ITEMS, check_version, in_item},
    rolls::WholeGame,
};
use crate::{
    error::{Error, Result},
    http::{
        Shared,
        reply::match_view::MatchView,
        request::{DryRun, Id, Write},
    },
    matches::MatchRecord,
    store::Transaction,
    values::{BowlerNumber, check_count},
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
    /// It may be left out to correct only `thrown_by`.
    #[schema(nullable = false)]
    scores: Option<WholeGame>,
    /// In a Baker or Scotch match, the number of the bowler who threw each ball.
    #[schema(value_type = Option<Vec<u32>>, max_items = 21)]
    thrown_by: Option<Vec<BowlerNumber>>,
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
    check_count("games", sent.games.len(), MAX_ITEMS)?;
    let read = |item: GameReplacement| {
        if item.scores.is_none() && item.thrown_by.is_none() {
            return Err(Error::invalid("scores", "Send the game's `scores`."));
        }
        let scores = item.scores.map(WholeGame::read).transpose();
        Ok((item.id, item.version, scores.map_err(|error| error.within("scores"))?, item.thrown_by))
    };
    let items = sent.games.into_iter().enumerate();
    let replacements = items
        .map(|(index, item)| read(item).map_err(in_item("games", index)))
        .collect::<Result<Vec<_>>>()?;
    let replace_all = move |_: &Transaction, record: &mut MatchRecord| {
        // One of these scores may reopen a best of, whose later games the request also gives.
        record.reopen_unneeded_games();
        for (index, (game_id, version, scores, thrown_by)) in replacements.iter().enumerate() {
            let mut replace = || {
                let not_in_match = |_| Error::invalid("id", "That game is not in this match.");
                let game = record.game_mut(*game_id).map_err(not_in_match)?;
                let before = game.play.clone();
                scores.iter().try_for_each(|scores| game.replace(scores))?;
                check_version(game, version.filter(|_| game.play != before))?;
                thrown_by.iter().try_for_each(|numbers| record.set_throwers(*game_id, numbers))
            };
            replace().map_err(in_item("games", index))?;
        }
        Ok(())
    };
    app.change_match(id, headers, replace_all).await
}
