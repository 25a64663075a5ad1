//! Microbenchmarks of the scoring core, each on one whole game of 17 balls.

use divan::{Bencher, black_box};
use tenpin::{
    Error,
    scoring::{Ball, Game, Rules},
};

const PINS: [u8; 17] = [10, 7, 3, 9, 0, 10, 0, 8, 8, 2, 0, 6, 10, 10, 10, 8, 1];

fn main() {
    divan::main();
}

#[divan::bench]
fn validate_balls() -> Result<Game, Error> {
    Game::from_balls(Rules::Standard, black_box(PINS).map(Ball::pins))
}

#[divan::bench]
fn read_notation() -> Result<Game, Error> {
    Game::from_notation(Rules::Standard, black_box("X 7/ 9- X G8 8/ G6 X X X81"))
}

#[divan::bench]
fn derive_scoreboard(bencher: Bencher) {
    let game = validate_balls();
    bencher.bench(|| black_box(&game).as_ref().map(Game::scoreboard).ok());
}

#[divan::bench]
fn write_json(bencher: Bencher) {
    let board = validate_balls().map(|game| game.scoreboard()).ok();
    bencher.bench(|| serde_json::to_writer(Vec::with_capacity(2048), black_box(&board)));
}
