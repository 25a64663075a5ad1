//! Exports a tournament's accounts, which are private to its director.

use super::amounts;
use crate::{
    error::Result,
    files::{
        formula::guard,
        table::{name_cell, write_table},
    },
    tournaments::Tournament,
};

const COLUMNS: [&str; 10] = [
    "Bowler",
    "Association id",
    "Contact",
    "Fees",
    "Paid",
    "Owes",
    "Payout",
    "Paid out",
    "To pay out",
    "Winnings",
];

/// One row for each bowler, with amounts in the currency's main unit.
pub(crate) fn accounts_csv(tournament: &Tournament) -> Result<Vec<u8>> {
    let record = &tournament.record;
    let amount = |amount| amounts::write(amount, &record.settings.currency);
    let rows = tournament.accounts().bowlers.into_iter().map(|own| {
        let winnings = own.winnings.iter().map(|winning| {
            let event = &record.events[winning.event_number].settings.name;
            let part = winning.name.as_ref().map(|name| format!(" ({name})")).unwrap_or_default();
            format!("{event}{part}: {}", amount(winning.amount))
        });
        let texts = [Some(&own.name), own.association_id.as_ref(), own.contact.as_ref()];
        let figures = [
            own.fees,
            own.paid,
            own.fees - own.paid,
            own.payout,
            own.paid_out,
            own.payout - own.paid_out,
        ];
        let cells = texts.map(name_cell).into_iter().chain(figures.map(amount));
        cells.chain([guard(&Vec::from_iter(winnings).join("; "))]).collect()
    });
    write_table(&COLUMNS, &[], rows.collect())
}
