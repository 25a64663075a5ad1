//! The JSON of recently read games. Monitors poll a live game many times between its balls, and
//! writing its JSON is the largest cost of a read.

use axum::{body::Bytes, response::Response};
use parking_lot::Mutex;

use super::{
    reply,
    request::Cached,
    resource::{Resource, unless_cached},
};
use crate::{error::Result, record::GameRecord};

/// About 2 KB each.
const PLACES: usize = 1024;

/// An entry serves only while it equals the record just read from the store, so none can go stale.
pub(super) struct RecentGames(Vec<Mutex<Option<(GameRecord, Bytes)>>>);

impl RecentGames {
    pub(super) fn new() -> Self {
        Self((0..PLACES).map(|_| Mutex::default()).collect())
    }

    pub(super) fn read(&self, record: GameRecord, cached: &Cached) -> Result<Response> {
        unless_cached(record.etag(), cached, || Ok(reply::typed(reply::JSON, self.json(record)?)))
    }

    fn json(&self, record: GameRecord) -> Result<Bytes> {
        let (high, low) = record.id.as_u64_pair();
        let place = &self.0[((high >> 32) ^ low) as usize % PLACES];
        if let Some((_, json)) = place.lock().as_ref().filter(|(held, _)| *held == record) {
            return Ok(json.clone());
        }
        let json = Bytes::from(record.json()?);
        *place.lock() = Some((record, json.clone()));
        Ok(json)
    }
}
