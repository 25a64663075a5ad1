//! Creating a league, and changing its settings.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveTime;
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    LeagueRecord, LeagueSettings, NewMember, Revision, TeamName, access::GivenLanes,
    record::week_started,
};
use crate::{
    error::{Error, Result, message},
    matches::{GameCount, HandicapFormula, Pins, PointChanges, Settings, settings_body},
    scoring::Rules,
    values::{
        Bounded, Date, Name, RetryKeys, TimeOfDay, WeekNumber, Zone, non_null, nullable, set,
        set_or,
    },
};

pub(super) type LineupSize = Bounded<usize, 1, 8>;
type WeekCount = Bounded<usize, 1, { WeekNumber::MAX as u64 }>;
/// The last pair of the largest league is 63 lanes past the highest `first_lane`.
type LaneNumber = Bounded<usize, 1, { 9999 + 63 }>;

const MAX_DATES_OFF: usize = 100;
const MAX_LANES: usize = 200;

impl LeagueSettings {
    /// The required settings, with every other at its default.
    fn with_defaults(
        name: Name,
        first_date: Date,
        week_count: usize,
        lineup_size: usize,
        time_zone: Zone,
    ) -> Self {
        Self {
            name,
            first_date,
            week_count,
            lineup_size,
            rules: Rules::default(),
            game_count: 3,
            start_time: TimeOfDay(NaiveTime::from_hms_opt(19, 0, 0).unwrap_or_default()),
            time_zone,
            dates_off: BTreeSet::new(),
            first_lane: 1,
            entering_average_games: 9,
            earn_within: Some(10),
            position_weeks: BTreeSet::new(),
            segment_starts: BTreeSet::new(),
        }
    }

    /// The default size of a legal lineup.
    fn half_the_lineup(&self) -> u16 {
        self.lineup_size.div_ceil(2) as u16
    }
}

/// Declares a request body that has its own fields, then a league's optional settings, and then a
/// match's settings. Creating and changing a league share these.
macro_rules! league_body {
    ($(#[$($attribute:tt)*])* struct $name:ident { $($more:tt)* }) => {
        settings_body! {
            $(#[$($attribute)*])*
            struct $name {
                $($more)*
                #[serde(default, deserialize_with = "nullable")]
                rules: Option<Option<Rules>>,
                /// How many games are bowled each week: 3 unless set.
                #[serde(default, deserialize_with = "nullable")]
                #[schema(value_type = Option<u8>, minimum = 1, maximum = 12)]
                game_count: Option<Option<GameCount>>,
                /// When bowling starts: 19:00 unless set.
                #[serde(default, deserialize_with = "nullable")]
                start_time: Option<Option<TimeOfDay>>,
                /// The server's time zone, unless set.
                #[serde(default, deserialize_with = "nullable")]
                time_zone: Option<Option<Zone>>,
                /// Dates with no bowling. Later weeks move on by seven days.
                #[serde(default, deserialize_with = "nullable")]
                #[schema(value_type = Option<Vec<Date>>, max_items = 100)]
                dates_off: Option<Option<BTreeSet<Date>>>,
                /// Pairings take consecutive pairs of lanes from here: 1 unless set.
                #[serde(default, deserialize_with = "nullable")]
                #[schema(value_type = Option<u16>, minimum = 1, maximum = 9999)]
                first_lane: Option<Option<Bounded<usize, 1, 9999>>>,
                /// The lanes on which the league's token may start weeks. Unless set, they are those that its
                /// teams needed when the API key last added a team or changed `first_lane`. Setting this needs
                /// the key, and takes the league's matches off the lanes that it loses.
                #[serde(default, deserialize_with = "nullable")]
                #[schema(value_type = Option<Vec<u16>>, max_items = 200)]
                lanes: Option<Option<Vec<LaneNumber>>>,
                /// How many games a member bowls before their own average replaces the entering one: 9 unless set.
                #[serde(default, deserialize_with = "nullable")]
                #[schema(value_type = Option<u16>, maximum = 720)]
                entering_average_games: Option<Option<Bounded<usize, 0, 720>>>,
                /// How near to their averages those who are unopposed must bowl: 10 unless set. With null,
                /// they win the points whatever they bowl.
                #[serde(default, deserialize_with = "nullable")]
                #[schema(value_type = Option<u16>, maximum = 300)]
                earn_within: Option<Option<Pins>>,
                /// Weeks in which first meets second, third meets fourth, and so on.
                #[serde(default, deserialize_with = "nullable")]
                #[schema(value_type = Option<Vec<u32>>)]
                position_weeks: Option<Option<Vec<WeekNumber>>>,
                /// Weeks at which points start again.
                #[serde(default, deserialize_with = "nullable")]
                #[schema(value_type = Option<Vec<u32>>)]
                segment_starts: Option<Option<Vec<WeekNumber>>>,
            }
        }

        impl $name {
            /// Applies the optional settings. `zone` is the server's time zone, which is the default.
            fn change_league(&self, league: &mut LeagueRecord, zone: Zone) -> Result<()> {
                let settings = &mut league.settings;
                let defaults = LeagueSettings::with_defaults(settings.name.clone(), settings.first_date, settings.week_count, settings.lineup_size, zone);
                self.change_settings(&mut league.scoring);
                set_or(&mut league.scoring.legal_lineup, self.legal_lineup, defaults.half_the_lineup());
                set_or(&mut settings.rules, self.rules, defaults.rules);
                set_or(&mut settings.game_count, self.game_count, defaults.game_count);
                set_or(&mut settings.start_time, self.start_time, defaults.start_time);
                set_or(&mut settings.time_zone, self.time_zone, defaults.time_zone);
                set_or(&mut settings.dates_off, self.dates_off.clone(), defaults.dates_off);
                set_or(&mut settings.first_lane, self.first_lane, defaults.first_lane);
                set_or(&mut settings.entering_average_games, self.entering_average_games, defaults.entering_average_games);
                set(&mut settings.earn_within, &self.earn_within.map(|sent| sent.map(u16::from)));
                set(&mut settings.position_weeks, &self.position_weeks.as_ref().map(week_numbers));
                set(&mut settings.segment_starts, &self.segment_starts.as_ref().map(week_numbers));
                set(&mut league.given_lanes, &self.lanes.as_ref().map(given_lanes).transpose()?);
                league.check_settings()
            }
        }
    };
}

fn given_lanes(sent: &Option<Vec<LaneNumber>>) -> Result<GivenLanes> {
    let Some(lanes) = sent else { return Ok(GivenLanes::ForAllTeams) };
    if lanes.len() > MAX_LANES {
        return Err(Error::invalid(
            "lanes",
            message!("too_many_lanes", "A league has up to {max} lanes.", max = MAX_LANES),
        ));
    }
    Ok(GivenLanes::Chosen(lanes.iter().map(|lane| lane.0).collect()))
}

fn week_numbers(sent: &Option<Vec<WeekNumber>>) -> BTreeSet<WeekNumber> {
    sent.iter().flatten().copied().collect()
}

impl LeagueRecord {
    fn check_settings(&self) -> Result<()> {
        let settings = &self.settings;
        for (field, weeks) in [
            ("position_weeks", &settings.position_weeks),
            ("segment_starts", &settings.segment_starts),
        ] {
            for week in weeks {
                self.week_number(field, week.get())?;
            }
        }
        if settings.dates_off.len() > MAX_DATES_OFF {
            return Err(Error::invalid(
                "dates_off",
                message!(
                    "too_many_dates_off",
                    "A league has up to {max} dates off.",
                    max = MAX_DATES_OFF
                ),
            ));
        }
        if usize::from(self.scoring.legal_lineup) > settings.lineup_size {
            let detail = message!(
                "legal_lineup_too_large",
                "A lineup has only {size} bowlers, so every team would forfeit.",
                size = settings.lineup_size
            );
            return Err(Error::invalid("legal_lineup", detail));
        }
        Ok(())
    }
}

league_body! {
    #[schema(examples(json!({
        "name": "Tuesday Mixed", "first_date": "2026-09-08", "week_count": 32, "lineup_size": 4,
        "handicap_formula": {"basis": 220, "percent": 90},
        "teams": [{"name": "Pin Pals"}, {"name": "Splitters"}, {"name": "Gutter Club"}],
        "members": [{"name": "Ana", "team_number": 1, "entering_average": 150}, {"name": "Bo"}],
    })))]
    struct NewLeague {
        name: Name,
        first_date: Date,
        #[schema(value_type = u8, minimum = 1, maximum = 60)]
        week_count: WeekCount,
        /// How many bowl for a team.
        #[schema(value_type = u8, minimum = 1, maximum = 8)]
        lineup_size: LineupSize,
        /// They are numbered from 1 in this order, as are the members.
        #[schema(min_items = 2, max_items = 64)]
        teams: Vec<TeamName>,
        #[schema(max_items = 1000)]
        members: Option<Vec<NewMember>>,
    }
}

impl NewLeague {
    pub(crate) fn into_record(self, id: Uuid, zone: Zone) -> Result<LeagueRecord> {
        let settings = LeagueSettings::with_defaults(
            self.name.clone(),
            self.first_date,
            self.week_count.0,
            self.lineup_size.0,
            zone,
        );
        let mut league = LeagueRecord {
            id,
            version: 1,
            revision: Revision::numbered(1),
            scoring: Settings { legal_lineup: settings.half_the_lineup(), ..Settings::default() },
            settings,
            teams: Vec::new(),
            members: Vec::new(),
            weeks: Vec::new(),
            retry_keys: RetryKeys::default(),
            token: None,
            match_tokens: BTreeMap::new(),
            given_lanes: GivenLanes::default(),
        };
        self.change_league(&mut league, zone)?;
        league.add_first_roster(&self.teams, &self.members.unwrap_or_default())?;
        league.extend_schedule();
        Ok(league)
    }
}

league_body! {
    /// An omitted field is kept, and null puts back its default. A change applies to past weeks too.
    #[schema(examples(json!({"dates_off": ["2026-12-22"]})))]
    struct LeagueChanges {
        #[serde(default, deserialize_with = "non_null")]
        #[schema(value_type = Name, required = false)]
        name: Option<Name>,
        #[serde(default, deserialize_with = "non_null")]
        #[schema(value_type = Date, required = false)]
        first_date: Option<Date>,
        #[serde(default, deserialize_with = "non_null")]
        #[schema(value_type = u8, minimum = 1, maximum = 60)]
        week_count: Option<WeekCount>,
        /// It is fixed once a match exists, as are `rules` and `game_count`.
        #[serde(default, deserialize_with = "non_null")]
        #[schema(value_type = u8, minimum = 1, maximum = 8)]
        lineup_size: Option<LineupSize>,
    }
}

impl LeagueChanges {
    pub(crate) fn sets_lanes(&self) -> bool {
        self.lanes.is_some()
    }

    pub(crate) fn apply(&self, league: &mut LeagueRecord, zone: Zone) -> Result<()> {
        let old = league.settings.clone();
        let settings = &mut league.settings;
        set(&mut settings.name, &self.name);
        set(&mut settings.first_date, &self.first_date);
        set(&mut settings.week_count, &self.week_count.map(usize::from));
        set(&mut settings.lineup_size, &self.lineup_size.map(usize::from));
        // A legal lineup that was left at its default follows the size of the lineup.
        if league.scoring.legal_lineup == old.half_the_lineup() {
            league.scoring.legal_lineup = settings.half_the_lineup();
        }
        self.change_league(league, zone)?;

        let new = &league.settings;
        if let Some(last) = league.weeks_with_matches().last() {
            let fixed = [
                ("rules", old.rules != new.rules),
                ("game_count", old.game_count != new.game_count),
                ("lineup_size", old.lineup_size != new.lineup_size),
                ("week_count", new.week_count < last.get()),
            ];
            if let Some((field, _)) = fixed.into_iter().find(|(_, is_changed)| *is_changed) {
                let detail = message!(
                    "setting_is_fixed",
                    "Week {week} has a match, so `{field}` cannot be changed to that.",
                    week = last
                );
                return Err(week_started(field, detail));
            }
        }
        league.reschedule(&old.position_weeks);
        Ok(())
    }
}
