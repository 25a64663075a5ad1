//! An accepted ball, packed into the bits of a `u16`.

use super::PinSet;

const COUNT: u16 = 0b1111;
/// A foul is stored as a count of 15, which no real ball can have.
const FOUL: u16 = COUNT;
const SPLIT: u16 = 1 << 4;
const STANDING_KNOWN: u16 = 1 << 5;
const STANDING_SHIFT: u16 = 6;

/// A ball that a game has accepted.
// Packed into two bytes, since a million games in memory hold twenty million rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Roll(u16);

impl Roll {
    pub(super) const FOUL: Self = Self(FOUL);

    pub(super) fn new(pins: u8, split: bool, left: Option<PinSet>) -> Self {
        let standing = left.map_or(0, |left| STANDING_KNOWN | (left.0 << STANDING_SHIFT));
        Self(u16::from(pins) | standing | if split { SPLIT } else { 0 })
    }

    /// The pins that fell, or 0 for a foul.
    pub fn pins(self) -> u8 {
        if self.is_foul() { 0 } else { (self.0 & COUNT) as u8 }
    }

    /// Whether the bowler fouled.
    pub fn is_foul(self) -> bool {
        self.0 & COUNT == FOUL
    }

    /// Whether the ball is known to have left a split.
    pub fn is_split(self) -> bool {
        self.0 & SPLIT != 0
    }

    /// The numbers of the pins left standing, lowest first, if they were reported.
    pub fn standing(self) -> Option<Vec<u8>> {
        self.left().map(|left| left.iter().collect())
    }

    pub(crate) fn left(self) -> Option<PinSet> {
        (self.0 & STANDING_KNOWN != 0).then_some(PinSet(self.0 >> STANDING_SHIFT))
    }
}
