//! The `expect` field, by which a client says which ball it means. A request that arrives late is
//! then refused, and cannot score for the wrong frame or bowler.

use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    error::{Code, Result},
    values::Bounded,
};

/// Identifies one ball of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BallPlace {
    pub game_id: Uuid,
    pub frame: u8,
    pub ball: u8,
}

/// The ball that the client means to add or take back. If it would be another, the reply is 409.
#[derive(Clone, Copy, Default, PartialEq, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Expect {
    game_id: Option<Uuid>,
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 10)]
    frame: Option<Bounded<u8, 1, 10>>,
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 3)]
    ball: Option<Bounded<u8, 1, 3>>,
}

/// Refuses a request unless the ball that it expects is `actual`, the one that it would add or take back.
pub(crate) fn check_expected(expect: Option<Expect>, actual: Option<BallPlace>) -> Result<()> {
    let Some(expect) = expect.filter(|expect| *expect != Expect::default()) else { return Ok(()) };
    let Some(BallPlace { game_id, frame, ball }) = actual else {
        return Err(Code::OutOfStep.because("The score has moved on, and has no such ball now."));
    };
    let is_same_game = expect.game_id.is_none_or(|id| id == game_id);
    if is_same_game
        && expect.frame.is_none_or(|expected| expected.0 == frame)
        && expect.ball.is_none_or(|expected| expected.0 == ball)
    {
        return Ok(());
    }
    let game = if is_same_game { "" } else { " of another game" };
    let detail = format!("The score has moved on: this would be frame {frame}, ball {ball}{game}.");
    let mut error = Code::OutOfStep.because(detail).in_frame(frame);
    error.place.ball = Some(ball);
    Err(error)
}
