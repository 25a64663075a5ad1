//! A league as JSON.

use std::hash::Hash;

use rustc_hash::FxHasher;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    resource::{ChangeCount, Resource},
    to_json,
};
use crate::{
    error::Result,
    leagues::{Effects, FormerTeam, LeagueRecord, LeagueSettings, Member, Season, WeekView},
    matches::{Average, Settings},
    store::{Kind, Transaction},
    values::{MemberNumber, Name, TeamNumber, WeekNumber},
    workflows::load_season,
};

/// One season.
#[derive(Serialize, ToSchema)]
#[schema(as = League)]
pub(crate) struct LeagueView {
    #[serde(flatten)]
    league: ListedLeague,
    weeks: Vec<WeekView>,
    /// This is present only in the reply to starting a week. It has the lanes that do not exist, that
    /// hold another unfinished match, or that the league's token may not use.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub busy_lanes: Option<Vec<usize>>,
    /// This is present only in a dry run.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub effects: Option<Effects>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct ListedLeague {
    /// Anyone who has it may read the league.
    id: Uuid,
    /// Rises with each change to its settings, roster or schedule, and with each match that is created.
    version: u32,
    #[serde(flatten)]
    #[schema(inline)]
    settings: LeagueSettings,
    #[serde(flatten)]
    #[schema(inline)]
    scoring: Settings,
    /// The lanes on which the league's token may start weeks.
    lanes: Vec<usize>,
    teams: Vec<LeagueTeam>,
    members: Vec<LeagueMember>,
}

#[derive(Serialize, ToSchema)]
struct LeagueTeam {
    #[schema(value_type = usize)]
    number: TeamNumber,
    name: Name,
    /// This is present only if the team has withdrawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = usize, required = false)]
    withdrawn_from_week: Option<WeekNumber>,
}

#[derive(Serialize, ToSchema)]
struct LeagueMember {
    #[schema(value_type = usize)]
    number: MemberNumber,
    name: Name,
    /// Null for a substitute.
    #[schema(required, value_type = Option<usize>)]
    team_number: Option<TeamNumber>,
    #[schema(required, value_type = Option<f64>)]
    entering_average: Option<Average>,
    carried_games: usize,
    carried_pins: usize,
    #[schema(required)]
    division: Option<Name>,
    #[schema(required, value_type = Option<usize>)]
    left_from_week: Option<WeekNumber>,
    /// Where they were earlier in the season, with the earliest first.
    former_teams: Vec<FormerTeam>,
}

impl LeagueMember {
    /// Anyone may read this, so it leaves out the association id and the contact.
    fn of((number, member): (MemberNumber, &Member)) -> Self {
        Self {
            number,
            name: member.name.clone(),
            team_number: member.team_number,
            entering_average: member.entering_average,
            carried_games: member.carried_games,
            carried_pins: member.carried_pins,
            division: member.division.clone(),
            left_from_week: member.left_from_week,
            former_teams: member.former_teams.clone(),
        }
    }
}

impl From<&LeagueRecord> for ListedLeague {
    fn from(league: &LeagueRecord) -> Self {
        let teams = TeamNumber::enumerate(league.teams.clone()).map(|(number, name)| LeagueTeam {
            number,
            name,
            withdrawn_from_week: league.withdrawals.get(&number).copied(),
        });
        Self {
            id: league.id,
            version: league.version,
            settings: league.settings.clone(),
            scoring: league.scoring,
            lanes: league.lanes().into_iter().collect(),
            teams: teams.collect(),
            members: MemberNumber::enumerate(&league.members).map(LeagueMember::of).collect(),
        }
    }
}

impl From<&Season> for LeagueView {
    fn from(season: &Season) -> Self {
        Self {
            league: (&season.league).into(),
            weeks: season.weeks(),
            busy_lanes: None,
            effects: None,
        }
    }
}

impl Resource for Season {
    const RESOURCE_KIND: Kind = Kind::League;

    fn load(tx: &Transaction, id: Uuid) -> Result<Self> {
        load_season(tx, id)
    }

    fn change_count(&self) -> ChangeCount {
        (self.league.version, 0)
    }

    /// This hashes the whole reply, because a position week's pairings follow the standings, and can
    /// change while the league's version does not.
    fn hash_content(&self, hasher: &mut FxHasher) {
        self.json().ok().hash(hasher);
    }

    fn json(&self) -> Result<Vec<u8>> {
        to_json(&LeagueView::from(self))
    }
}
