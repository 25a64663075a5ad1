//! Reads what a roster's row says about its member, and brings a stored member up to date with it.

use crate::{
    error::Message,
    files::bowler_table::{Column, Row},
    leagues::{MAX_CARRIED_GAMES, Member},
    matches::Average,
    scoring::PERFECT,
    values::{Name, WeekNumber},
};

const MAX_CARRIED_PINS: usize = MAX_CARRIED_GAMES * PERFECT as usize;

/// A field is `None` if its cell is empty.
#[derive(Clone)]
pub(super) struct MemberCells {
    pub entering_average: Option<Average>,
    carried_games: Option<usize>,
    carried_pins: Option<usize>,
    division: Option<Name>,
    association_id: Option<Name>,
    contact: Option<Name>,
    left_from_week: Option<WeekNumber>,
}

impl MemberCells {
    pub(super) fn read(row: &Row) -> Result<Self, Message> {
        let average: Option<Average> = row.decimal(Column::Average, "average")?;
        Ok(Self {
            // A roster gives 0 for someone who has no average.
            entering_average: average.filter(|average| average.0 > 0.0),
            carried_games: row.whole(Column::CarriedGames, "game count", MAX_CARRIED_GAMES)?,
            carried_pins: carried_pins(row)?,
            division: row.joined_text("division", &[Column::Division])?,
            association_id: row.joined_text("id", &[Column::AssociationId])?,
            contact: row
                .joined_text("contact", &[Column::Contact, Column::Email, Column::Phone])?,
            left_from_week: row.week_in(Column::LeftFromWeek)?,
        })
    }

    /// An empty cell keeps what the member has.
    pub(super) fn applied_to(self, member: Member) -> Member {
        Member {
            entering_average: self.entering_average.or(member.entering_average),
            carried_games: self.carried_games.unwrap_or(member.carried_games),
            carried_pins: self.carried_pins.unwrap_or(member.carried_pins),
            division: self.division.or(member.division),
            association_id: self.association_id.or(member.association_id),
            contact: self.contact.or(member.contact),
            left_from_week: self.left_from_week.or(member.left_from_week),
            ..member
        }
    }
}

/// Pins have no fraction, so `7,000` and `7.000` are both seven thousand.
fn carried_pins(row: &Row) -> Result<Option<usize>, Message> {
    let cell = row.detail(Column::CarriedPins).unwrap_or_default();
    let cell = cell.strip_suffix(".00").or(cell.strip_suffix(",00")).unwrap_or(&cell);
    let is_separator = |sign: char| sign.is_whitespace() || ",.'’".contains(sign);
    let grouped = cell
        .split_once(is_separator)
        .filter(|(thousands, rest)| (1..=3).contains(&thousands.len()) && rest.len() == 3)
        .and_then(|(thousands, rest)| format!("{thousands}{rest}").parse().ok());
    match grouped.filter(|&pins| pins <= MAX_CARRIED_PINS) {
        Some(pins) => Ok(Some(pins)),
        None => row.whole(Column::CarriedPins, "pin count", MAX_CARRIED_PINS),
    }
}
