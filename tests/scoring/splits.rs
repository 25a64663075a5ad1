//! Which sets of standing pins are splits.

use tenpin::scoring::{Ball, Game, Rules};

fn is_split(standing: &[u8]) -> bool {
    Game::from_balls(Rules::Standard, [Ball::standing(standing).unwrap()]).unwrap().rolls()[0]
        .is_split()
}

#[test]
fn known_leaves_are_told_apart() {
    let splits: &[&[u8]] = &[
        &[7, 10],
        &[5, 6],
        &[2, 3],
        &[3, 10],
        &[2, 7],
        &[7, 9],
        &[4, 7, 10],
        &[2, 4, 10],
        &[6, 7, 10],
        &[3, 9, 10],
        &[2, 8, 10],
        &[4, 5, 8],
        &[2, 3, 5],
        &[7, 8, 9, 10],
        &[4, 6, 7, 9, 10],
    ];
    let others: &[&[u8]] = &[
        &[10],
        &[2, 8],
        &[3, 9],
        &[6, 10],
        &[2, 4, 5],
        &[3, 6, 10],
        &[4, 7, 8],
        &[2, 4, 5, 8],
        &[1, 2, 10],
        &[1, 2, 4, 10],
    ];
    for leave in splits.iter().chain(others) {
        assert_eq!(is_split(leave), splits.contains(leave), "{leave:?}");
    }
}

#[test]
fn of_the_1024_leaves_459_are_splits() {
    let leave = |bits: u16| (1..=10).filter(|pin| bits >> (pin - 1) & 1 == 1).collect::<Vec<u8>>();
    assert_eq!((0..1024).filter(|&bits| is_split(&leave(bits))).count(), 459);
}
