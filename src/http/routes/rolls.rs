//! Bowling a game, and correcting it.

use axum::{extract::State, response::Response};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::{
    error::{Code, Error, Result},
    games::{Expect, GameRecord, SentBalls, SentGame, Total},
    http::{
        Shared,
        reply::views::GameView,
        request::{GameBall, Id, Number, Write},
    },
    scoring::{FRAMES, ListedBall},
};

/// Post a ball
#[utoipa::path(post, path = "/games/{id}/rolls", tag = "games", request_body = GameBall, responses(
    (status = 200, description = "The game with that ball.", body = GameView),
))]
pub(super) async fn roll(
    State(app): Shared,
    Id(id): Id,
    Write(sent, headers): Write<GameBall>,
) -> Result<Response> {
    let ball = sent.ball()?;
    app.change(id, headers, move |record: &mut GameRecord| record.roll(ball, sent.expect.as_ref()))
        .await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Undo {
    pub expect: Option<Expect>,
}

/// Take back the last ball
#[utoipa::path(post, path = "/games/{id}/undo", tag = "games", request_body = Option<Undo>, responses(
    (status = 200, description = "The game without its last ball.", body = GameView),
))]
pub(super) async fn undo(
    State(app): Shared,
    Id(id): Id,
    Write(Undo { expect }, headers): Write<Undo>,
) -> Result<Response> {
    app.change(id, headers, move |record: &mut GameRecord| record.undo(expect.as_ref())).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"rolls": [7, 2]})))]
pub(super) struct NewFrame {
    rolls: Option<Vec<ListedBall>>,
    /// Marks or pin counts, in place of `rolls`.
    notation: Option<String>,
}

/// Replace a frame
///
/// No other frame moves. The frame must have begun, and its replacement must be whole unless it is
/// the last one begun, which `"rolls": []` clears. Changing the last frame can reopen the game. A free
/// strike cannot be replaced.
#[utoipa::path(
    put, path = "/games/{id}/frames/{n}", tag = "games", request_body = NewFrame,
    params(("n" = u8, Path, description = "The frame.", minimum = 1, maximum = 10)),
    responses((status = 200, description = "The game, rescored.", body = GameView)),
)]
pub(super) async fn replace_frame(
    State(app): Shared,
    Id(id): Id,
    Number(number): Number,
    Write(frame, headers): Write<NewFrame>,
) -> Result<Response> {
    if !(1..=FRAMES).contains(&number) {
        return Err(Code::NotFound.because(format!("Frames are numbered 1 to {FRAMES}.")));
    }
    if frame.rolls.is_none() && frame.notation.is_none() {
        return Err(Error::invalid("rolls", "Send the frame's `rolls` or `notation`."));
    }
    let balls = SentBalls::of(frame.rolls, frame.notation)?;
    app.change(id, headers, move |record: &mut GameRecord| record.replace_frame(number, &balls))
        .await
}

/// Send exactly one of `rolls`, `notation` and `score`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"score": 167})))]
pub(super) struct WholeGame {
    /// An empty list empties the game.
    rolls: Option<Vec<ListedBall>>,
    notation: Option<String>,
    /// For a game known only by its total.
    #[schema(value_type = Option<u16>, maximum = 300)]
    score: Option<Total>,
}

impl WholeGame {
    pub(super) fn read(self) -> Result<SentGame> {
        if self.rolls.is_none() && self.notation.is_none() && self.score.is_none() {
            return Err(Error::invalid("rolls", "Send the game's `rolls`, `notation` or `score`."));
        }
        SentGame::of(self.rolls, self.notation, self.score)
    }
}

/// Replace a whole game
#[utoipa::path(put, path = "/games/{id}/rolls", tag = "games", request_body = WholeGame, responses(
    (status = 200, description = "The game, rescored.", body = GameView),
))]
pub(super) async fn replace_game(
    State(app): Shared,
    Id(id): Id,
    Write(sent, headers): Write<WholeGame>,
) -> Result<Response> {
    let game = sent.read()?;
    app.change(id, headers, move |record: &mut GameRecord| record.replace(&game)).await
}
