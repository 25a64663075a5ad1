//! Which pins stand, and whether they are a split.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::RACK;
use crate::parsing::Bounded;

/// Each pin's row from the front, and its distance from the lane's middle in half pin spacings.
const SPOTS: [(i8, i8); RACK as usize] =
    [(0, 0), (1, -1), (1, 1), (2, -2), (2, 0), (2, 2), (3, -3), (3, -1), (3, 1), (3, 3)];

/// A set of the pins 1 to 10, pin 1 in the lowest bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PinSet(pub(super) u16);

impl PinSet {
    pub(crate) fn new(pins: impl IntoIterator<Item = u8>) -> Result<Self, String> {
        let mut set = Self(0);
        for pin in pins {
            if !(1..=RACK).contains(&pin) {
                return Err(format!("pins are numbered 1 to {RACK}, so there is no pin {pin}"));
            }
            if set.contains(pin) {
                return Err(format!("pin {pin} is listed twice"));
            }
            set.0 |= 1 << (pin - 1);
        }
        Ok(set)
    }

    pub(crate) fn contains(self, pin: u8) -> bool {
        self.0 & (1 << (pin - 1)) != 0
    }

    pub(crate) fn count(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = u8> {
        (1..=RACK).filter(move |&pin| self.contains(pin))
    }

    /// A leave is a split when the head pin is down, and either a fallen pin separates the standing
    /// ones, as in 7-10, or the pin just ahead of two neighbours is down, as in 5-6.
    pub(crate) fn is_split(self) -> bool {
        let spots: Vec<_> = self.iter().map(|pin| SPOTS[usize::from(pin - 1)]).collect();
        let gap_ahead = |&(row, x): &(i8, i8)| {
            spots.contains(&(row, x + 2)) && !spots.contains(&(row - 1, x + 1))
        };
        !self.contains(1) && (spots.iter().any(gap_ahead) || !all_linked(spots))
    }
}

/// Whether the pins form one cluster. Two pins are linked when one is diagonally next to the other,
/// or straight behind it.
fn all_linked(mut apart: Vec<(i8, i8)>) -> bool {
    let mut reached = Vec::from_iter(apart.pop());
    while let Some((row, x)) = reached.pop() {
        reached.extend(apart.extract_if(.., |other| {
            matches!((other.0.abs_diff(row), other.1.abs_diff(x)), (1, 1) | (2, 0))
        }));
    }
    apart.is_empty()
}

impl Serialize for PinSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for PinSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let pins = Vec::<Bounded<u8, 1, 10>>::deserialize(deserializer)?;
        Self::new(pins.into_iter().map(|pin| pin.0)).map_err(de::Error::custom)
    }
}
