//! A second scorer, written the textbook way and sharing nothing with the first.

/// The running total after each frame, with missing balls taken as misses.
pub fn totals(pins: &[u8]) -> Vec<u16> {
    let at = |index: usize| u16::from(pins.get(index).copied().unwrap_or(0));
    let (mut ball, mut total, mut totals) = (0, 0, Vec::new());
    for _ in 0..10 {
        let cleared = at(ball) == 10 || at(ball) + at(ball + 1) == 10;
        total += at(ball) + at(ball + 1) + if cleared { at(ball + 2) } else { 0 };
        ball += if at(ball) == 10 { 1 } else { 2 };
        totals.push(total);
    }
    totals
}

/// The pins standing for the next ball, or `None` when the game is over.
pub fn standing(mut pins: &[u8]) -> Option<u8> {
    for _ in 0..9 {
        pins = match pins {
            [] => return Some(10),
            [10, rest @ ..] | [_, _, rest @ ..] => rest,
            [first] => return Some(10 - first),
        };
    }
    match *pins {
        [] | [10] | [10, 10] => Some(10),
        [first] | [10, first] => Some(10 - first),
        [first, second] if first + second == 10 => Some(10),
        _ => None,
    }
}

/// Turns any numbers into a legal game. A wish beyond the pins standing clears them.
pub fn legal(wishes: &[u8]) -> Vec<u8> {
    let mut pins = Vec::new();
    for &wish in wishes {
        pins.extend(standing(&pins).map(|standing| wish.min(standing)));
    }
    pins
}
