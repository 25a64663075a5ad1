//! Random games that a seed repeats.

use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::Model;
use crate::{
    error::Result,
    scoring::{Ball, Game, Rules},
};

/// The largest whole number that every JSON reader holds exactly.
pub(crate) const MAX_SEED: u64 = (1 << 53) - 1;

pub(crate) fn simulate(rules: Rules, model: Model, seed: u64) -> Result<Game> {
    // A named generator, since `StdRng` may change and a seed's game must not.
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut game = Game::new(rules);
    let form = matches!(model, Model::Skill(_)).then(|| draw(model.forms(), &mut random)).flatten();
    while let Some(standing) = game.next().map(|next| next.pins_standing) {
        let pins = match form {
            Some(form) => {
                draw((0..=standing).map(|pins| (pins, form.chance(standing, pins))), &mut random)
            }
            None => Some(up_to(standing, &mut random)),
        };
        game.roll(Ball::pins(pins.unwrap_or_default()))?;
    }
    Ok(game)
}

/// Picks by chances that add up to one, give or take rounding.
fn draw<T>(options: impl IntoIterator<Item = (T, f64)>, random: &mut impl Rng) -> Option<T> {
    let (mut left, mut picked) = (random.random::<f64>(), None);
    for (option, chance) in options {
        if left >= 0.0 {
            picked = Some(option);
        }
        left -= chance;
    }
    picked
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
