//! Creating a league, and changing its settings.

use std::collections::BTreeSet;

use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    LeagueRecord, LeagueSettings, NewMember, NewTeam,
    access::GivenLanes,
    ranking::RollOff,
    record::week_started,
    settings::{AverageOrder, BlindWithoutAverage},
};
use crate::{
    error::{Error, Result, message},
    matches::{GameCount, HandicapFormula, Pins, PointChanges, Settings, settings_body},
    scoring::Rules,
    values::{
        Bounded, Date, Name, Note, TimeOfDay, WeekNumber, Zone, non_null, nullable, set, set_or,
    },
};

pub(super) type LineupSize = Bounded<usize, 1, 8>;
type WeekCount = Bounded<usize, 1, { WeekNumber::MAX as u64 }>;
/// The last pair of the largest league is 63 lanes past the highest `first_lane`.
type LaneNumber = Bounded<usize, 1, { 9999 + 63 }>;

const MAX_LANES: usize = 200;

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
                /// Dates with no bowling. Later weeks move on to the next night.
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
                /// The league meets every this many weeks: 1 unless set.
                #[serde(default, deserialize_with = "nullable")]
                #[schema(value_type = Option<u8>, minimum = 1, maximum = 4)]
                weeks_apart: Option<Option<Bounded<usize, 1, 4>>>,
                /// The dates on which the league meets, if they follow no pattern. The earliest becomes `first_date`.
                #[serde(default, deserialize_with = "nullable")]
                #[schema(value_type = Option<Vec<Date>>, max_items = 100)]
                dates: Option<Option<BTreeSet<Date>>>,
                /// `date` unless set. A league from release 0.2.0 has `week`.
                #[serde(default, deserialize_with = "nullable")]
                average_order: Option<Option<AverageOrder>>,
                /// Makes averages roll, over at most this many of a member's latest games.
                #[serde(default, deserialize_with = "nullable")]
                #[schema(value_type = Option<u16>, minimum = 1, maximum = 720)]
                average_games: Option<Option<Bounded<usize, 1, 720>>>,
                /// A blind is the average less this share, rounded down. It replaces `blind_deduction`.
                #[serde(default, deserialize_with = "nullable")]
                #[schema(value_type = Option<u8>, maximum = 100)]
                blind_percent: Option<Option<Bounded<u16, 0, 100>>>,
                /// Lets a blind or a vacancy win its position's points.
                #[serde(default, deserialize_with = "nullable")]
                blinds_win_points: Option<Option<bool>>,
                /// `vacancy` unless set. A league from release 0.2.0 has `no_handicap`.
                #[serde(default, deserialize_with = "nullable")]
                blind_without_average: Option<Option<BlindWithoutAverage>>,
                /// How many games a member needs to appear in the season's highs and awards: 0 unless set.
                #[serde(default, deserialize_with = "nullable")]
                #[schema(value_type = Option<u16>, maximum = 720)]
                award_min_games: Option<Option<Bounded<usize, 0, 720>>>,
                /// With false, a member who has no team is left out of the season's highs and awards.
                #[serde(default, deserialize_with = "nullable")]
                awards_for_substitutes: Option<Option<bool>>,
                /// Teams that end a segment level on points for first place then await a roll-off. Otherwise
                /// pins decide.
                #[serde(default, deserialize_with = "nullable")]
                roll_off_for_first: Option<Option<bool>>,
                /// Replaces the whole list of the roll-offs that were bowled.
                #[serde(default, deserialize_with = "nullable")]
                #[schema(max_items = 64)]
                roll_offs: Option<Option<Vec<RollOff>>>,
                /// Shown to everyone, with the standings.
                #[serde(default, deserialize_with = "nullable")]
                notice: Option<Option<Note>>,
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
                set_or(&mut settings.weeks_apart, self.weeks_apart, defaults.weeks_apart);
                set_or(&mut settings.dates, self.dates.clone(), defaults.dates);
                set(&mut settings.first_date, &self.dates.iter().flatten().flatten().next().copied());
                set_or(&mut settings.average_order, self.average_order, defaults.average_order);
                set(&mut settings.average_games, &self.average_games.map(|sent| sent.map(usize::from)));
                set(&mut settings.blind_percent, &self.blind_percent.map(|sent| sent.map(u16::from)));
                set_or(&mut settings.blinds_win_points, self.blinds_win_points, defaults.blinds_win_points);
                set_or(&mut settings.blind_without_average, self.blind_without_average, defaults.blind_without_average);
                set_or(&mut settings.award_min_games, self.award_min_games, defaults.award_min_games);
                set_or(&mut settings.awards_for_substitutes, self.awards_for_substitutes, defaults.awards_for_substitutes);
                set_or(&mut settings.roll_off_for_first, self.roll_off_for_first, defaults.roll_off_for_first);
                set_or(&mut settings.roll_offs, self.roll_offs.clone(), defaults.roll_offs);
                set(&mut settings.notice, &self.notice);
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
        teams: Vec<NewTeam>,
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
        let scoring = Settings { legal_lineup: settings.half_the_lineup(), ..Settings::default() };
        let mut league = LeagueRecord::empty(id, settings, scoring);
        self.change_league(&mut league, zone)?;
        league.add_first_roster(&self.teams, &self.members.unwrap_or_default())?;
        // A league that is being rebuilt gets the draw that it had before any team withdrew.
        let withdrawals = std::mem::take(&mut league.withdrawals);
        league.extend_schedule();
        league.withdrawals = withdrawals;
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
        /// A week that has a match keeps its date when the schedule changes. Send true to correct a
        /// schedule that was wrong from the start, so that those weeks move too.
        redate_bowled_weeks: Option<bool>,
    }
}

impl LeagueChanges {
    pub(crate) fn sets_lanes(&self) -> bool {
        self.lanes.is_some()
    }

    pub(crate) fn apply(&self, league: &mut LeagueRecord, zone: Zone) -> Result<()> {
        let before = league.clone();
        let old = &before.settings;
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
        if self.dates_off.is_none() {
            league.settings.move_dates_off_to_new_weekday(old);
        }

        let new = &league.settings;
        if let Some(last) = league.weeks_with_matches().chain(league.weeks_with_pre_bowls()).max() {
            let fixed = [
                ("rules", old.rules != new.rules),
                ("game_count", old.game_count != new.game_count),
                ("lineup_size", old.lineup_size != new.lineup_size),
                ("week_count", new.week_count < last.get()),
            ];
            if let Some((field, _)) = fixed.into_iter().find(|(_, is_changed)| *is_changed) {
                let detail = message!(
                    "setting_is_fixed",
                    "Week {week} has a match or a pre-bowl, so `{field}` cannot be changed to that.",
                    week = last
                );
                return Err(week_started(field, detail));
            }
        }
        league.reschedule(&old.position_weeks);
        league.redate(&before, self.redate_bowled_weeks == Some(true));
        Ok(())
    }
}
