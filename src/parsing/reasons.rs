//! Carries a whole [`Message`] through serde, whose errors can be made only from text.
//!
//! A type's `Deserialize` does not know which error type it is making. So the message waits in a
//! thread-local for the length of that one call, and an error type that wants it takes it from there.

use std::{cell::Cell, fmt::Display};

use serde::de;

use crate::error::Message;

thread_local! {
    static PASSING: Cell<Option<Message>> = const { Cell::new(None) };
}

/// Use this in place of `de::Error::custom` for a message that has a reason.
pub(crate) fn serde_error<E: de::Error>(message: impl Into<Message>) -> E {
    let message = message.into();
    let text = message.to_string();
    PASSING.set(Some(message));
    let error = E::custom(text);
    PASSING.set(None);
    error
}

/// Inside `de::Error::custom`, returns the message that `cause` stands for.
pub(crate) fn passed_message(cause: impl Display) -> Message {
    PASSING.take().unwrap_or_else(|| cause.to_string().into())
}
