//! Idempotency keys. A record remembers the keys of its latest requests, so that a request which a
//! client sends again is applied only once.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use uuid::Uuid;

use crate::error::{Code, Error, Result};

/// How many of its latest keys a record keeps, besides its first.
const MAX_RECENT_KEYS: usize = 64;
/// Stored ids and digests are derived from this. Changing it would make old retries look new.
const NAMESPACE: Uuid = uuid::uuid!("3d1f6a52-7c0b-4e8e-9b54-a1c2f07e6d19");

/// Digests of an idempotency key and of the request that it came with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Retry {
    pub key: u64,
    pub request: u64,
}

impl Retry {
    pub(crate) fn new(key: &[u8], request: &str) -> Self {
        let digest = |bytes| {
            let (high, low) = Uuid::new_v5(&NAMESPACE, bytes).as_u64_pair();
            high ^ low
        };
        Self { key: digest(key), request: digest(request.as_bytes()) }
    }

    /// The id for a record that is created with this key. It is derived from the key, so a retry
    /// finds that record again, even on another replica.
    pub(crate) fn created_id(key: &[u8]) -> Uuid {
        Uuid::new_v5(&NAMESPACE, key)
    }

    pub(crate) fn reused() -> Error {
        let detail = "This Idempotency-Key came with another request before. \
                      Use a new key for each new request.";
        Code::KeyReused.because(detail).within("Idempotency-Key")
    }
}

/// The keys that a record remembers: its latest ones, and its first, which may be the one that
/// created it. The `Option<Arc>` keeps a record without keys small, and makes cloning cheap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RetryKeys(Option<Arc<Vec<Retry>>>);

impl RetryKeys {
    pub(crate) fn as_slice(&self) -> &[Retry] {
        self.0.as_ref().map_or(&[], |keys| keys)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// Whether this request was already applied. The same key with another request is an error.
    pub(crate) fn is_repeat(&self, retry: Retry) -> Result<bool> {
        match self.as_slice().iter().find(|seen| seen.key == retry.key) {
            Some(seen) if seen.request != retry.request => Err(Retry::reused()),
            seen => Ok(seen.is_some()),
        }
    }
}

impl Extend<Retry> for RetryKeys {
    fn extend<I: IntoIterator<Item = Retry>>(&mut self, retries: I) {
        for retry in retries {
            let keys = Arc::make_mut(self.0.get_or_insert_default());
            if keys.len() > MAX_RECENT_KEYS {
                keys.remove(1);
            }
            keys.push(retry);
        }
    }
}

/// The keys are stored as a list of `[key, request]` pairs.
impl Serialize for RetryKeys {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.as_slice().iter().map(|retry| (retry.key, retry.request)))
    }
}

impl<'de> Deserialize<'de> for RetryKeys {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut keys = Self::default();
        let pairs = Vec::<(u64, u64)>::deserialize(deserializer)?;
        keys.extend(pairs.into_iter().map(|(key, request)| Retry { key, request }));
        Ok(keys)
    }
}
