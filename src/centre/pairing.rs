//! Pairing a monitor with a lane, by a short code that the monitor shows and the desk types.
//!
//! 1. The monitor makes up a long secret. The server works out the code from that secret, the time and
//!    a key of its own, so it stores nothing for a monitor that only asks.
//! 2. The desk offers a lane to that code, with the API key.
//! 3. The monitor asks again with its secret, and is given the lane's token.
//!
//! A code opens nothing by itself. To take an offer, a stranger would have to find another secret with
//! the same 40-bit code, one request at a time, before the code changes.

use std::{str::FromStr, time::Duration};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::{
    error::{Message, message, quoted},
    values::{Time, Token, text_value},
};

/// Crockford's base 32, which has no letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH: usize = 8;
/// A monitor's code changes this often, and the one before still works.
const CODE_PERIOD: Duration = Duration::from_secs(10 * 60);
const OFFER_LIFETIME: Duration = Duration::from_secs(60);

/// What a monitor shows, such as `7KQ2-M9XD`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct PairingCode(String);

impl PairingCode {
    fn of_symbols(symbols: &str) -> Self {
        let (first, second) = symbols.split_at(CODE_LENGTH / 2);
        Self(format!("{first}-{second}"))
    }
}

impl FromStr for PairingCode {
    type Err = Message;

    /// Takes any letter case and spacing, and the letters that people type for 0 and 1.
    fn from_str(text: &str) -> Result<Self, Message> {
        let upper = text.to_ascii_uppercase();
        let symbols = upper.replace([' ', '-'], "").replace('O', "0").replace(['I', 'L'], "1");
        if symbols.len() != CODE_LENGTH || !symbols.bytes().all(|byte| ALPHABET.contains(&byte)) {
            return Err(message!(
                "bad_pairing_code",
                "{text} is not a monitor's code, which has eight letters and digits",
                text = quoted(text)
            ));
        }
        Ok(Self::of_symbols(&symbols))
    }
}

text_value!(PairingCode, |text| text
    .pattern(Some("^[0-9A-TV-Za-tv-z]{4}[- ]?[0-9A-TV-Za-tv-z]{4}$"))
    .examples(["7KQ2-M9XD"]));

/// A random text that only one monitor knows.
#[derive(Clone)]
pub(crate) struct MonitorSecret(String);

impl FromStr for MonitorSecret {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match (32..=128).contains(&text.chars().count()) {
            true => Ok(Self(text.into())),
            false => Err("expected 32 to 128 random characters"),
        }
    }
}

text_value!(MonitorSecret, |text| text
    .min_length(Some(32))
    .max_length(Some(128))
    .examples(["9d1c6f0e2b7a48c3a5e4d8f17b306c92"]));

impl MonitorSecret {
    fn digest(&self) -> Uuid {
        Uuid::new_v5(&Uuid::nil(), self.0.as_bytes())
    }
}

/// The field names here and in [`Offer`] are part of the storage format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pairings {
    /// Without this, nobody can work out which secret gives which code.
    key: Token,
    offers: Vec<Offer>,
}

/// A lane that the desk has offered to whichever monitor shows a code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Offer {
    code: PairingCode,
    pub lane_id: Uuid,
    expires_at: Time,
    /// A digest of the secret of the monitor that took the offer. It may ask again if its reply was lost.
    taken_by: Option<Uuid>,
    /// What that monitor was given. Asking again never gets it a newer token, so revoking one is final.
    pub token: Option<Token>,
}

impl Offer {
    pub(crate) fn is_taken(&self) -> bool {
        self.taken_by.is_some()
    }

    pub(crate) fn take(&mut self, secret: &MonitorSecret, token: Option<Token>) {
        self.taken_by = Some(secret.digest());
        self.token = token;
    }
}

impl Pairings {
    pub(crate) fn new(now: Time) -> Self {
        Self { key: Token::new(now, None), offers: Vec::new() }
    }

    /// The code for a monitor to show at that time.
    pub(crate) fn code(&self, secret: &MonitorSecret, time: Time) -> PairingCode {
        let period = time.millis() / CODE_PERIOD.as_millis() as i64;
        let digest = Sha256::digest(format!("{} {period} {}", self.key.secret, secret.0));
        let symbol = |&byte: &u8| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()]);
        PairingCode::of_symbols(&String::from_iter(digest.iter().take(CODE_LENGTH).map(symbol)))
    }

    /// Offers a lane to a code, unless that same offer stands already.
    pub(crate) fn offer(&mut self, code: &PairingCode, lane_id: Uuid, now: Time) -> &Offer {
        self.offers.retain(|offer| {
            now < offer.expires_at && (offer.code != *code || offer.lane_id == lane_id)
        });
        match self.offers.iter().position(|offer| offer.code == *code) {
            Some(index) => &self.offers[index],
            None => self.offers.push_mut(Offer {
                code: code.clone(),
                lane_id,
                expires_at: now.plus(OFFER_LIFETIME),
                taken_by: None,
                token: None,
            }),
        }
    }

    /// The offer that waits for the monitor with this secret, or that it has just taken.
    pub(crate) fn offer_for(&mut self, secret: &MonitorSecret, now: Time) -> Option<&mut Offer> {
        let times = [Some(now), now.minus(CODE_PERIOD)].into_iter().flatten();
        let codes = Vec::from_iter(times.map(|time| self.code(secret, time)));
        self.offers.iter_mut().find(|offer| {
            now < offer.expires_at
                && codes.contains(&offer.code)
                && offer.taken_by.is_none_or(|taker| taker == secret.digest())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_works_for_ten_to_twenty_minutes_and_an_offer_for_one() {
        let start: Time = "2027-01-02T18:00:00Z".parse().unwrap();
        let minute = |number: u64| start.plus(Duration::from_secs(60 * number));
        let secret: MonitorSecret = "a".repeat(32).parse().unwrap();
        let mut pairings = Pairings::new(start);
        let code = pairings.code(&secret, start);
        assert_eq!(pairings.code(&secret, minute(9)), code);
        assert_ne!(pairings.code(&secret, minute(10)), code);
        assert_ne!(Pairings::new(start).code(&secret, start), code);

        for (typed_at, asked_at, is_found) in
            [(0, 0, true), (0, 1, false), (19, 19, true), (20, 20, false)]
        {
            pairings.offer(&code, Uuid::new_v4(), minute(typed_at));
            assert_eq!(pairings.offer_for(&secret, minute(asked_at)).is_some(), is_found);
        }
    }
}
