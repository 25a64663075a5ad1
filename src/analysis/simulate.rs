//! Simulates random games. The same seed always gives the same game.

use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::Model;
use crate::{
    error::Result,
    scoring::{Ball, Game, GameType},
};

/// The largest whole number that every JSON reader holds exactly.
pub(crate) const MAX_SEED: u64 = (1 << 53) - 1;

pub(crate) fn simulate(game_type: GameType, model: Model, seed: u64) -> Result<Game> {
    // The algorithm is named because `StdRng` may change between versions of `rand`, which would
    // change the game that a seed gives.
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut game = Game::of_type(game_type);
    let form = match model {
        Model::Skill(_) => pick_weighted(model.forms(), &mut random),
        Model::Uniform => None,
    };
    while let Some(standing) = game.next().map(|next| next.pins_standing) {
        let pins = match form {
            Some(form) => pick_weighted(
                (0..=standing).map(|pins| (pins, form.chance(standing, pins))),
                &mut random,
            ),
            None => Some(pick_uniform(standing, &mut random)),
        };
        game.roll(Ball::pins(pins.unwrap_or_default()))?;
    }
    Ok(game)
}

/// Picks one option at random, according to its chance. If rounding makes the chances add up to
/// slightly less than one, the last option gets the remainder.
fn pick_weighted<T>(
    options: impl IntoIterator<Item = (T, f64)>,
    random: &mut impl Rng,
) -> Option<T> {
    let mut remaining = random.random::<f64>();
    let mut picked = None;
    for (option, chance) in options {
        if remaining >= 0.0 {
            picked = Some(option);
        }
        remaining -= chance;
    }
    picked
}

/// Picks from `0..=max` without bias, where `max` is at most 15. The range sampling in `rand` is
/// not used because it may change between versions.
fn pick_uniform(max: u8, random: &mut impl Rng) -> u8 {
    loop {
        let four_bits = (random.next_u64() >> 60) as u8;
        if four_bits <= max {
            return four_bits;
        }
    }
}
