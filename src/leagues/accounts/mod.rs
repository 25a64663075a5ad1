//! A league's money: its fees, what was paid, and the prize list.
//!
//! This is a record of its own, so that no reply about the league or its matches can include it by
//! mistake. Only fees and entries are stored. What each member owes follows from the season.

mod balances;
mod entries;
mod fees;
mod prizes;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

pub(crate) use self::{balances::AccountsView, entries::NewEntry, prizes::Prizes};
use self::{entries::Entry, fees::Fee, prizes::PrizeList};
use crate::{
    error::Result,
    values::{Currency, RetryKeys, WeekNumber, nullable, set_or},
};

/// The field names of this and of its parts are part of the storage format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Accounts {
    /// This is the league's own id.
    pub id: Uuid,
    pub version: u32,
    currency: Currency,
    /// In the order of their first weeks.
    fees: Vec<Fee>,
    /// In the order of their numbers.
    entries: Vec<Entry>,
    /// How many entries were ever made. A deleted entry's number is not used again.
    entry_count: usize,
    prize_list: PrizeList,
    pub retry_keys: RetryKeys,
}

impl Accounts {
    /// The accounts of a league that has stored none.
    pub(crate) fn empty(league_id: Uuid) -> Self {
        Self { id: league_id, ..Self::default() }
    }

    /// The next season starts with the latest fee and the same prizes, and with no entries.
    pub(crate) fn for_next_season(&self, league_id: Uuid) -> Self {
        let latest_fee =
            self.fees.last().map(|fee| Fee { from_week: WeekNumber::FIRST, ..fee.clone() });
        Self {
            currency: self.currency.clone(),
            fees: latest_fee.into_iter().collect(),
            prize_list: PrizeList { fund: None, ..self.prize_list.clone() },
            ..Self::empty(league_id)
        }
    }

    /// Adds everything that a reader sees of it to a hash, for an ETag.
    pub(crate) fn hash_content(&self, hasher: &mut impl std::hash::Hasher) {
        std::hash::Hash::hash(
            &(&self.currency, &self.fees, &self.entries, &self.prize_list),
            hasher,
        );
    }
}

/// An omitted field is kept, and null puts back its default.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"fees": [{"from_week": 1, "parts": [
    {"name": "Lineage", "amount": 1200}, {"name": "Prize fund", "amount": 800, "prize_fund": true},
]}]})))]
pub(crate) struct AccountChanges {
    /// `USD` unless set. Changing it converts no amount.
    #[serde(default, deserialize_with = "nullable")]
    currency: Option<Option<Currency>>,
    /// Replaces the whole list. Each fee applies until the next one begins.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(max_items = 60)]
    fees: Option<Option<Vec<Fee>>>,
    /// Replaces the whole prize list.
    #[serde(default, deserialize_with = "nullable")]
    prize_list: Option<Option<PrizeList>>,
}

impl AccountChanges {
    pub(crate) fn apply(&self, accounts: &mut Accounts) -> Result<()> {
        set_or(&mut accounts.currency, self.currency.clone(), Currency::default());
        set_or(&mut accounts.fees, self.fees.clone(), Vec::new());
        set_or(&mut accounts.prize_list, self.prize_list.clone(), PrizeList::default());
        fees::check(&accounts.fees)?;
        accounts.fees.sort_by_key(|fee| fee.from_week);
        accounts.prize_list.check().map_err(|error| error.within("prize_list"))
    }
}
