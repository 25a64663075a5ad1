//! Giving a monitor the lane that the desk has offered to its code. `centre::pairing` explains the steps.

use std::{pin::pin, sync::Arc};

use futures_util::TryStreamExt;
use uuid::Uuid;

use crate::{
    centre::{MonitorSecret, ONLY_ID, PairingCode, Pairings},
    error::Result,
    lanes::LaneRecord,
    store::{Kind, Search, Store, Transaction},
    values::{Time, Token},
};

pub(crate) enum MonitorStatus {
    /// There is nothing to pair with yet.
    NoLanes,
    Waiting(PairingCode),
    /// The token is `None` on a server that has no API key.
    Paired {
        lane_id: Uuid,
        token: Option<Token>,
    },
}

/// Offers a lane to the monitor that shows `code`, and returns whether that monitor has taken it yet.
pub(crate) fn offer_lane(
    tx: &mut Transaction,
    code: &PairingCode,
    lane_id: Uuid,
    now: Time,
) -> Result<bool> {
    let mut pairings = tx.find(ONLY_ID)?.unwrap_or_else(|| Pairings::new(now));
    let is_taken = pairings.offer(code, lane_id, now).is_taken();
    tx.put(pairings);
    Ok(is_taken)
}

/// Answers a monitor that wants to be paired. Anyone may ask, so this writes only to take an offer, or
/// the first time, to make the key for codes.
pub(crate) async fn answer_monitor(
    store: &Arc<Store>,
    secret: MonitorSecret,
    needs_token: bool,
) -> Result<MonitorStatus> {
    let now = Time::now();
    if let Some(mut pairings) = store.read(|tx| tx.find::<Pairings>(ONLY_ID)).await? {
        if pairings.offer_for(&secret, now).is_none() {
            return Ok(MonitorStatus::Waiting(pairings.code(&secret, now)));
        }
    } else if !has_lanes(store).await? {
        // A restore needs an empty database, so a monitor that is switched on must not write to one.
        return Ok(MonitorStatus::NoLanes);
    }
    let taking = store.change(move |tx| {
        let mut pairings = tx.find(ONLY_ID)?.unwrap_or_else(|| Pairings::new(now));
        let mut status = MonitorStatus::Waiting(pairings.code(&secret, now));
        if let Some(offer) = pairings.offer_for(&secret, now)
            && let Some(mut lane) = tx.find::<LaneRecord>(offer.lane_id)?
        {
            if !offer.is_taken() {
                offer.take(&secret, needs_token.then(|| lane.hand_out_token(now)));
                tx.put(lane);
            }
            status = MonitorStatus::Paired { lane_id: offer.lane_id, token: offer.token.clone() };
        }
        tx.put(pairings);
        Ok(status)
    });
    taking.await
}

async fn has_lanes(store: &Arc<Store>) -> Result<bool> {
    let mut batches = pin!(store.list::<LaneRecord>(Search::new(Kind::Lane, Vec::new()), 1));
    Ok(batches.try_next().await?.is_some_and(|lanes| !lanes.is_empty()))
}
