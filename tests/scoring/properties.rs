use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use tenpin::scoring::{Ball, Game, Rules};

use crate::naive;

pub fn seeded() -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(300);
    ProptestConfig { cases: 2000, rng_seed, failure_persistence: None, ..Default::default() }
}

/// Legal games of any length, rich in strikes and spares.
fn games() -> impl Strategy<Value = Vec<u8>> {
    vec(0..16u8, 0..26).prop_map(|wishes| naive::legal(&wishes))
}

fn bowl(pins: &[u8]) -> Game {
    Game::from_balls(Rules::Standard, pins.iter().copied().map(Ball::pins)).unwrap()
}

fn frames(game: &Game) -> Vec<Vec<u8>> {
    let board = game.scoreboard();
    board
        .frames()
        .iter()
        .map(|frame| frame.rolls().iter().map(|roll| roll.pins).collect())
        .collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn scores_agree_with_the_naive_scorer(pins in games()) {
        let (game, totals) = (bowl(&pins), naive::totals(&pins));
        let board = game.scoreboard();
        let best = naive::totals(&naive::legal(&[pins.as_slice(), &[10; 21]].concat()));
        prop_assert_eq!((game.score(), board.score, board.max_score), (totals[9], totals[9], best[9]));
        for (index, frame) in board.frames().iter().enumerate() {
            // A total is final exactly when the best and the worst finish agree on it.
            prop_assert_eq!(frame.total, (totals[index] == best[index]).then_some(totals[index]));
        }
    }

    #[test]
    fn it_accepts_exactly_the_legal_balls(pins in games(), ball in 0..12u8) {
        let mut game = bowl(&pins);
        let standing = naive::standing(&pins);
        prop_assert_eq!(game.next().map(|next| next.pins_standing), standing);
        let accepted = game.roll(Ball::pins(ball)).is_ok();
        prop_assert_eq!(accepted, Some(ball) <= standing);
        if accepted {
            prop_assert_eq!(game.undo().map(|roll| roll.pins()), Some(ball));
        }
        prop_assert_eq!(game, bowl(&pins));
    }

    #[test]
    fn replacing_a_frame_moves_no_other(pins in games(), number in 1..=10u8, new in vec(0..=10u8, 0..4)) {
        let mut game = bowl(&pins);
        let mut expected = frames(&game);
        let balls: Vec<_> = new.iter().copied().map(Ball::pins).collect();
        if game.replace_frame(number, &balls).is_ok() {
            expected[usize::from(number) - 1] = new;
            expected.retain(|frame| !frame.is_empty());
        }
        prop_assert_eq!(frames(&game), expected);
    }
}
