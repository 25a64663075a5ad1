//! Compares the scorer with the independent one in `naive.rs`, on random games.

use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};
use tenpin::scoring::{Ball, Game};

use crate::naive::{Next, Rules};

pub fn seeded() -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(300);
    ProptestConfig { cases: 2000, rng_seed, failure_persistence: None, ..Default::default() }
}

/// Turns any numbers into a legal game, by capping each at the number of pins standing.
fn legal_game(rules: Rules, counts: &[u8]) -> Vec<u8> {
    let mut pins = Vec::new();
    for &count in counts {
        pins.extend(rules.next(&pins).map(|next| count.min(next.standing)));
    }
    pins
}

/// Legal games of any length and rules, rich in strikes and spares.
fn games() -> impl Strategy<Value = (Rules, Vec<u8>)> {
    (select(Rules::all()), vec(0..16u8, 0..26))
        .prop_map(|(rules, counts)| (rules, legal_game(rules, &counts)))
}

/// Balls that may or may not make a frame.
fn new_frames() -> impl Strategy<Value = Vec<u8>> {
    vec(prop_oneof![3 => 0..=10u8, 1 => 9..=11u8], 0..5)
}

fn bowl(rules: Rules, pins: &[u8]) -> Game {
    let named = serde_json::from_value(rules.name.into()).unwrap();
    let mut game = Game::with_frame_count(named, rules.frame_count as u8).unwrap();
    pins.iter().for_each(|&pins| game.roll(Ball::pins(pins)).unwrap());
    game
}

fn frames(game: &Game) -> Vec<Vec<u8>> {
    let board = game.scoreboard();
    board
        .frames()
        .iter()
        .map(|frame| frame.rolls().iter().map(|roll| roll.pins).collect())
        .collect()
}

/// Whether a frame may be replaced: it must have a ball, no ball may exceed the pins standing, and
/// only the latest frame may be left unfinished.
fn may_replace(rules: Rules, frames: &[Vec<u8>], number: usize, balls: &[u8]) -> bool {
    let frames_begun =
        frames.iter().rposition(|balls| !balls.is_empty()).map_or(0, |last| last + 1);
    let finds_pins = |index: usize| Some(balls[index]) <= rules.standing(number, &balls[..index]);
    (1..=frames_begun).contains(&number)
        && !rules.is_free(number)
        && (0..balls.len()).all(finds_pins)
        && (number == frames_begun || rules.standing(number, balls).is_none())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 15_000, ..seeded() })]

    #[test]
    fn scores_agree_with_the_naive_scorer((rules, pins) in games()) {
        let (game, totals) = (bowl(rules, &pins), rules.totals(&pins));
        let board = game.scoreboard();
        let best_game = legal_game(rules, &[pins.as_slice(), &[10; 21]].concat());
        let (best, score) = (rules.totals(&best_game), rules.score(&pins));
        prop_assert_eq!((game.score(), board.score, board.max_score), (score, score, rules.score(&best_game)));
        prop_assert_eq!(frames(&game), rules.frames(&pins));
        for (index, frame) in board.frames().iter().enumerate() {
            // A total is final exactly when the best and the worst finish agree on it.
            prop_assert_eq!(frame.total, (totals[index] == best[index]).then_some(totals[index]));
        }
    }

    #[test]
    fn it_accepts_exactly_the_legal_balls((rules, pins) in games(), ball in 0..12u8) {
        let mut game = bowl(rules, &pins);
        let next = game.next().map(|next| Next {
            frame: next.frame.into(),
            ball: next.ball.into(),
            standing: next.pins_standing,
        });
        prop_assert_eq!(next, rules.next(&pins));
        let accepted = game.roll(Ball::pins(ball)).is_ok();
        prop_assert_eq!(accepted, next.is_some_and(|next| ball <= next.standing));
        if accepted {
            prop_assert_eq!(game.undo().map(|roll| roll.pins()), Some(ball));
        }
        prop_assert_eq!(game, bowl(rules, &pins));
    }

    #[test]
    fn it_replaces_exactly_the_legal_frames_and_moves_no_other(
        (rules, pins) in games(),
        number in 0..=11u8,
        new in new_frames(),
    ) {
        let (mut game, mut expected) = (bowl(rules, &pins), rules.frames(&pins));
        let balls: Vec<_> = new.iter().copied().map(Ball::pins).collect();
        let accepted = game.replace_frame(number, &balls).is_ok();
        prop_assert_eq!(accepted, may_replace(rules, &expected, number.into(), &new));
        if accepted {
            expected[usize::from(number) - 1] = new;
            let had_balls = expected.iter().rposition(|frame| !frame.is_empty());
            expected.truncate(had_balls.map_or(0, |last| last + 1));
            let is_over = |frame: &Vec<u8>| rules.standing(expected.len(), frame).is_none();
            if rules.is_free(expected.len() + 1) && expected.last().is_some_and(is_over) {
                expected.push(Vec::new());
            }
        }
        prop_assert_eq!(&game, &bowl(rules, &expected.concat()));
        prop_assert_eq!(frames(&game), expected);
    }
}
