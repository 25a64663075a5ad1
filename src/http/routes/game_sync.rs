//! Storing a whole game under an id that the client chose, as an app that works offline does.

use axum::{extract::State, response::Response};

use super::games::NewGame;
use crate::{
    error::{Code, Result},
    games::GameRecord,
    http::{
        Shared,
        reply::{resource::Resource, views::GameView},
        request::{Id, Write},
        writes::{Writable, created_by, edit_as},
    },
    values::Time,
};

/// Create or replace a game under your own id
///
/// An app that works offline makes up a UUID for each game, and can then send the game as often as it
/// needs to. `If-None-Match: *` only creates, and `If-Match` only replaces. A replaced game keeps its
/// `started_at` if that is left out. A game that is part of a match cannot be replaced here.
#[utoipa::path(
    put, path = "/games/{id}", tag = "games", request_body = NewGame,
    params(("If-None-Match" = Option<String>, Header, nullable = false, description = "With `*`, refuse if the game exists.")),
    responses(
        (status = 201, description = "The new game.", body = GameView),
        (status = 200, description = "The game, replaced.", body = GameView),
    ),
)]
pub(super) async fn put_game(
    State(app): Shared,
    Id(id): Id,
    Write(new, headers): Write<NewGame>,
) -> Result<Response> {
    let has_start = new.started_at.is_some();
    let sent = new.into_record(id, Time::now())?;
    let prefers_minimal = headers.prefers_minimal;
    let putting = app.store.change(move |tx| {
        let bowler = headers.bowler(tx)?;
        let Some(old) = tx.find::<GameRecord>(id)? else {
            headers.preconditions.check_absent()?;
            let game = created_by(bowler.as_ref(), sent.clone())?;
            tx.put(game.clone());
            return Ok((game, true));
        };
        let mut game = old.clone();
        edit_as(bowler.as_ref(), &mut game, |game| {
            headers.preconditions.check_change(&game.etag())?;
            replace_with(game, &sent, has_start)
        })?;
        Ok((tx.replace(&old, game), false))
    });
    let (game, is_new) = putting.await?;
    game.reply_to_creation(game.location(), is_new, prefers_minimal)
}

fn replace_with(game: &mut GameRecord, sent: &GameRecord, has_start: bool) -> Result<()> {
    if game.match_id.is_some() {
        return Err(Code::InMatch
            .because("The game is part of a match. PUT /games/{id}/rolls replaces its scores."));
    }
    if game.play != sent.play {
        game.play = sent.play.clone();
        game.seed = None;
    }
    if has_start {
        game.started_at = sent.started_at;
    }
    game.bowler.clone_from(&sent.bowler);
    game.number = sent.number;
    game.tags.clone_from(&sent.tags);
    Ok(())
}
