//! Random games that a seed repeats.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    error::Result,
    scoring::{Ball, Game, Rules},
};

/// The largest whole number that every JSON reader holds exactly.
pub(crate) const MAX_SEED: u64 = (1 << 53) - 1;

/// Bowls a whole game, each ball uniform over the pins standing.
pub(crate) fn simulate(rules: Rules, seed: u64) -> Result<Game> {
    // A named generator, since `StdRng` may change and a seed's game must not.
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut game = Game::new(rules);
    while let Some(next) = game.next() {
        game.roll(Ball::pins(up_to(next.pins_standing, &mut random)))?;
    }
    Ok(game)
}

/// Draws from `0..=most` without bias. The library's range sampling may change between versions.
fn up_to(most: u8, random: &mut impl Rng) -> u8 {
    loop {
        let four_bits = (random.next_u64() >> 60) as u8;
        if four_bits <= most {
            return four_bits;
        }
    }
}
