//! Reads the dates in a league's file, in every form that a file of games may have them.

use crate::{
    error::{Message, Result, message, quoted},
    files::{
        bowler_table::{Column, Row, all_or_faults},
        import::{DateOrder, OrderEvidence, has_full_year, read_day},
    },
    leagues::LeagueRecord,
    values::{Date, WeekNumber, Zone},
};

const DATE_COLUMNS: [Column; 3] = [Column::BowledOn, Column::PostponedTo, Column::WeekMovedTo];
/// This is well short of a year, so that a year that was taken for a day is noticed.
const MAX_DAYS_FROM_WEEK: i64 = 300;

pub(super) struct DateReader {
    order: Option<DateOrder>,
    zone: Zone,
    week_dates: Vec<Date>,
}

impl DateReader {
    /// Unless the order of day and month is given, the rows must settle it.
    pub(super) fn new(
        rows: &[&Row],
        given: Option<DateOrder>,
        league: &LeagueRecord,
    ) -> Result<Self> {
        let mut order = given;
        if order.is_none() {
            let mut evidence = OrderEvidence::default();
            for row in rows {
                for cell in DATE_COLUMNS.into_iter().filter_map(|column| row.detail(column)) {
                    evidence.add_date(row.line, &cell);
                }
            }
            order = all_or_faults([evidence.order()].into_iter())?[0];
        }
        Ok(Self { order, zone: league.settings.time_zone, week_dates: league.dates() })
    }

    pub(super) fn read(
        &self,
        row: &Row,
        column: Column,
        week: WeekNumber,
    ) -> Result<Option<Date>, Message> {
        let Some(cell) = row.detail(column) else { return Ok(None) };
        let day = read_day(&cell, self.order, self.zone)?;
        // `26/09/22` reads as 26 September 2022, but in Korea it means 22 September 2026.
        if !has_full_year(&cell) && day.days_since(self.week_dates[week]).abs() > MAX_DAYS_FROM_WEEK
        {
            return Err(message!(
                "date_far_from_week",
                "The date {date} reads as {read_as}, which is far from week {week}. Write its year in \
                 full, as in 2026-03-14.",
                date = quoted(&cell),
                read_as = day.0.to_string(),
                week
            ));
        }
        Ok(Some(day))
    }
}
