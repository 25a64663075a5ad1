//! A sentence about a fault, together with what a client needs to word it in another language.

use std::{collections::BTreeMap, fmt};

use serde::Serialize;

/// Makes a [`Message`] from a reason, an English format string, and the values that a client needs.
/// A value is written as `name` or `name = expression`, and is never a piece of English.
///
/// The page words each reason with the message `fault.REASON` in `web/languages`.
macro_rules! message {
    ($reason:literal, $text:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        $($(let $name = $value;)?)*
        $crate::error::Message::new($reason, format!($text))$(.with(stringify!($name), &$name))*
    }};
}
pub(crate) use message;

// This has no doc comment, because the spec would show it on each type that includes a message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Message {
    /// An English sentence that tells a person what is wrong, or what to change.
    #[serde(rename = "detail")]
    text: String,
    /// A name for this sentence, with which a client can word it in another language. Later releases
    /// may add reasons, or replace one with finer ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    reason: Option<&'static str>,
    /// The names and numbers in the sentence. A user's text is cut short after 40 characters.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(feature = "server", schema(value_type = HashMap<String, serde_json::Value>))]
    values: BTreeMap<&'static str, Value>,
}

impl Message {
    pub(crate) fn new(reason: &'static str, text: String) -> Self {
        Self { text, reason: Some(reason), values: BTreeMap::new() }
    }

    /// Adds a value, such as the place where the fault was found. A message that has no reason
    /// takes no values, since a client could not use them.
    pub(crate) fn with(mut self, name: &'static str, value: &impl ToValue) -> Self {
        if self.reason.is_some() {
            self.values.insert(name, value.to_value());
        }
        self
    }

    /// Puts the English into a longer sentence, and keeps the reason and the values.
    pub(crate) fn reword(self, reword: impl FnOnce(&str) -> String) -> Self {
        Self { text: reword(&self.text), ..self }
    }
}

/// Plain text is enough for a fault that only a program can cause.
impl From<String> for Message {
    fn from(text: String) -> Self {
        Self { text, reason: None, values: BTreeMap::new() }
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        String::from(text).into()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum Value {
    Text(String),
    Whole(u64),
    Decimal(f64),
    Flag(bool),
}

// No message has a NaN in it.
impl Eq for Value {}

/// Something that can be one of a message's values.
pub(crate) trait ToValue {
    fn to_value(&self) -> Value;
}

impl<T: ToValue + ?Sized> ToValue for &T {
    fn to_value(&self) -> Value {
        T::to_value(self)
    }
}

macro_rules! to_value {
    ($($kind:ty),+ => |$it:ident| $value:expr) => {$(
        impl ToValue for $kind {
            fn to_value(&self) -> Value {
                let $it = self;
                $value
            }
        }
    )+};
}
to_value!(u8, u16, u32 => |number| Value::Whole((*number).into()));
to_value!(u64 => |number| Value::Whole(*number));
to_value!(usize => |number| Value::Whole(*number as u64));
to_value!(f64 => |number| Value::Decimal(*number));
to_value!(bool => |flag| Value::Flag(*flag));
to_value!(str, String => |text| Value::Text(text.to_owned()));
to_value!(Quoted => |quoted| Value::Text(quoted.0.clone()));

/// A user's text, cut short if it is long. It displays in quotation marks, with its control
/// characters escaped.
pub(crate) struct Quoted(String);

pub(crate) fn quoted(text: &str) -> Quoted {
    const MAX_LENGTH: usize = 40;
    match text.char_indices().nth(MAX_LENGTH) {
        Some((end, _)) => Quoted(format!("{}…", &text[..end])),
        None => Quoted(text.into()),
    }
}

impl fmt::Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("\"")?;
        for character in self.0.chars() {
            match character.is_control() {
                true => write!(f, "{}", character.escape_default())?,
                false => write!(f, "{character}")?,
            }
        }
        f.write_str("\"")
    }
}
