//! Reading and writing scoresheet notation, such as `X 7/ 9-`.

use proptest::{collection::vec, prelude::*, sample::select};
use tenpin::scoring::{Ball, Game, Mark, Roll, Rules};

use crate::properties::seeded;

const RULES: &[Rules] = &[Rules::Standard, Rules::CurrentFrame, Rules::NinePinNoTap];
const GAME: &str = "10 7 3 9 0 10 0 8 8 2 0 6 10 10 10 8 1";

/// Text, the pins that it means, and their score.
const READ: &[(&str, &str, u16)] = &[
    ("X 7/ 9- X G8 8/ G6 X X X81", GAME, 167),
    ("X7/9-X-88/-6XXX81", GAME, 167),
    ("x 7/ 9- x -8 8/ -6 x x x81", GAME, 167),
    ("X|7/|9-|X|-8|8/|-6|X|X|X||81", GAME, 167),
    ("X, 7/, 9-, X, -8, 8/, -6, X, X, X81", GAME, 167),
    ("X_ 7/ 9- _X 08 8/ 06 X_ X_ X81", GAME, 167),
    ("| X | 7|/ | 9|- | X | -|8 | 8|/ | -|6 | X | X | X|8|1 |", GAME, 167),
    ("× 7\\ 9– × –8 8\\ –6 × × ×81", GAME, 167),
    ("10 7 3 9 0 10 0 8 8 2 0 6 10 10 10 8 1", GAME, 167),
    ("[10],[7,3],[9,0],[10],[0,8],[8,2],[0,6],[10],[10],[10,8,1]", GAME, 167),
    ("10 7-3 9-0 10 0-8 8-2 0-6 10 10 10-8-1", GAME, 167),
    ("X 73 90 X 08 82 06 X X X81", GAME, 167),
    ("X\t7/\t9-\tX\t-8\t8/\t-6\tXXX\t81\r\n", GAME, 167),
    ("X X X 72 (8)/ F9 X 7/ 9- XX8", "10 10 10 7 2 8 2 F 9 10 7 3 9 0 10 10 8", 180),
    ("⑧1 s7/", "8 1 7 3", 19),
    ("9-9-9-9-9-9-9-9-9-9-", "9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0 9 0", 90),
    ("G/G/G/G/G/G/G/G/G/G/G", "0 10 0 10 0 10 0 10 0 10 0 10 0 10 0 10 0 10 0 10 0", 100),
    ("X 10 72", "10 1 0 7 2", 21),
    ("10 7/ 9-", "10 7 3 9 0", 48),
    ("10 10 10", "10 10 10", 60),
    ("", "", 0),
    ("X 8-1 7/", "10 8 1 7 3", 38),
    ("10", "10", 10),
];

/// Text, and how its refusal begins.
const REFUSED: &[(&str, &str)] = &[
    ("/5", r#"Frame 1, at "/5": a spare cannot be a rack's first ball"#),
    ("X /", r#"Frame 2, at "/": a spare cannot be a rack's first ball"#),
    ("5X", r#"Frame 1, at "5X": X cannot be a rack's second ball"#),
    ("-X", r#"Frame 1, at "-X": X cannot be a rack's second ball"#),
    ("75", r#"Frame 1, at "75": 5 pins were reported, but only 3"#),
    ("X 1 72", r#"Frame 2, at "72": these marks start a frame"#),
    ("10 72 81", r#"Frame 1, at "10": 10 may be a strike, or one pin"#),
    ("9- 10 90", r#"Frame 2, at "10": 10 may be a strike, or one pin"#),
    ("5-3", r#"Frame 1, at "5-3": a hyphen here may join"#),
    ("X 7? 9-", r#"Frame 2, at "7?": "?" is not a mark"#),
    ("XXXXXXXXXXXXX", r#"Frame 10, at "XXXXXXXXXXXXX": a ball comes after the game's end"#),
    ("(9)/", r#"Frame 1, at "(9)/": a split needs from one to eight"#),
    ("(8/", r#"Frame 1, at "(8/": a split is written"#),
    ("1(8)", r#"Frame 1, at "1(8)": only a rack's first ball"#),
];

#[test]
fn every_form_reads_as_its_pins() {
    for &(text, pins, score) in READ {
        let game = Game::from_notation(Rules::Standard, text).unwrap();
        let count = |roll: &Roll| if roll.is_foul() { "F".into() } else { roll.pins().to_string() };
        let read: Vec<_> = game.rolls().iter().map(count).collect();
        assert_eq!((read.join(" ").as_str(), game.score()), (pins, score), "{text}");
    }
    let splits = Game::from_notation(Rules::Standard, "⑧1 s7/ (6)-").unwrap();
    assert_eq!(splits.scoreboard().notation, "(8)1 (7)/ (6)-");
}

#[test]
fn a_refusal_names_the_frame_the_text_and_the_cause() {
    for (text, start) in REFUSED {
        let error = Game::from_notation(Rules::Standard, text).unwrap_err();
        assert!(
            error.code() == "invalid_notation" && error.to_string().starts_with(start),
            "{error}"
        );
    }
    for text in ["X 9-", "X9-8X", "X 91 8"] {
        let error = Game::from_notation(Rules::NinePinNoTap, text).unwrap_err();
        assert!(error.to_string().contains("nine is a strike"), "{error}");
    }
    assert_eq!(
        Game::from_notation(Rules::NinePinNoTap, "99X G9 9 1").unwrap().scoreboard().notation,
        "X X X G9 X 1"
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_game_reads_back_from_its_own_notation(rules in select(RULES), wishes in vec((0..14u8, 0..8), 0..26)) {
        let mut game = Game::new(rules);
        for (wish, kind) in wishes {
            let Some(next) = game.next() else { break };
            let ball = Ball::pins(wish.min(next.pins_standing));
            let fancy = [Ball::mark(Mark::Foul), ball.with_split()].get(kind as usize).copied();
            if fancy.is_none_or(|fancy| game.roll(fancy).is_err()) {
                game.roll(ball).unwrap();
            }
        }
        let board = game.scoreboard();
        let again = Game::from_notation(rules, &board.notation).unwrap().scoreboard();
        prop_assert_eq!((board.score, game.score()), (again.score, again.score));
        prop_assert_eq!((board.notation, board.next), (again.notation, again.next));
    }

    #[test]
    fn any_text_is_read_or_refused(rules in select(RULES), text in r"[0-9Xx/GFs()⑧ ,|–-]{0,30}|\PC{0,30}") {
        match Game::from_notation(rules, &text) {
            Ok(game) => prop_assert!(game.score() <= 300),
            Err(error) => prop_assert!(error.code() == "invalid_notation" && error.frame().is_some()),
        }
    }
}
