//! Dates as people and spreadsheets spell them.

use chrono::{FixedOffset, Month, NaiveDate, NaiveDateTime, NaiveTime, Weekday};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    error::quoted,
    values::{Time, Zone},
};

const LONGEST: usize = 64;

/// The days that can be read, as [`standard_spelling`] writes them. Some hold in one order only.
const DAY_FORMATS: [(&str, Option<DateOrder>); 13] = [
    ("%Y-%m-%d", None),
    ("%d-%m-%Y", Some(DateOrder::Dmy)),
    ("%m-%d-%Y", Some(DateOrder::Mdy)),
    ("%d-%B-%Y", None),
    ("%B-%d-%Y", None),
    ("%Y-%B-%d", None),
    ("%Y%m%d", None),
    ("%Y-%m-%dth", None),
    ("%dth-%m-%Y", Some(DateOrder::Dmy)),
    ("%m-%dth-%Y", Some(DateOrder::Mdy)),
    ("%dth-%B-%Y", None),
    ("%B-%dth-%Y", None),
    ("%Y-%B-%dth", None),
];
const CLOCK_FORMATS: [&str; 4] = ["%H:%M:%S%.f", "%H:%M", "%I:%M%p", "%I:%M:%S%p"];

/// Whether the day or the month comes first in a date such as 03/04/2026.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DateOrder {
    Dmy,
    Mdy,
}

impl DateOrder {
    pub(super) const BOTH: [Self; 2] = [Self::Dmy, Self::Mdy];
}

/// The moment that a cell names. The two differ unless it has an offset.
#[derive(Clone, Copy)]
pub(super) struct Date {
    pub in_zone: Time,
    /// For the row's id, which must not depend on the zone.
    pub as_utc: Time,
}

/// `order` is `None` where it makes no difference to any date of the file.
pub(super) fn read(text: &str, order: Option<DateOrder>, zone: Zone) -> Result<Date, String> {
    let date = parse(text, order.unwrap_or(DateOrder::Dmy)).and_then(|(as_utc, local)| {
        Some(Date { as_utc, in_zone: local.map_or(Some(as_utc), |local| zone.moment(local))? })
    });
    date.ok_or_else(|| {
        let cause = if DateOrder::BOTH.into_iter().any(|order| parse(text, order).is_some()) {
            "has its day and month the other way round from `dates`"
        } else if is_day_number(text) {
            "is a spreadsheet's day number. Format the column as dates, and save it again"
        } else {
            "is not a date that can be read. Write it as 2026-03-14"
        };
        format!("The date {} {cause}.", quoted(text))
    })
}

/// A day, and perhaps a time. Without an offset it is taken for UTC, and also given as written.
pub(super) fn parse(text: &str, order: DateOrder) -> Option<(Time, Option<NaiveDateTime>)> {
    if text.is_empty() || text.len() > LONGEST {
        return None;
    }
    let (day, (time, offset)) = match text.split_once(':') {
        Some((up_to_hour, _)) => {
            let day = up_to_hour.trim_end_matches(|it: char| it.is_ascii_digit());
            (day, time_of_day(&text[day.len()..])?)
        }
        None => (text, (NaiveTime::MIN, None)),
    };
    let local = calendar_day(day.trim_end_matches(['T', 't']), order)?.and_time(time);
    let moment = match offset {
        Some(offset) => local.and_local_timezone(offset).single()?.to_utc(),
        None => local.and_utc(),
    };
    Some((Time::from_millis(moment.timestamp_millis())?, offset.is_none().then_some(local)))
}

fn calendar_day(text: &str, order: DateOrder) -> Option<NaiveDate> {
    let text = standard_spelling(text)?;
    DAY_FORMATS
        .iter()
        .filter(|(_, only_in)| only_in.is_none_or(|only_in| only_in == order))
        .find_map(|(format, _)| NaiveDate::parse_from_str(&text, format).ok())
}

/// Writes `Sat., Sept. 3rd '26` as `sep-3th-2026`, so that the formats need not list every
/// separator. `None` without a year: chrono's `%Y` would take the 7 of `7/2/1` for one.
fn standard_spelling(text: &str) -> Option<String> {
    let text = text.to_ascii_lowercase();
    let is_filler = |word: &&str| word.parse::<Weekday>().is_ok() || ["of", "at"].contains(word);
    let mut words: Vec<_> = words(&text).filter(|word| !is_filler(word)).map(respell).collect();
    let is_digits = |word: &str, count| word.len() == count && word.parse::<u32>().is_ok();
    if !words.iter().any(|word| is_digits(word, 4) || is_digits(word, 8)) {
        let year = words.last_mut().filter(|word| is_digits(word, 2))?;
        year.insert_str(0, if year.as_str() < "69" { "20" } else { "19" });
    }
    Some(words.join("-"))
}

fn respell(word: &str) -> String {
    match ["st", "nd", "rd"].iter().find_map(|ending| word.strip_suffix(ending)) {
        Some(day) if day.parse::<u8>().is_ok() => format!("{day}th"),
        _ if word == "sept" => "sep".into(),
        _ => word.into(),
    }
}

/// The time, and its offset if it has one.
fn time_of_day(text: &str) -> Option<(NaiveTime, Option<FixedOffset>)> {
    let text = text.to_uppercase().replace(char::is_whitespace, "");
    let bare = text.replace("UTC", "").replace("GMT", "");
    let bare = bare.trim_end_matches('Z');
    let (clock, zone) = bare.split_at(bare.find(['+', '-']).unwrap_or(bare.len()));
    let offset = match zone.len() {
        0 if bare == text => None,
        0 => FixedOffset::east_opt(0),
        // Hours alone, such as +09.
        3 => Some(format!("{zone}:00").parse().ok()?),
        _ => Some(zone.parse().ok()?),
    };
    let time =
        CLOCK_FORMATS.iter().find_map(|format| NaiveTime::parse_from_str(clock, format).ok());
    Some((time?, offset))
}

/// A date's numbers and names. Anything else separates them, as do the signs in `2026年3月14日`.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric() || "年月日".contains(it))
        .filter(|word| !word.is_empty())
}

pub(super) fn is_month(word: &str) -> bool {
    respell(&word.to_ascii_lowercase()).parse::<Month>().is_ok()
}

/// Spreadsheets keep a date as a count of days since 1900. These are the years 1954 to 2119.
pub(super) fn is_day_number(text: &str) -> bool {
    text.parse().is_ok_and(|days: f64| (20_000.0..80_000.0).contains(&days))
}
