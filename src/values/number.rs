use std::fmt;

use serde::{Deserialize, Deserializer, de};

/// A whole number in a range, whose refusal states that range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounded<T, const MIN: u64, const MAX: u64>(pub T);

impl<'de, T: TryFrom<u64>, const MIN: u64, const MAX: u64> Deserialize<'de>
    for Bounded<T, MIN, MAX>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = deserializer.deserialize_u64(Range::<MIN, MAX>)?;
        T::try_from(number).map(Self).map_err(|_| de::Error::custom("the number is too large"))
    }
}

struct Range<const MIN: u64, const MAX: u64>;

impl<const MIN: u64, const MAX: u64> de::Visitor<'_> for Range<MIN, MAX> {
    type Value = u64;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a whole number from {MIN} to {MAX}")
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<u64, E> {
        match (MIN..=MAX).contains(&number) {
            true => Ok(number),
            false => Err(E::invalid_value(de::Unexpected::Unsigned(number), &self)),
        }
    }

    // Some languages write every number as `7.0`.
    fn visit_f64<E: de::Error>(self, number: f64) -> Result<u64, E> {
        match number.fract() == 0.0 && (MIN as f64..=MAX as f64).contains(&number) {
            true => Ok(number as u64),
            false => Err(E::invalid_value(de::Unexpected::Float(number), &self)),
        }
    }
}
