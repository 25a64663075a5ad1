//! Works out from a whole file's dates whether the day or the month comes first.

use super::dates::{self, DateOrder};
use crate::error::{LineNote, Quoted, message, quoted};

/// The first date seen that can only be day first, the first that can only be month first, and the
/// first that could be either. Each is kept with its line number, for error messages.
#[derive(Default)]
pub(crate) struct OrderEvidence {
    day_first: Option<(u64, Quoted)>,
    month_first: Option<(u64, Quoted)>,
    ambiguous: Option<(u64, Quoted)>,
}

impl OrderEvidence {
    pub(crate) fn add_date(&mut self, line: u64, date: &str) {
        let first_of_kind = match DateOrder::BOTH.map(|order| dates::parse(date, order)) {
            [day_first, month_first] if day_first == month_first => return,
            [Some(_), None] if !may_start_with_year(date) => &mut self.day_first,
            [None, _] => &mut self.month_first,
            [Some(_), _] => &mut self.ambiguous,
        };
        first_of_kind.get_or_insert_with(|| (line, quoted(date)));
    }

    /// Whether the order makes a difference to any date seen.
    pub(crate) fn matters(&self) -> bool {
        self.day_first.is_some() || self.month_first.is_some() || self.ambiguous.is_some()
    }

    /// Decides the order, which is `None` if it makes no difference to any date. It is an error if
    /// the dates contradict each other, or if none of them settles it.
    pub(crate) fn order(self) -> Result<Option<DateOrder>, LineNote> {
        match (self.day_first, self.month_first, self.ambiguous) {
            (Some((day_line, day)), Some((month_line, month)), _) => Err(LineNote {
                line: day_line.max(month_line),
                detail: message!(
                    "dates_disagree",
                    "The date {day} on line {day_line} has its day first, but {month} on line \
                     {month_line} has its month first. Write them all one way.",
                    day,
                    day_line,
                    month,
                    month_line
                ),
            }),
            (Some(_), None, _) => Ok(Some(DateOrder::Dmy)),
            (None, Some(_), _) => Ok(Some(DateOrder::Mdy)),
            (None, None, None) => Ok(None),
            (None, None, Some((line, date))) => Err(LineNote {
                line,
                detail: message!(
                    "date_order_unclear",
                    "The date {date} can be read in more than one way, and no other row settles \
                     it. Set dates=dmy for day first, or dates=mdy for month first.",
                    date
                ),
            }),
        }
    }
}

/// A date such as `26-03-14` parses as 26 March 2014, but could as well mean 14 March 2026. So it
/// is not evidence that the day comes first.
fn may_start_with_year(date: &str) -> bool {
    let day = date.split(' ').next().unwrap_or_default();
    day.contains('-') && dates::words(day).all(|word| word.len() <= 2)
}
