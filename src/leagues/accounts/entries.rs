//! Payments, prepayments, refunds and write-offs.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Accounts;
use crate::{
    error::{Code, Error, Result, message},
    leagues::LeagueRecord,
    values::{Date, MemberNumber, Money, Name, Note, WeekNumber},
};

/// This is enough for a team of eight to pay for a whole season at once.
const MAX_SHARES_IN_ENTRY: usize = 480;
/// This is about twice the number of weekly fees in the largest league.
const MAX_SHARES: usize = 60_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum EntryKind {
    #[default]
    Payment,
    Prepayment,
    Refund,
    WriteOff,
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize, ToSchema)]
#[schema(as = AccountEntry)]
pub(super) struct Entry {
    pub number: usize,
    pub kind: EntryKind,
    date: Date,
    payer: Name,
    /// The sum of its shares.
    pub amount: i64,
    pub shares: Vec<Share>,
    #[schema(required)]
    note: Option<Note>,
}

/// The part of an entry that goes to one member's balance.
#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Share {
    #[schema(value_type = u16, minimum = 1, maximum = 1000)]
    pub member_number: MemberNumber,
    #[schema(value_type = u32, minimum = 1, maximum = 1000000000)]
    pub amount: Money,
    /// The week that it is for. Without one, it goes to the oldest weeks that are unpaid.
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 60)]
    pub week: Option<WeekNumber>,
}

impl Entry {
    /// What one of its shares adds to a member's balance.
    pub(super) fn credit(&self, share: &Share) -> i64 {
        if self.kind == EntryKind::Refund { -share.amount.0 } else { share.amount.0 }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewAccountEntry, examples(json!({"date": "2026-09-08", "payer": "Ana", "shares": [
    {"member_number": 1, "amount": 2000, "week": 1}, {"member_number": 2, "amount": 2000, "week": 1},
]})))]
pub(crate) struct NewEntry {
    /// `payment` unless set.
    kind: Option<EntryKind>,
    date: Date,
    /// Who handed the money over, or got it back. It need not be a member. By default, it is the member
    /// of the first share.
    payer: Option<Name>,
    #[schema(min_items = 1, max_items = 480)]
    shares: Vec<Share>,
    note: Option<Note>,
}

impl NewEntry {
    pub(crate) fn add_to(&self, accounts: &mut Accounts, league: &LeagueRecord) -> Result<()> {
        if !(1..=MAX_SHARES_IN_ENTRY).contains(&self.shares.len()) {
            let detail = message!(
                "share_count",
                "An entry is for 1 to {max} members or weeks.",
                max = MAX_SHARES_IN_ENTRY
            );
            return Err(Error::invalid("shares", detail));
        }
        for (index, share) in self.shares.iter().enumerate() {
            share.check(league).map_err(|error| error.within(format!("shares[{index}]")))?;
        }
        let stored: usize = accounts.entries.iter().map(|entry| entry.shares.len()).sum();
        if stored + self.shares.len() > MAX_SHARES {
            let detail = message!(
                "accounts_are_full",
                "A league's entries have up to {max} shares in all.",
                max = MAX_SHARES
            );
            return Err(Error::invalid("shares", detail));
        }
        accounts.entry_count += 1;
        accounts.entries.push(Entry {
            number: accounts.entry_count,
            kind: self.kind.unwrap_or_default(),
            date: self.date,
            payer: self
                .payer
                .as_ref()
                .unwrap_or(&league.members[self.shares[0].member_number].name)
                .clone(),
            amount: self.shares.iter().map(|share| share.amount.0).sum(),
            shares: self.shares.clone(),
            note: self.note.clone(),
        });
        Ok(())
    }
}

impl Share {
    fn check(&self, league: &LeagueRecord) -> Result<()> {
        league.member_number("member_number", self.member_number.get())?;
        self.week.map(|week| league.week_number("week", week.get())).transpose()?;
        if self.amount.0 == 0 {
            return Err(Error::invalid(
                "amount",
                message!("zero_amount", "An amount must be more than nothing."),
            ));
        }
        Ok(())
    }
}

impl Accounts {
    pub(crate) fn remove_entry(&mut self, number: usize) -> Result<()> {
        let Some(index) = self.entries.iter().position(|entry| entry.number == number) else {
            let detail = message!(
                "no_such_entry",
                "There is no entry {number}. It may have been deleted.",
                number
            );
            return Err(Code::NotFound.because(detail));
        };
        self.entries.remove(index);
        Ok(())
    }
}
