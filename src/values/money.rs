//! Sums of money, and how tied competitors share prizes.

use std::str::FromStr;

use serde::Serialize;

use super::Bounded;
use crate::error::{Message, message, quoted};

/// A whole number of the currency's smallest unit, such as cents, so that sums are exact.
pub(crate) type Money = Bounded<i64, 0, 1_000_000_000>;

/// A code such as `USD`. It only says how to show amounts, and nothing is ever converted.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Currency(String);

impl Default for Currency {
    fn default() -> Self {
        Self("USD".into())
    }
}

impl Currency {
    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// How many digits follow the decimal point in an amount. These are the figures of Unicode's CLDR 48,
    /// which browsers use too, so that a file and the page agree on the smallest unit.
    pub(crate) fn decimals(&self) -> usize {
        const WITH_NONE: &str = "AFN ALL BIF CLP COP DJF GNF HUF IDR IQD IRR ISK JPY KMF KPW KRW LAK LBP \
            MGA MMK PKR PYG RWF SLL SOS SYP UGX VND VUV XAF XOF XPF YER";
        const WITH_THREE: &str = "BHD JOD KWD LYD OMR TND";
        match self.as_str() {
            code if WITH_NONE.contains(code) => 0,
            code if WITH_THREE.contains(code) => 3,
            _ => 2,
        }
    }
}

impl FromStr for Currency {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        if text.len() == 3 && text.bytes().all(|letter| letter.is_ascii_alphabetic()) {
            return Ok(Self(text.to_ascii_uppercase()));
        }
        Err(message!(
            "bad_currency",
            "{text} is not a currency's code of three letters, such as USD",
            text = quoted(text)
        ))
    }
}

super::text_value!(Currency, |text| text.pattern(Some("^[A-Za-z]{3}$")).examples(["USD"]));

/// What each of `tied` competitors wins when they share `place`, which counts from 1. They split the
/// prizes of the places that they cover, rounded down, and a place past the list pays nothing.
pub(crate) fn share_of_prizes(prizes: &[Money], place: usize, tied: usize) -> i64 {
    prizes.iter().skip(place - 1).take(tied).map(|prize| prize.0).sum::<i64>() / tied as i64
}
