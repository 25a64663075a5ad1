//! Every released item of `tenpin::scoring` and `tenpin::Error`, with its signature written out,
//! so that a breaking change fails to compile. Nothing here needs the server.
//!
//! The traits of utoipa are left out, as the crate's docs say.

use std::{
    fmt::{Debug, Display},
    hash::Hash,
    panic::{RefUnwindSafe, UnwindSafe},
    str::FromStr,
};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{from_value, json};
use tenpin::{
    Error,
    scoring::{
        Ball, Frame, FrameKind, Game, Mark, MarkedRoll, Next, Roll, Rules, Scoreboard, Status,
    },
};

/// Compiles only if each of the types has the bounds.
macro_rules! assert_implements {
    ($($name:ty),+ => $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$name>();)+
        };
    };
}

assert_implements!(
    Ball, Error, Frame, FrameKind, Game, Mark, MarkedRoll, Next, Roll, Rules, Scoreboard, Status
    => Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static
);
assert_implements!(Ball, FrameKind, Mark, MarkedRoll, Next, Roll, Rules, Status => Copy);
assert_implements!(Game, Roll, Rules, Status => Hash);
assert_implements!(Ball, Rules => Default);
assert_implements!(Mark, Rules => Display);
assert_implements!(Frame, FrameKind, Mark, MarkedRoll, Next, Rules, Scoreboard, Status => Serialize);
assert_implements!(Ball, Mark, Rules, Status => DeserializeOwned);
assert_implements!(Ball => From<Roll>);
assert_implements!(Mark => FromStr<Err = String>);
assert_implements!(&'static str => From<Status> + for<'a> From<&'a Status>);
assert_implements!(Error => std::error::Error);

const _: fn(u8) -> Ball = Ball::pins;
const _: fn(Mark) -> Ball = Ball::mark;
const _: fn(&[u8]) -> Result<Ball, Error> = Ball::standing;
const _: fn(Ball) -> Ball = Ball::with_split;

const _: fn(Rules) -> Game = Game::new;
const _: fn(Rules, u8) -> Result<Game, Error> = Game::with_frame_count;
const _: fn(Rules, Vec<Ball>) -> Result<Game, Error> = Game::from_balls;
const _: fn(Rules, std::iter::Once<Ball>) -> Result<Game, Error> = Game::from_balls;
const _: fn(Rules, &str) -> Result<Game, Error> = Game::from_notation;
const _: fn(&Game) -> Rules = Game::rules;
const _: fn(&Game) -> &[Roll] = Game::rolls;
const _: fn(&Game) -> Option<Next> = Game::next;
const _: fn(&Game) -> u16 = Game::score;
const _: fn(&Game) -> Scoreboard = Game::scoreboard;
const _: fn(&mut Game, Ball) -> Result<(), Error> = Game::roll;
const _: fn(&mut Game) -> Option<Roll> = Game::undo;
const _: fn(&mut Game, u8, &[Ball]) -> Result<(), Error> = Game::replace_frame;

const _: fn(Roll) -> u8 = Roll::pins;
const _: fn(Roll) -> bool = Roll::is_foul;
const _: fn(Roll) -> bool = Roll::is_split;
const _: fn(Roll) -> Option<Vec<u8>> = Roll::standing;

const _: fn(&Scoreboard) -> &[Frame] = Scoreboard::frames;
const _: fn(&Frame) -> &[MarkedRoll] = Frame::rolls;
const _: fn(u8) -> Mark = Mark::Pins;

const _: fn(&Error) -> &'static str = Error::code;
const _: fn(&Error) -> Option<u8> = Error::frame;
const _: fn(&Error) -> Option<u8> = Error::ball;

#[test]
fn a_scoreboard_has_its_fields() {
    let board = Game::from_notation(Rules::Standard, "(8)/ F").unwrap().scoreboard();

    let Frame { number, kind, pins, bonus, bonus_pending, score, total, .. } = board.frames()[0];
    let so_far: (u8, FrameKind, u16, u16, u8) = (number, kind, pins, bonus, bonus_pending);
    assert_eq!(so_far, (1, FrameKind::Spare, 10, 0, 0));
    assert_eq!([score, total], [Some(10_u16); 2]);

    let MarkedRoll { pins, mark, foul, split, .. } = board.frames()[0].rolls()[0];
    let roll: (u8, Mark, bool, bool) = (pins, mark, foul, split);
    assert_eq!(roll, (8, Mark::Pins(8), false, true));

    let Scoreboard { rules, status, score, max_score, next, notation, .. } = board;
    let whole: (Rules, Status, u16, u16, String) = (rules, status, score, max_score, notation);
    assert_eq!(whole, (Rules::Standard, Status::InProgress, 10, 270, "(8)/ F".into()));

    let next: Option<Next> = next;
    let Next { frame, ball, pins_standing, .. } = next.unwrap();
    assert_eq!([frame, ball, pins_standing], [2_u8, 2, 10]);
}

#[test]
fn a_scoreboard_has_the_fields_for_short_games_and_free_frames() {
    let short = Game::with_frame_count(Rules::Standard, 5).unwrap().scoreboard();
    let length: (u8, u16) = (short.frame_count, short.max_score);
    assert_eq!(length, (5, 150));

    let board = Game::from_balls(Rules::ThreeSixNine, [Ball::pins(10); 3]).unwrap().scoreboard();
    let free: Vec<bool> = board.frames().iter().map(|frame| frame.free).collect();
    assert_eq!(free[..4], [false, false, true, false]);
}

#[test]
fn each_variant_keeps_its_spelling() {
    for (rules, name) in [
        (Rules::Standard, "standard"),
        (Rules::CurrentFrame, "current_frame"),
        (Rules::NinePinNoTap, "nine_pin_no_tap"),
        (Rules::EightPinNoTap, "eight_pin_no_tap"),
        (Rules::SevenPinNoTap, "seven_pin_no_tap"),
        (Rules::ThreeSixNine, "three_six_nine"),
    ] {
        assert_eq!((json!(rules), rules.to_string()), (json!(name), name.into()));
        assert_eq!(from_value::<Rules>(json!(name)).unwrap(), rules);
    }
    assert_eq!(Rules::default(), Rules::Standard);

    for (status, name) in [
        (Status::InProgress, "in_progress"),
        (Status::Complete, "complete"),
        (Status::Absent, "absent"),
        (Status::Skipped, "skipped"),
        (Status::Abandoned, "abandoned"),
    ] {
        assert_eq!((json!(status), <&str>::from(status)), (json!(name), name));
        assert_eq!(from_value::<Status>(json!(name)).unwrap(), status);
    }

    let kinds = [FrameKind::Strike, FrameKind::Spare, FrameKind::Open, FrameKind::InProgress];
    assert_eq!(json!(kinds), json!(["strike", "spare", "open", "in_progress"]));

    let marks = [Mark::Strike, Mark::Spare, Mark::Gutter, Mark::Miss, Mark::Foul, Mark::Pins(7)];
    for (mark, symbol) in marks.into_iter().zip(["X", "/", "G", "-", "F", "7"]) {
        assert_eq!((json!(mark), mark.to_string()), (json!(symbol), symbol.into()));
        assert_eq!((symbol.parse(), from_value(json!(symbol)).ok()), (Ok(mark), Some(mark)));
    }
}
