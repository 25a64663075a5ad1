//! Numbers that must lie in a range.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::serde_error;
use crate::error::message;

/// A whole number from `MIN` to `MAX`. Reading any other value fails with an error that gives the range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Bounded<T, const MIN: u64, const MAX: u64>(pub T);

impl<'de, T: TryFrom<u64>, const MIN: u64, const MAX: u64> Deserialize<'de>
    for Bounded<T, MIN, MAX>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = deserializer.deserialize_u64(RangeVisitor::<MIN, MAX>)?;
        T::try_from(number).map(Self).map_err(|_| de::Error::custom("the number is too large"))
    }
}

impl<const MIN: u64, const MAX: u64> From<Bounded<usize, MIN, MAX>> for usize {
    fn from(number: Bounded<usize, MIN, MAX>) -> Self {
        number.0
    }
}

impl<const MIN: u64, const MAX: u64> From<Bounded<u16, MIN, MAX>> for u16 {
    fn from(number: Bounded<u16, MIN, MAX>) -> Self {
        number.0
    }
}

struct RangeVisitor<const MIN: u64, const MAX: u64>;

impl<const MIN: u64, const MAX: u64> RangeVisitor<MIN, MAX> {
    fn refuse<E: de::Error>(number: impl fmt::Debug) -> E {
        serde_error(message!(
            "whole_number_range",
            "expected a whole number from {min} to {max}, not {number:?}",
            min = MIN,
            max = MAX
        ))
    }
}

impl<const MIN: u64, const MAX: u64> de::Visitor<'_> for RangeVisitor<MIN, MAX> {
    type Value = u64;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a whole number from {MIN} to {MAX}")
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<u64, E> {
        match (MIN..=MAX).contains(&number) {
            true => Ok(number),
            false => Err(Self::refuse(number)),
        }
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<u64, E> {
        self.visit_u64(u64::try_from(number).map_err(|_| Self::refuse::<E>(number))?)
    }

    // Some languages write every number as `7.0`.
    fn visit_f64<E: de::Error>(self, number: f64) -> Result<u64, E> {
        match number.fract() == 0.0 && (MIN as f64..=MAX as f64).contains(&number) {
            true => Ok(number as u64),
            false => Err(Self::refuse(number)),
        }
    }
}

/// A number from `MIN` to `MAX`, which may have a fraction.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Decimal<const MIN: u16, const MAX: u16>(pub f64);

impl<const MIN: u16, const MAX: u16> Decimal<MIN, MAX> {
    pub(crate) fn clamped(number: f64) -> Self {
        Self(number.clamp(MIN.into(), MAX.into()))
    }

    pub(crate) fn floor(self) -> u16 {
        self.0 as u16
    }
}

impl<const MIN: u16, const MAX: u16> std::hash::Hash for Decimal<MIN, MAX> {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        // Adding zero turns a negative zero into the plain one that it equals.
        (self.0 + 0.0).to_le_bytes().hash(hasher);
    }
}

impl<'de, const MIN: u16, const MAX: u16> Deserialize<'de> for Decimal<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match f64::deserialize(deserializer) {
            Ok(number) if (f64::from(MIN)..=f64::from(MAX)).contains(&number) => Ok(Self(number)),
            _ => Err(serde_error(message!(
                "number_range",
                "expected a number from {min} to {max}",
                min = MIN,
                max = MAX
            ))),
        }
    }
}

impl<const MIN: u16, const MAX: u16> Serialize for Decimal<MIN, MAX> {
    // A whole number is written without a fraction, so a client that sent 150 does not get 150.0.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.fract() == 0.0 {
            true => serializer.serialize_u64(self.0 as u64),
            false => serializer.serialize_f64(self.0),
        }
    }
}
