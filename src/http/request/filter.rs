//! Which games or matches a list, an export or the statistics cover.

use std::str::FromStr;

use chrono::NaiveDate;
use serde::Deserialize;
use utoipa::{
    IntoParams,
    openapi::path::{Parameter, ParameterIn},
};
use uuid::Uuid;

use crate::{
    error::{Message, message, quoted},
    http::App,
    scoring::{Rules, Status},
    store::{Kind, Period, Search, Term},
    values::{Name, StoredName, Tag, Time, Zone, text_value},
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct ZoneQuery {
    /// The reader's time zone. The server's `--time-zone`, unless given.
    #[param(inline)]
    time_zone: Option<Zone>,
}

impl ZoneQuery {
    pub(crate) fn zone(&self, app: &App) -> Zone {
        self.time_zone.unwrap_or(app.time_zone)
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct Filter {
    /// The whole name, in any letter case.
    #[param(value_type = Option<Name>)]
    pub bowler: Option<StoredName>,
    pub status: Option<Status>,
    pub rules: Option<Rules>,
    /// `KEY:VALUE`, in any letter case. Repeat it to require several tags.
    #[param(inline)]
    tag: Option<Vec<Tag>>,
    /// Only that match's games.
    match_id: Option<Uuid>,
    league_id: Option<Uuid>,
    tournament_id: Option<Uuid>,
    /// The earliest start: an RFC 3339 time or a date, included.
    #[param(inline)]
    from: Option<Moment>,
    /// The latest start: an RFC 3339 time or a date, included.
    #[param(inline)]
    to: Option<Moment>,
    /// The time zone for dates. The server's `--time-zone`, unless given.
    #[param(inline)]
    time_zone: Option<Zone>,
}

impl Filter {
    /// The filter's parameters for the OpenAPI spec, without those that do not apply to a route.
    pub(crate) fn parameters_but(unwanted: &[&str]) -> Vec<Parameter> {
        let mut parameters = Self::into_params(|| Some(ParameterIn::Query));
        parameters.retain(|parameter| !unwanted.contains(&parameter.name.as_str()));
        parameters
    }

    pub(crate) fn zone(&self, app: &App) -> Zone {
        ZoneQuery { time_zone: self.time_zone }.zone(app)
    }

    pub(crate) fn search(self, kind: Kind, app: &App) -> Search {
        let zone = self.zone(app);
        let rarest_first = [
            self.match_id.map(|id| Term::within(kind, Kind::Match.key(id))),
            self.bowler.map(|name| Term::bowler(kind, &name.0)),
        ];
        let league = self.league_id.map(|id| Term::within(kind, Kind::League.key(id)));
        let tournament = self.tournament_id.map(|id| Term::within(kind, Kind::Tournament.key(id)));
        let tags = self.tag.iter().flatten().map(|tag| Term::tag(kind, tag));
        let period = Period {
            first_day: self.from.as_ref().and_then(Moment::day),
            last_day: self.to.as_ref().and_then(Moment::day),
            from: self.from.and_then(|from| from.first(zone)),
            to: self.to.and_then(|to| to.last(zone)),
        };
        Search::new(
            kind,
            rarest_first
                .into_iter()
                .flatten()
                .chain(league)
                .chain(tournament)
                .chain(tags)
                .collect(),
        )
        .only(self.status, self.rules)
        .during(period)
    }
}

/// One end of a time range, given as an exact time or as a whole day.
enum Moment {
    Exact(Time),
    Day(NaiveDate),
}

impl Moment {
    fn day(&self) -> Option<NaiveDate> {
        match self {
            Self::Exact(_) => None,
            Self::Day(date) => Some(*date),
        }
    }

    // These two give `None` for a day at the very edge of the supported years, which then sets no limit.
    fn first(self, zone: Zone) -> Option<Time> {
        match self {
            Self::Exact(time) => Some(time),
            Self::Day(date) => zone.start_of(date),
        }
    }

    fn last(self, zone: Zone) -> Option<Time> {
        match self {
            Self::Exact(time) => Some(time),
            Self::Day(date) => Time::from_millis(zone.start_of(date.succ_opt()?)?.millis() - 1),
        }
    }
}

impl FromStr for Moment {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        // An offset's `+` arrives as a space when the client did not escape it.
        let as_time = text.parse().or_else(|_| text.replace(' ', "+").parse());
        let as_day =
            || format!("{text}T00:00:00Z").parse().map(|time| Zone::default().date_of(time));
        as_time.map(Self::Exact).or_else(|_| as_day().map(Self::Day)).map_err(|_| {
            message!(
                "bad_date",
                "{text} is neither a date such as 2026-03-01 nor an RFC 3339 time",
                text = quoted(text)
            )
        })
    }
}

text_value!(Moment, |text| text.examples(["2026-03-01"]));
