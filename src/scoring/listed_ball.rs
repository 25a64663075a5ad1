//! Balls as a JSON list: in requests, in exports and in databases.

use std::fmt;

use serde::{Deserialize, Deserializer, de, de::IntoDeserializer};
use serde_json::{Value, json};
use utoipa::{PartialSchema, ToSchema, openapi};

use super::{Ball, RACK, Roll};
use crate::parsing::Bounded;

/// Writes rolls as the shortest JSON list that can be read back with nothing lost.
pub(crate) fn rolls_json(rolls: &[Roll]) -> String {
    let listed = rolls.iter().map(|roll| match roll.left() {
        _ if roll.is_foul() => json!({"foul": true}),
        Some(left) => json!({"pins": roll.pins(), "standing": left}),
        None if roll.is_split() => json!({"pins": roll.pins(), "split": true}),
        None => json!(roll.pins()),
    });
    Value::from_iter(listed).to_string()
}

/// Reads the balls of a JSON list. It gives `None` if the text is not such a list.
pub(crate) fn balls_from_json(text: &str) -> Option<impl Iterator<Item = Ball>> {
    let balls: Vec<ListedBall> = serde_json::from_str(text).ok()?;
    Some(balls.into_iter().map(|ball| ball.0))
}

/// A ball in a list, where a bare number stands for its pins.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ListedBall(pub Ball);

impl<'de> Deserialize<'de> for ListedBall {
    // An untagged enum would be shorter, but its errors do not say what is wrong.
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
