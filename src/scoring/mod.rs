//! The rules of ten-pin bowling, with no clock, network or storage.
//!
//! A [`Ball`] is what someone reports. [`Game::roll`] checks it and keeps it as a [`Roll`], so a
//! [`Game`] is always legal. A [`Scoreboard`] is derived from the rolls whenever it is asked for.
//!
//! ```
//! use tenpin::scoring::{Ball, Game, Rules};
//!
//! let mut game = Game::new(Rules::Standard);
//! for pins in [10, 7, 3, 10, 9] {
//!     game.roll(Ball::pins(pins))?;
//! }
//! let board = game.scoreboard();
//! assert_eq!((board.notation.as_str(), board.score), ("X 7/ X 9", 68));
//! assert_eq!(board.frames()[2].bonus_pending, 1);
//!
//! let refusal = game.roll(Ball::pins(5)).unwrap_err();
//! assert_eq!(refusal.code(), "too_many_pins");
//! # Ok::<(), tenpin::Error>(())
//! ```

mod ball;
mod fault;
mod game;
mod game_type;
#[cfg(feature = "server")]
mod listed_ball;
mod mark;
mod notation;
mod pins;
mod roll;
mod rules;
mod scoreboard;
mod state;

pub use ball::Ball;
pub use game::Game;
#[cfg(feature = "server")]
pub(crate) use game_type::FrameCount;
pub(crate) use game_type::GameType;
#[cfg(feature = "server")]
pub(crate) use listed_ball::{ListedBall, balls_from_json, rolls_json};
pub use mark::Mark;
pub(crate) use notation::{Ten, is_counts, is_marks, one_ball};
pub(crate) use pins::PinSet;
pub use roll::Roll;
pub use rules::Rules;
pub use scoreboard::{Frame, FrameKind, MarkedRoll, Scoreboard, Status};
pub use state::Next;
pub(crate) use state::{BallOutcome, State, Step};

/// Pins in a full rack.
pub(crate) const RACK: u8 = 10;
/// Frames in a game that is not a short one.
pub(crate) const FRAMES: u8 = 10;
/// The highest score under any rules.
pub(crate) const PERFECT: u16 = 300;
