//! A league's own settings. They are stored as they are, so a new field needs a default, and that default
//! must score a stored season as before.

use std::collections::BTreeSet;

use chrono::NaiveTime;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{LeagueRecord, ranking::RollOff};
use crate::{
    error::{Error, Result, message},
    matches::{BlindRules, CompetitionRules},
    scoring::Rules,
    values::{Date, Name, Note, TimeOfDay, WeekNumber, Zone},
};

const MAX_DATES: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub(crate) struct LeagueSettings {
    pub name: Name,
    pub first_date: Date,
    pub week_count: usize,
    pub lineup_size: usize,
    pub rules: Rules,
    pub game_count: usize,
    pub start_time: TimeOfDay,
    pub time_zone: Zone,
    pub dates_off: BTreeSet<Date>,
    pub first_lane: usize,
    pub entering_average_games: usize,
    #[schema(required)]
    pub earn_within: Option<u16>,
    #[schema(value_type = BTreeSet<usize>)]
    pub position_weeks: BTreeSet<WeekNumber>,
    #[schema(value_type = BTreeSet<usize>)]
    pub segment_starts: BTreeSet<WeekNumber>,
    #[serde(default = "one")]
    #[schema(required)]
    pub weeks_apart: usize,
    /// Empty, unless the league meets on a list of dates.
    #[serde(default)]
    #[schema(required)]
    pub dates: BTreeSet<Date>,
    #[serde(default)]
    #[schema(required)]
    pub average_order: AverageOrder,
    #[schema(required)]
    pub average_games: Option<usize>,
    #[schema(required)]
    pub blind_percent: Option<u16>,
    #[serde(default)]
    #[schema(required)]
    pub blinds_win_points: bool,
    #[serde(default)]
    #[schema(required)]
    pub blind_without_average: BlindWithoutAverage,
    #[serde(default)]
    #[schema(required)]
    pub award_min_games: usize,
    #[serde(default = "yes")]
    #[schema(required)]
    pub awards_for_substitutes: bool,
    #[serde(default)]
    #[schema(required)]
    pub roll_off_for_first: bool,
    #[serde(default)]
    #[schema(required)]
    pub roll_offs: Vec<RollOff>,
    #[schema(required)]
    pub notice: Option<Note>,
}

fn one() -> usize {
    1
}

fn yes() -> bool {
    true
}

/// Whether a night's average comes from the games of earlier weeks, or from those of earlier dates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum AverageOrder {
    // This is the default only for a league that was stored without the setting.
    #[default]
    Week,
    Date,
}

/// An absent member who has no average gets a vacancy's score, either with its handicap or with none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum BlindWithoutAverage {
    // This is the default only for a league that was stored without the setting.
    #[default]
    NoHandicap,
    Vacancy,
}

impl LeagueSettings {
    /// The required settings of a new league, with every other at its default.
    pub(super) fn with_defaults(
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
            weeks_apart: 1,
            dates: BTreeSet::new(),
            average_order: AverageOrder::Date,
            average_games: None,
            blind_percent: None,
            blinds_win_points: false,
            blind_without_average: BlindWithoutAverage::Vacancy,
            award_min_games: 0,
            awards_for_substitutes: true,
            roll_off_for_first: false,
            roll_offs: Vec::new(),
            notice: None,
        }
    }

    /// The default size of a legal lineup.
    pub(super) fn half_the_lineup(&self) -> u16 {
        self.lineup_size.div_ceil(2) as u16
    }

    /// The rules that each of the league's matches gets, beside its ordinary settings.
    pub(super) fn competition_rules(&self) -> CompetitionRules {
        CompetitionRules {
            lineup_size: Some(self.lineup_size),
            earn_within: self.earn_within,
            blind_after_withdrawal: true,
            only_shares_lanes: false,
            blinds: BlindRules {
                percent: self.blind_percent,
                win_points: self.blinds_win_points,
                vacancy_handicap: self.blind_without_average == BlindWithoutAverage::Vacancy,
            },
        }
    }

    fn check_dates(&self) -> Result<()> {
        let max = MAX_DATES;
        if self.dates_off.len() > max {
            let detail = message!("too_many_dates_off", "A league has up to {max} dates off.", max);
            return Err(Error::invalid("dates_off", detail));
        }
        let Some(&first) = self.dates.first() else { return Ok(()) };
        let count = self.dates.difference(&self.dates_off).count();
        if count < self.week_count || self.dates.len() > max {
            let detail = message!(
                "date_count",
                "The list of dates needs {weeks} to {max}, so that each week has one. It has {count}.",
                weeks = self.week_count,
                max,
                count
            );
            return Err(Error::invalid("dates", detail));
        }
        if first != self.first_date {
            let detail = message!(
                "first_date_is_listed",
                "This league meets on a list of dates, so change that list instead."
            );
            return Err(Error::invalid("first_date", detail));
        }
        Ok(())
    }
}

impl LeagueRecord {
    pub(super) fn check_settings(&self) -> Result<()> {
        let settings = &self.settings;
        for (field, weeks) in [
            ("position_weeks", &settings.position_weeks),
            ("segment_starts", &settings.segment_starts),
        ] {
            for week in weeks {
                self.week_number(field, week.get())?;
            }
        }
        settings.check_dates()?;
        if usize::from(self.scoring.legal_lineup) > settings.lineup_size {
            let detail = message!(
                "legal_lineup_too_large",
                "A lineup has only {size} bowlers, so every team would forfeit.",
                size = settings.lineup_size
            );
            return Err(Error::invalid("legal_lineup", detail));
        }
        self.check_roll_offs()
    }
}
