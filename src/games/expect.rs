//! The `expect` field, by which a client says which ball it means. A request that arrives late is
//! then refused, and cannot score for the wrong frame or bowler.

use arrayvec::ArrayVec;
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    error::{Code, Result},
    scoring::Game,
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
#[derive(Clone, Default, PartialEq, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Expect {
    game_id: Option<Uuid>,
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 10)]
    frame: Option<Bounded<u8, 1, 10>>,
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 3)]
    ball: Option<Bounded<u8, 1, 3>>,
    /// The pins of each ball that the frame has before this request. It catches a correction that was
    /// made meanwhile, which leaves the frame and the ball's number the same.
    #[schema(value_type = Option<Vec<u32>>, max_items = 3)]
    frame_pins: Option<ArrayVec<Bounded<u8, 0, 10>, 3>>,
}

impl Expect {
    /// Refuses a request unless `frame` of the game has the balls that it expects.
    pub(super) fn check_frame(&self, game: &Game, frame: u8) -> Result<()> {
        let Some(expected) = &self.frame_pins else { return Ok(()) };
        let in_frame = game.throws().filter(|throw| throw.before.frame == frame);
        if in_frame.map(|throw| throw.roll.pins()).eq(expected.iter().map(|pins| pins.0)) {
            return Ok(());
        }
        let detail = format!("The score has moved on: frame {frame} has other balls now.");
        Err(Code::OutOfStep.because(detail).in_frame(frame))
    }
}

/// Refuses a request unless the ball that it expects is `actual`, the one that it would add or take back.
pub(crate) fn check_expected(expect: Option<&Expect>, actual: Option<BallPlace>) -> Result<()> {
    let Some(expect) = expect.filter(|expect| **expect != Expect::default()) else { return Ok(()) };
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
