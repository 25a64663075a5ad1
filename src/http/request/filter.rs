//! Which games or matches a list, an export or the statistics cover.

use std::str::FromStr;

use serde::Deserialize;
use utoipa::IntoParams;

use crate::{
    error::quoted,
    scoring::Status,
    store::{Kind, Search, Term},
    values::{Name, StoredName, Time, text_value},
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct Filter {
    /// The whole name, in any letter case.
    #[param(value_type = Option<Name>)]
    pub bowler: Option<StoredName>,
    pub status: Option<Status>,
    /// The earliest start: an RFC 3339 time or a UTC date, included.
    #[param(inline)]
    from: Option<FirstMoment>,
    /// The latest start: an RFC 3339 time or a UTC date, included.
    #[param(inline)]
    to: Option<LastMoment>,
}

impl Filter {
    pub(crate) fn search(self, kind: Kind) -> Search {
        let rarest_first = [
            self.bowler.map(|name| Term::bowler(kind, &name.0)),
            self.status.map(|status| Term::status(kind, status)),
        ];
        Search::new(kind, rarest_first.into_iter().flatten().collect())
            .started_between(self.from.map(|from| from.0), self.to.map(|to| to.0))
    }
}

/// A time, or the start of a UTC date.
struct FirstMoment(Time);

/// A time, or the end of a UTC date.
struct LastMoment(Time);

impl FromStr for FirstMoment {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        moment(text, "00:00:00").map(Self)
    }
}

impl FromStr for LastMoment {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        moment(text, "23:59:59.999").map(Self)
    }
}

text_value!(FirstMoment, |text| text.examples(["2026-03-01"]));
text_value!(LastMoment, |text| text.examples(["2026-03-31"]));

fn moment(text: &str, time_of_day: &str) -> Result<Time, String> {
    // An offset's `+` arrives as a space when the client did not escape it.
    let as_time = text.parse().or_else(|_| text.replace(' ', "+").parse());
    as_time.or_else(|_| format!("{text}T{time_of_day}Z").parse()).map_err(|_| {
        format!("{} is neither a date such as 2026-03-01 nor an RFC 3339 time", quoted(text))
    })
}
