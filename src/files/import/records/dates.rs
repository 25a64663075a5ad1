//! Parses dates in the many ways that people and spreadsheets write them.

use chrono::{FixedOffset, Month, NaiveDate, NaiveDateTime, NaiveTime, Weekday};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    error::{Message, message, quoted},
    values::{self, Time, Zone},
};

const MAX_DATE_BYTES: usize = 64;

/// The accepted formats of a day, after [`normalize`] has rewritten it. A format that has an order
/// is tried only for files in that order.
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
/// Words in a date that add nothing to it. They include the Japanese and Korean signs for weekdays,
/// apart from Sunday's and Monday's, which are also the signs for day and month.
const FILLERS: [&str; 12] =
    ["of", "at", "火", "水", "木", "金", "土", "화", "수", "목", "금", "토"];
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

/// The moment that a cell names, read in two ways. The two are equal if the cell has a UTC offset.
#[derive(Clone, Copy)]
pub(super) struct Date {
    /// The cell read in the import's time zone, which is when the game started.
    pub in_zone: Time,
    /// The cell read as UTC. The row's id is made from this, so that it does not depend on the
    /// zone.
    pub as_utc: Time,
    /// The day, if the cell has no time of day.
    pub plain: Option<values::Date>,
}

/// Reads a date cell. `order` is `None` if it makes no difference to any date in the file.
pub(super) fn read(text: &str, order: Option<DateOrder>, zone: Zone) -> Result<Date, Message> {
    let date = parse(text, order.unwrap_or(DateOrder::Dmy)).and_then(|(as_utc, local)| {
        let in_zone = match local {
            Some(local) => zone.moment(local)?,
            None => as_utc,
        };
        let plain = local
            .filter(|local| local.time() == NaiveTime::MIN)
            .and_then(|local| values::Date::new(local.date()));
        Some(Date { as_utc, in_zone, plain })
    });
    date.ok_or_else(|| {
        let date = quoted(text);
        if DateOrder::BOTH.into_iter().any(|order| parse(text, order).is_some()) {
            message!(
                "date_other_order",
                "The date {date} has its day and month the other way round from `dates`.",
                date
            )
        } else if is_day_number(text) {
            message!(
                "date_is_number",
                "The date {date} is a spreadsheet's day number. Format the column as dates, and \
                 save it again.",
                date
            )
        } else {
            message!(
                "date_unreadable",
                "The date {date} is not a date that can be read. Write it as 2026-03-14.",
                date
            )
        }
    })
}

/// Reads a date cell as a day in that time zone, whatever time of day it has.
pub(crate) fn read_day(
    text: &str,
    order: Option<DateOrder>,
    zone: Zone,
) -> Result<values::Date, Message> {
    zone.date_of(read(text, order, zone)?.in_zone).to_string().parse()
}

/// Whether the date's year has all four digits, so that it cannot be taken for the day.
pub(crate) fn has_full_year(text: &str) -> bool {
    words(text).any(|word| word.bytes().take_while(u8::is_ascii_digit).count() >= 4)
}

/// Reads a full export's `plain_date`, which a spreadsheet may have rewritten in either order. It counts
/// only if `started_at` is that day's midnight in some time zone, so it is dropped if the start was edited.
pub(super) fn read_plain(text: &str, started_at: Time) -> Result<Option<values::Date>, Message> {
    const MAX_OFFSET_MILLIS: i64 = 16 * 60 * 60 * 1000;
    let readings = match DateOrder::BOTH.map(|order| read(text, Some(order), Zone::default())) {
        [Err(fault), Err(_)] => return Err(fault),
        readings => readings,
    };
    let fits = |date: &Date| (date.as_utc.millis() - started_at.millis()).abs() < MAX_OFFSET_MILLIS;
    Ok(readings.into_iter().flatten().find(fits).and_then(|date| date.plain))
}

/// Parses a day with an optional time. If the text has no offset, the moment is taken as UTC, and
/// the local time is returned too so that the caller can apply a zone.
pub(super) fn parse(text: &str, order: DateOrder) -> Option<(Time, Option<NaiveDateTime>)> {
    if text.is_empty() || text.len() > MAX_DATE_BYTES {
        return None;
    }
    let (day, (time, offset)) = match text.split_once(':') {
        Some((up_to_hour, _)) => {
            let day = up_to_hour.trim_end_matches(|character: char| character.is_ascii_digit());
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
    let text = normalize(text)?;
    DAY_FORMATS
        .iter()
        .filter(|(_, required_order)| {
            required_order.is_none_or(|required_order| required_order == order)
        })
        .find_map(|(format, _)| NaiveDate::parse_from_str(&text, format).ok())
}

/// Rewrites a day such as `Sat., Sept. 3rd '26` as `sep-3th-2026`, so that the formats need not
/// list every separator and spelling. It returns `None` if there is no year, because chrono's `%Y`
/// would accept the 7 of `7/2/1` as one.
fn normalize(text: &str) -> Option<String> {
    let text = text.to_ascii_lowercase();
    let is_filler = |word: &&str| word.parse::<Weekday>().is_ok() || FILLERS.contains(word);
    let mut words: Vec<_> =
        words(&text).filter(|word| !is_filler(word)).map(normalize_word).collect();
    let is_digits = |word: &str, count| word.len() == count && word.parse::<u32>().is_ok();
    if !words.iter().any(|word| is_digits(word, 4) || is_digits(word, 8)) {
        let year = words.last_mut().filter(|word| is_digits(word, 2))?;
        // As in POSIX, a two-digit year is between 1969 and 2068.
        year.insert_str(0, if year.as_str() < "69" { "20" } else { "19" });
    }
    Some(words.join("-"))
}

/// Gives every ordinal the ending `th`, and shortens `sept` to the `sep` that chrono knows.
fn normalize_word(word: &str) -> String {
    match ["st", "nd", "rd"].iter().find_map(|ending| word.strip_suffix(ending)) {
        Some(day) if day.parse::<u8>().is_ok() => format!("{day}th"),
        _ if word == "sept" => "sep".into(),
        _ => word.into(),
    }
}

/// Parses a time of day, and its UTC offset if it has one.
fn time_of_day(text: &str) -> Option<(NaiveTime, Option<FixedOffset>)> {
    let text = text.to_uppercase().replace(char::is_whitespace, "");
    let without_utc = text.replace("UTC", "").replace("GMT", "");
    let without_utc = without_utc.trim_end_matches('Z');
    let (clock, zone) =
        without_utc.split_at(without_utc.find(['+', '-']).unwrap_or(without_utc.len()));
    let offset = match zone.len() {
        0 if without_utc == text => None,
        // The text named UTC, with `Z`, `UTC` or `GMT`.
        0 => FixedOffset::east_opt(0),
        // The offset has only hours, as in `+09`.
        3 => Some(format!("{zone}:00").parse().ok()?),
        _ => Some(zone.parse().ok()?),
    };
    let time =
        CLOCK_FORMATS.iter().find_map(|format| NaiveTime::parse_from_str(clock, format).ok());
    Some((time?, offset))
}

/// Splits a date into its numbers and names. The signs for year, month and day in `2026年3月14日`
/// and `2026년 3월 14일` count as separators.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphanumeric() || "年月日년월일".contains(character))
        .filter(|word| !word.is_empty())
}

pub(super) fn is_month(word: &str) -> bool {
    normalize_word(&word.to_ascii_lowercase()).parse::<Month>().is_ok()
}

/// Whether the text looks like a spreadsheet's internal date, which is a count of days since 1900.
/// The range covers the years 1954 to 2119.
pub(super) fn is_day_number(text: &str) -> bool {
    text.parse().is_ok_and(|days: f64| (20_000.0..80_000.0).contains(&days))
}
