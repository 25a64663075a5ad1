use std::fmt;

use serde::{Deserialize, Deserializer, de, de::IntoDeserializer};
use utoipa::{PartialSchema, ToSchema, openapi};

use super::{Ball, RACK};
use crate::values::Bounded;

/// A ball in a list, where a bare number stands for its pins.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ListedBall(pub Ball);

impl<'de> Deserialize<'de> for ListedBall {
    // Not an untagged enum, whose errors would not say what is wrong.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NumberOrObject).map(Self)
    }
}

struct NumberOrObject;

impl NumberOrObject {
    fn pins<'de, E: de::Error>(number: impl IntoDeserializer<'de, E>) -> Result<Ball, E> {
        let pins = Some(Bounded::deserialize(number.into_deserializer())?);
        Ok(Ball { pins, ..Ball::default() })
    }
}

impl<'de> de::Visitor<'de> for NumberOrObject {
    type Value = Ball;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a pin count from 0 to 10, or an object such as {\"mark\": \"X\"}")
    }

    fn visit_u64<E: de::Error>(self, pins: u64) -> Result<Ball, E> {
        Self::pins(pins)
    }

    fn visit_f64<E: de::Error>(self, pins: f64) -> Result<Ball, E> {
        Self::pins(pins)
    }

    fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<Ball, A::Error> {
        Ball::deserialize(de::value::MapAccessDeserializer::new(map))
    }
}

impl PartialSchema for ListedBall {
    fn schema() -> openapi::RefOr<openapi::Schema> {
        let count = openapi::ObjectBuilder::new()
            .schema_type(openapi::Type::Integer)
            .minimum(Some(0))
            .maximum(Some(RACK));
        openapi::OneOfBuilder::new()
            .description(Some("A ball in a list, where a bare number stands for its pins."))
            .item(count)
            .item(openapi::Ref::from_schema_name(Ball::name()))
            .into()
    }
}

impl ToSchema for ListedBall {}
