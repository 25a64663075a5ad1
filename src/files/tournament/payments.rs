//! Reads the column `Paid`, which has a mark or an amount.

use std::collections::BTreeMap;

use super::{
    Bowlers, Marks, Report,
    amounts::{self, MAX_AMOUNT},
    events::EntryRow,
};
use crate::{
    error::Result,
    files::bowler_table::{Column, all_or_faults},
    tournaments::{Tournament, TournamentRecord},
    values::{Bounded, MemberNumber},
};

pub(crate) struct Payments(BTreeMap<MemberNumber, Payment>);

/// What all of one bowler's rows say.
#[derive(Default)]
struct Payment {
    /// The sum of the amounts.
    amount: Option<i64>,
    /// The entry fees of the rows that say yes.
    marked_fees: Option<i64>,
    has_unpaid_row: bool,
}

impl Payments {
    pub(super) fn read(
        rows: &[EntryRow],
        bowlers: &mut Bowlers,
        record: &TournamentRecord,
        marks: Marks,
    ) -> Result<Self> {
        let mut payments = BTreeMap::<_, Payment>::new();
        all_or_faults(rows.iter().map(|read| {
            let Some(bowler) = read.bowler.as_ref().and_then(|name| bowlers.find(name)) else {
                return Ok(());
            };
            let payment = payments.entry(bowler).or_default();
            let cell = read.row.text(Column::Paid);
            let amount = amounts::read(cell, &record.settings.currency);
            // A bare 1 or 0 is a mark, and `1.00` is an amount.
            match (marks.read(read.row, Column::Paid), amount) {
                (Ok(None), _) => {}
                (mark, Ok(amount)) if mark.is_err() || cell.len() > 1 => {
                    *payment.amount.get_or_insert(0) += amount.0
                }
                (Ok(Some(true)), _) => {
                    let fees = read.choices.iter().map(|it| record.events[it.at.event].entry_fee.0);
                    *payment.marked_fees.get_or_insert(0) += fees.sum::<i64>();
                }
                (Ok(Some(false)), _) => payment.has_unpaid_row = true,
                (Err(_), amount) => _ = amount.map_err(|detail| read.row.fault(detail))?,
            }
            Ok(())
        }))?;
        payments.retain(|_, payment| payment.amount.or(payment.marked_fees).is_some());
        Ok(Self(payments))
    }

    /// Only an amount can lower what is stored, so an old list never undoes a payment that was taken since.
    pub(crate) fn apply(self, tournament: &mut Tournament, report: &mut Report) {
        if self.0.is_empty() {
            return;
        }
        let accounts = tournament.accounts().bowlers;
        for (number, payment) in self.0 {
            let account = &accounts[number];
            if payment.marked_fees.is_some() && account.fees == 0 {
                report.paid_without_fees.push(account.name.clone());
            }
            let marked_fees = payment.marked_fees.unwrap_or(0).min(account.fees);
            let paid = match payment.amount {
                Some(amount) => amount + marked_fees,
                None if payment.has_unpaid_row => marked_fees.max(account.paid),
                None => account.fees.max(account.paid),
            };
            let paid = paid.min(MAX_AMOUNT);
            if paid != account.paid {
                tournament.record.bowlers[number].paid = Some(Bounded(paid));
                report.note_changed_bowler(&account.name);
            }
        }
    }
}
