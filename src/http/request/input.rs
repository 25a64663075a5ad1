//! Deserializes a JSON body or a query into a request's own type, with errors that name the field.
//!
//! serde_json's own error messages are written for Rust programmers. So the request is first parsed
//! into an [`Input`] tree, which is itself a serde `Deserializer`. That lets this file word each
//! error for the API's users, and refuse a list where an object is expected, which serde_json would
//! accept.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{
        self, DeserializeOwned, Expected, IntoDeserializer, Unexpected, Visitor,
        value::{MapDeserializer, SeqDeserializer},
    },
    forward_to_deserialize_any,
};
use serde_json::{Number, Value};
use serde_path_to_error::Path;

use crate::{
    error::{Code, Error, Message, Result, quoted},
    parsing::passed_message,
};

const GIVEN_TWICE: &str = "this is given twice";

pub(super) enum Input {
    Null,
    Bool(bool),
    Number(Number),
    Text(String),
    /// The value of a query parameter. It is parsed as a number or a boolean if the field is one.
    Parameter(String),
    /// The values of a query parameter that was given more than once. Only a list accepts this.
    Repeated(Vec<Input>),
    List(Vec<Input>),
    /// The fields are kept in a list, because a map would silently drop a repeated one.
    Object(Vec<(String, Input)>),
}

impl Input {
    pub(super) fn read<T: DeserializeOwned>(&self) -> Result<T> {
        self.read_with_paths(Path::to_string)
    }

    /// Like [`Self::read`], but an error names only the parameter, because a query has no nesting.
    pub(super) fn read_query<T: DeserializeOwned>(&self) -> Result<T> {
        self.read_with_paths(|path| path.iter().take(1).map(ToString::to_string).collect())
    }

    fn read_with_paths<T: DeserializeOwned>(&self, format_path: fn(&Path) -> String) -> Result<T> {
        serde_path_to_error::deserialize(self).map_err(|error| {
            let mut path = Vec::new();
            let is_at_top_level = error.path().iter().next().is_none();
            if !is_at_top_level {
                path.push(format_path(error.path()));
            }
            // Serde reports these at the object that holds the field, so the field's name is added.
            if let FieldError::Missing(name) | FieldError::Repeated(name) = error.inner() {
                path.push((*name).into());
            }
            match path.join(".") {
                field if field.is_empty() => {
                    Code::InvalidField.because("The body must be a JSON object, in { and }.")
                }
                field => {
                    let cause = match error.into_inner() {
                        FieldError::Wrong(message) => message,
                        other => other.to_string().into(),
                    };
                    Error::invalid(&field, cause.reword(|cause| format!("`{field}`: {cause}.")))
                }
            }
        })
    }

    /// Returns a form that is the same for any spacing or order of fields. The stored digests of
    /// requests are made from it, so changing it would make retries look like different requests.
    pub(super) fn canonical(&self) -> Value {
        match self {
            Self::Null => Value::Null,
            Self::Bool(boolean) => (*boolean).into(),
            Self::Number(number) => number.clone().into(),
            Self::Text(text) | Self::Parameter(text) => text.as_str().into(),
            Self::List(items) | Self::Repeated(items) => {
                items.iter().map(Self::canonical).collect()
            }
            Self::Object(fields) => {
                let mut object: Value =
                    fields.iter().map(|(name, value)| (name, value.canonical())).collect();
                object.sort_all_objects();
                object
            }
        }
    }

    fn type_error(&self, expected: &str) -> FieldError {
        match self {
            Self::Repeated(_) => de::Error::custom(GIVEN_TWICE),
            _ => de::Error::invalid_type(self.as_unexpected(), &expected),
        }
    }

    fn as_unexpected(&self) -> Unexpected<'_> {
        match self {
            Self::Null => Unexpected::Unit,
            Self::Bool(boolean) => Unexpected::Bool(*boolean),
            Self::Number(_) => Unexpected::Other("a number"),
            Self::Text(text) | Self::Parameter(text) => Unexpected::Str(text),
            Self::List(_) | Self::Repeated(_) => Unexpected::Seq,
            Self::Object(_) => Unexpected::Map,
        }
    }
}

/// What is wrong with one field, worded to follow its name.
#[derive(Debug, thiserror::Error)]
pub(super) enum FieldError {
    #[error("this is missing")]
    Missing(&'static str),
    #[error("{GIVEN_TWICE}")]
    Repeated(&'static str),
    #[error("{0}")]
    Wrong(Message),
}

impl de::Error for FieldError {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self::Wrong(passed_message(cause))
    }

    fn invalid_type(found: Unexpected, expected: &dyn Expected) -> Self {
        let found = match found {
            Unexpected::Unit => "null".into(),
            Unexpected::Bool(boolean) => boolean.to_string(),
            Unexpected::Unsigned(number) => number.to_string(),
            Unexpected::Signed(number) => number.to_string(),
            Unexpected::Float(number) => format!("{number:?}"),
            Unexpected::Str(text) => format!("the text {}", quoted(text)),
            Unexpected::Seq => "a list".into(),
            Unexpected::Map => "an object".into(),
            other => other.to_string(),
        };
        Self::Wrong(format!("expected {expected}, not {found}").into())
    }

    fn invalid_value(found: Unexpected, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected)
    }

    fn unknown_variant(found: &str, known: &'static [&'static str]) -> Self {
        Self::Wrong(format!("unknown value {}, {}", quoted(found), expecting(known)).into())
    }

    fn unknown_field(_: &str, known: &'static [&'static str]) -> Self {
        Self::Wrong(format!("unknown field, {}", expecting(known)).into())
    }

    fn missing_field(name: &'static str) -> Self {
        Self::Missing(name)
    }

    fn duplicate_field(name: &'static str) -> Self {
        Self::Repeated(name)
    }
}

/// Lists the accepted names for an error message.
pub(super) fn expecting(names: &[impl AsRef<str>]) -> String {
    let names: Vec<_> = names.iter().map(|name| format!("`{}`", name.as_ref())).collect();
    match names.is_empty() {
        true => "expected none".into(),
        false => format!("expected one of {}", names.join(", ")),
    }
}

/// Defines `Deserializer` methods that parse a query parameter's text as the type that is asked
/// for.
macro_rules! parse_parameter {
    ($($method:ident => $visit:ident),*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
            match self {
                Input::Parameter(text) if let Ok(value) = text.parse() => visitor.$visit(value),
                _ => self.deserialize_any(visitor),
            }
        }
    )*};
}

impl<'de> Deserializer<'de> for &'de Input {
    type Error = FieldError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
        match self {
            Input::Null => visitor.visit_unit(),
            Input::Bool(boolean) => visitor.visit_bool(*boolean),
            Input::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(unsigned), _) => visitor.visit_u64(unsigned),
                (_, Some(negative)) => visitor.visit_i64(negative),
                _ => visitor.visit_f64(number.as_f64().unwrap_or(f64::NAN)),
            },
            Input::Text(text) | Input::Parameter(text) => visitor.visit_borrowed_str(text),
            Input::List(items) => visitor.visit_seq(SeqDeserializer::new(items.iter())),
            Input::Repeated(_) => Err(de::Error::custom(GIVEN_TWICE)),
            Input::Object(fields) => {
                let fields = fields.iter().map(|(name, value)| (name.as_str(), value));
                visitor.visit_map(MapDeserializer::new(fields))
            }
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
        match self {
            Input::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
        match self {
            Input::List(items) | Input::Repeated(items) => {
                visitor.visit_seq(SeqDeserializer::new(items.iter()))
            }
            Input::Parameter(_) => visitor.visit_seq(SeqDeserializer::new([self].into_iter())),
            _ => Err(self.type_error("a list")),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, FieldError> {
        visitor.visit_unit()
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, FieldError> {
        match self {
            Input::Object(_) => self.deserialize_any(visitor),
            _ => Err(self.type_error("an object")),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, FieldError> {
        match self {
            Input::Text(name) | Input::Parameter(name) => {
                visitor.visit_enum(name.as_str().into_deserializer())
            }
            _ => Err(self.type_error("a string")),
        }
    }

    parse_parameter!(deserialize_bool => visit_bool, deserialize_u64 => visit_u64, deserialize_f64 => visit_f64);

    forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 f32 char str string bytes byte_buf unit unit_struct newtype_struct
        tuple tuple_struct map identifier
    }
}

impl<'de> IntoDeserializer<'de, FieldError> for &'de Input {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserialize<'de> for Input {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_any(InputVisitor)
    }
}

/// Builds an [`Input`] from any JSON value.
struct InputVisitor;

impl<'de> Visitor<'de> for InputVisitor {
    type Value = Input;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Input, E> {
        Ok(Input::Null)
    }

    fn visit_bool<E>(self, boolean: bool) -> Result<Input, E> {
        Ok(Input::Bool(boolean))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Input, E> {
        Ok(Input::Number(number.into()))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Input, E> {
        Ok(Input::Number(number.into()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Input, E> {
        Ok(Number::from_f64(number).map_or(Input::Null, Input::Number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Input, E> {
        Ok(Input::Text(text.into()))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut list: A) -> Result<Input, A::Error> {
        std::iter::from_fn(|| list.next_element().transpose())
            .collect::<Result<_, _>>()
            .map(Input::List)
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut object: A) -> Result<Input, A::Error> {
        std::iter::from_fn(|| object.next_entry().transpose())
            .collect::<Result<_, _>>()
            .map(Input::Object)
    }
}
