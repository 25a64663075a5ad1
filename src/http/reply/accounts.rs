//! A league's accounts as JSON.

use std::hash::Hash;

use rustc_hash::FxHasher;
use uuid::Uuid;

use super::{
    resource::{ChangeCount, Resource},
    to_json,
};
use crate::{
    error::Result,
    leagues::{Accounts, Season},
    store::{Kind, Transaction},
    workflows::load_season,
};

/// The accounts, with the season from which the charges follow.
#[derive(Clone)]
pub(crate) struct SeasonAccounts {
    pub season: Season,
    pub accounts: Accounts,
    /// The week up to which fees are due, if a request chose one.
    pub week: Option<usize>,
}

impl Resource for SeasonAccounts {
    const RESOURCE_KIND: Kind = Kind::Accounts;

    fn load(tx: &Transaction, id: Uuid) -> Result<Self> {
        let season = load_season(tx, id)?;
        let accounts = tx.find(id)?.unwrap_or_else(|| Accounts::empty(id));
        Ok(Self { season, accounts, week: None })
    }

    fn change_count(&self) -> ChangeCount {
        (self.accounts.version, self.season.league.revision.count)
    }

    fn hash_content(&self, hasher: &mut FxHasher) {
        self.accounts.hash_content(hasher);
        self.season.league.revision.hash(hasher);
    }

    fn json(&self) -> Result<Vec<u8>> {
        to_json(&self.accounts.view(&self.season, self.week)?)
    }
}
