//! The secrets that give access to one match, lane or league.

use std::{fmt, time::Duration};

use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

use super::Time;

/// What a change is made with. On a server that has no API key, every change counts as the key's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Authority {
    Key,
    Token,
}

/// A token is kept on the record that it gives access to. The field names are part of the storage format.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Token {
    pub secret: String,
    pub expires_at: Option<Time>,
}

impl Token {
    /// Makes a random token. Without a `lifetime`, it lasts until it is revoked.
    pub(crate) fn new(now: Time, lifetime: Option<Duration>) -> Self {
        Self {
            secret: format!("{:032x}", rand::random::<u128>()),
            expires_at: lifetime.map(|lifetime| now.plus(lifetime)),
        }
    }

    /// Returns the token in `slot`. If there is none, it first puts one there that lasts until it is revoked.
    pub(crate) fn get_or_create(slot: &mut Option<Self>, now: Time) -> Self {
        slot.get_or_insert_with(|| Self::new(now, None)).clone()
    }

    pub(crate) fn is_live_at(&self, time: Time) -> bool {
        self.expires_at.is_none_or(|end| time < end)
    }

    pub(crate) fn accepts(&self, sent: &str, now: Time) -> bool {
        bool::from(self.secret.as_bytes().ct_eq(sent.as_bytes())) && self.is_live_at(now)
    }
}

/// Keeps the secret out of logs.
impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Token").field("expires_at", &self.expires_at).finish_non_exhaustive()
    }
}
