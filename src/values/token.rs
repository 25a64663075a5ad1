use std::{fmt, time::Duration};

use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

use super::Time;

/// A secret that opens one thing. It is kept on that thing's record, and stored in this form.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Token {
    pub secret: String,
    pub expires_at: Option<Time>,
}

impl Token {
    /// Without a `life`, it lasts until it is revoked.
    pub(crate) fn new(now: Time, life: Option<Duration>) -> Self {
        Self {
            secret: format!("{:032x}", rand::random::<u128>()),
            expires_at: life.map(|life| now.plus(life)),
        }
    }

    /// The token in that place, which is made anew unless a live one is there.
    pub(crate) fn present(place: &mut Option<Self>, now: Time, life: Option<Duration>) -> Self {
        place.take_if(|token| !token.is_live_at(now));
        place.get_or_insert_with(|| Self::new(now, life)).clone()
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
