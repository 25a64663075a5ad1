//! Lets a client say which ball it means, so that one sent late cannot land somewhere else.

use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    error::{Code, Result},
    values::Bounded,
};

/// Which ball of which game.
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

/// `actual` is the ball that the request would touch, if there is one.
pub(crate) fn check_step(expect: Option<Expect>, actual: Option<BallPlace>) -> Result<()> {
    let Some(expect) = expect.filter(|expect| *expect != Expect::default()) else { return Ok(()) };
    let Some(BallPlace { game_id, frame, ball }) = actual else {
        return Err(Code::OutOfStep.because("The score has moved on, and has no such ball now."));
    };
    let is_same_game = expect.game_id.is_none_or(|id| id == game_id);
    if is_same_game
        && expect.frame.is_none_or(|it| it.0 == frame)
        && expect.ball.is_none_or(|it| it.0 == ball)
    {
        return Ok(());
    }
    let game = if is_same_game { "" } else { " of another game" };
    let detail = format!("The score has moved on: this would be frame {frame}, ball {ball}{game}.");
    let mut error = Code::OutOfStep.because(detail).in_frame(frame);
    error.place.ball = Some(ball);
    Err(error)
}
