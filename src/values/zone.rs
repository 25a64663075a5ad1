//! Time zones, which turn a local date or time into a moment and back.

use std::{fmt, str::FromStr};

use chrono::{
    DateTime, NaiveDate, NaiveDateTime, NaiveTime, Offset, SecondsFormat, TimeDelta, TimeZone,
};
use chrono_tz::Tz;
use serde::{Serialize, Serializer};

use super::Time;
use crate::error::quoted;

/// An IANA time zone. The rules of all zones are compiled into the binary.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Zone(Tz);

impl Zone {
    /// The moment at which clocks in this zone show that local time. When the clocks go back and show
    /// it twice, this is the first. When they go forward past it, the earlier offset is used.
    pub(crate) fn moment(self, local: NaiveDateTime) -> Option<Time> {
        let offset = match self.0.offset_from_local_datetime(&local).earliest() {
            Some(offset) => offset,
            None => self.0.offset_from_utc_datetime(&local.checked_sub_signed(TimeDelta::days(1))?),
        };
        Time::from_millis(local.checked_sub_offset(offset.fix())?.and_utc().timestamp_millis())
    }

    pub(crate) fn start_of(self, date: NaiveDate) -> Option<Time> {
        self.moment(date.and_time(NaiveTime::MIN))
    }

    pub(crate) fn date_of(self, time: Time) -> NaiveDate {
        self.local(time).date_naive()
    }

    /// Formats the time in RFC 3339, with this zone's offset.
    pub(crate) fn write(self, time: Time) -> String {
        self.local(time).to_rfc3339_opts(SecondsFormat::Millis, true)
    }

    fn local(self, time: Time) -> DateTime<Tz> {
        DateTime::from_timestamp_millis(time.millis()).unwrap_or_default().with_timezone(&self.0)
    }
}

impl FromStr for Zone {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // The `+` of Etc/GMT+8 arrives as a space when a client did not escape it.
        Tz::from_str_insensitive(&text.replace(' ', "+")).map(Self).map_err(|_| {
            format!("{} is not an IANA time zone, such as America/Los_Angeles", quoted(text))
        })
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name())
    }
}

impl Serialize for Zone {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.name())
    }
}

super::text_value!(Zone, |text| text
    .description(Some("An IANA time zone."))
    .examples(["America/Los_Angeles"]));

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_that_the_clocks_skip_or_repeat_is_one_moment() {
        for (zone, local, utc) in [
            ("America/Los_Angeles", "2026-03-08T02:30:00", "2026-03-08T10:30:00.000Z"),
            ("America/Los_Angeles", "2026-11-01T01:30:00", "2026-11-01T08:30:00.000Z"),
            // There the clocks jump at midnight, so the day starts at one o'clock.
            ("America/Santiago", "2026-09-06T00:00:00", "2026-09-06T04:00:00.000Z"),
            ("pacific/auckland", "2026-09-27T02:30:00", "2026-09-26T14:30:00.000Z"),
        ] {
            let moment = zone.parse::<Zone>().unwrap().moment(local.parse().unwrap());
            assert_eq!(moment.unwrap().to_string(), utc, "{local} in {zone}");
        }
    }
}
