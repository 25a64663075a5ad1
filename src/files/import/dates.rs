//! Dates as people and spreadsheets spell them.

use chrono::{FixedOffset, Month, NaiveDate, NaiveTime, Weekday};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::{
    error::{LineNote, quoted},
    values::Time,
};

const LONGEST: usize = 64;

/// Whether the day or the month comes first in a date such as 03/04/2026.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DateOrder {
    Dmy,
    Mdy,
}

pub(super) fn read(text: &str, order: Option<DateOrder>) -> Result<Time, String> {
    let spelled = |order| moment(text, order);
    spelled(order.unwrap_or(DateOrder::Dmy)).ok_or_else(|| {
        let cause = if spelled(DateOrder::Dmy).or(spelled(DateOrder::Mdy)).is_some() {
            "has its day and month the other way round from `dates`"
        } else if is_day_number(text) {
            "is a spreadsheet's day number. Format the column as dates, and save it again"
        } else {
            "is not a date that can be read. Write it as 2026-03-14"
        };
        format!("The date {} {cause}.", quoted(text))
    })
}

/// Whether a cell reads like what spreadsheets make of `7/2` or `8-1`.
pub(super) fn is_spoiled_mark(cell: &str) -> bool {
    let is_date =
        |text: &str| moment(text, DateOrder::Dmy).or(moment(text, DateOrder::Mdy)).is_some();
    let short = cell.len() < 12;
    let has_month = || {
        words(cell).any(|word| month(word).is_some())
            && cell.contains(|it: char| it.is_ascii_digit())
    };
    // Counts such as 8/2/10 would pass for a date, so a year must have four digits or a leading zero.
    let has_year =
        || words(cell).any(|word| word.len() == 4 || (word.len() == 2 && word.starts_with('0')));
    is_day_number(cell) || (short && has_month()) || (is_date(cell) && has_year())
}

fn is_day_number(text: &str) -> bool {
    text.parse().is_ok_and(|days: f64| (20_000.0..80_000.0).contains(&days))
}

/// What a file's dates show about their order. Each is the first line of its kind.
#[derive(Default)]
pub(super) struct Evidence {
    day_first: Option<(u64, String)>,
    month_first: Option<(u64, String)>,
    either: Option<(u64, String)>,
}

impl Evidence {
    pub(super) fn weigh(&mut self, line: u64, text: &str) {
        let kind = match (moment(text, DateOrder::Dmy), moment(text, DateOrder::Mdy)) {
            (day_first, month_first) if day_first == month_first => return,
            // 26-03-14 may well start with its year.
            (Some(_), None)
                if text.split(' ').next().is_some_and(|date| {
                    date.contains('-') && words(date).all(|word| word.len() <= 2)
                }) =>
            {
                &mut self.either
            }
            (Some(_), None) => &mut self.day_first,
            (None, _) => &mut self.month_first,
            (Some(_), Some(_)) => &mut self.either,
        };
        kind.get_or_insert_with(|| (line, quoted(text)));
    }

    pub(super) fn order(self) -> Result<Option<DateOrder>, LineNote> {
        match (self.day_first, self.month_first, self.either) {
            (Some((day_line, day)), Some((month_line, month)), _) => Err(LineNote {
                line: day_line.max(month_line),
                detail: format!(
                    "The date {day} on line {day_line} has its day first, but {month} on line {month_line} \
                     has its month first. Write them all one way."
                ),
            }),
            (Some(_), None, _) => Ok(Some(DateOrder::Dmy)),
            (None, Some(_), _) => Ok(Some(DateOrder::Mdy)),
            (None, None, None) => Ok(None),
            (None, None, Some((line, date))) => Err(LineNote {
                line,
                detail: format!(
                    "The date {date} can be read in more than one way, and no other row settles it. \
                     Set dates=dmy for day first, or dates=mdy for month first."
                ),
            }),
        }
    }
}

fn moment(text: &str, order: DateOrder) -> Option<Time> {
    if text.is_empty() || text.len() > LONGEST {
        return None;
    }
    let hour = text
        .find(':')
        .map(|colon| text[..colon].trim_end_matches(|it: char| it.is_ascii_digit()).len());
    let (date, clock) = text.split_at(hour.unwrap_or(text.len()));
    let (time, offset) = if clock.is_empty() {
        (NaiveTime::MIN, FixedOffset::east_opt(0)?)
    } else {
        time_of_day(clock)?
    };
    let local = calendar_day(date.trim_end_matches(['T', 't']), order)?.and_time(time);
    Time::from_millis(local.and_local_timezone(offset).single()?.timestamp_millis())
}

fn time_of_day(clock: &str) -> Option<(NaiveTime, FixedOffset)> {
    let clock = clock
        .to_uppercase()
        .replace(|it: char| it.is_whitespace(), "")
        .replace("UTC", "")
        .replace("GMT", "");
    let clock = clock.trim_end_matches('Z');
    let (time, zone) = clock.split_at(clock.find(['+', '-']).unwrap_or(clock.len()));
    let offset = match zone.len() {
        0 => FixedOffset::east_opt(0)?,
        3 => format!("{zone}:00").parse().ok()?,
        _ => zone.parse().ok()?,
    };
    let formats = ["%H:%M:%S%.f", "%H:%M", "%I:%M%p", "%I:%M:%S%p"];
    Some((formats.iter().find_map(|format| NaiveTime::parse_from_str(time, format).ok())?, offset))
}

fn calendar_day(text: &str, order: DateOrder) -> Option<NaiveDate> {
    let is_filler = |word: &&str| word.parse::<Weekday>().is_ok() || ["of", "at"].contains(word);
    let words: Vec<&str> = words(text).filter(|word| !is_filler(word)).collect();
    let [year, month_word, day] = match (words.as_slice(), order) {
        (&[packed], _) if packed.len() == 8 => {
            [packed.get(..4)?, packed.get(4..6)?, packed.get(6..)?]
        }
        (&[year, month, day], _) if year.len() == 4 && year.parse::<u32>().is_ok() => {
            [year, month, day]
        }
        (&[name, day, year], _) if month(name).is_some() => [year, name, day],
        (&[day, name, year], _) if month(name).is_some() => [year, name, day],
        (&[day, month, year], DateOrder::Dmy) | (&[month, day, year], DateOrder::Mdy) => {
            [year, month, day]
        }
        _ => return None,
    };
    let year = match (year.len(), year.parse().ok()?) {
        (4, year) => year,
        (2, year @ ..69) => year + 2000,
        (2, year) => year + 1900,
        _ => return None,
    };
    let day = ["st", "nd", "rd", "th"].iter().find_map(|end| day.strip_suffix(end)).unwrap_or(day);
    NaiveDate::from_ymd_opt(
        year,
        month_word.parse().ok().or_else(|| month(month_word))?,
        day.parse().ok()?,
    )
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric() || "年月日".contains(it))
        .filter(|word| !word.is_empty())
}

fn month(word: &str) -> Option<u32> {
    let word = if word.eq_ignore_ascii_case("sept") { "sep" } else { word };
    word.parse().ok().map(|month: Month| month.number_from_month())
}
