//! Making next season's league from this one.

use std::collections::BTreeSet;

use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{LeagueRecord, LeagueSettings, Member, Season, access::GivenLanes};
use crate::{
    error::{Error, Result, message},
    values::{Date, Decimal, MemberNumber, Name, TeamNumber},
};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Tuesday Mixed 2027", "first_date": "2027-09-07"})))]
pub(crate) struct NextSeason {
    name: Name,
    first_date: Date,
}

impl NextSeason {
    pub(crate) fn to_record(&self, id: Uuid, last: &Season) -> Result<LeagueRecord> {
        let old = &last.league;
        let settings = LeagueSettings {
            name: self.name.clone(),
            first_date: self.first_date,
            dates: BTreeSet::new(),
            dates_off: BTreeSet::new(),
            roll_offs: Vec::new(),
            notice: None,
            ..old.settings.clone()
        };
        let mut league = LeagueRecord::empty(id, settings, old.scoring);
        if let GivenLanes::Chosen(_) = old.given_lanes {
            league.given_lanes = old.given_lanes.clone();
        }
        let staying = Vec::from_iter(
            TeamNumber::up_to(old.teams.len()).filter(|team| !old.withdrawals.contains_key(team)),
        );
        if staying.len() < 2 {
            let detail = message!(
                "too_few_teams_stay",
                "A league needs two teams, and the others have withdrawn."
            );
            return Err(Error::invalid("teams", detail));
        }
        league.teams = staying.iter().map(|&team| old.teams[team].clone()).collect();

        let averages = last.averages_after(last.last_week_with_a_result());
        for (number, member) in
            MemberNumber::enumerate(&old.members).filter(|(_, it)| it.left_from_week.is_none())
        {
            // A member of a team that withdrew becomes a substitute.
            let team = staying.iter().position(|&team| Some(team) == member.team_number);
            let own_average = averages.average(number).map(|average| Decimal(average.into()));
            league.members.push(Member {
                entering_average: match averages.game_count(number) {
                    0 => member.entering_average.or(own_average),
                    _ => own_average,
                },
                division: member.division.clone(),
                association_id: member.association_id.clone(),
                contact: member.contact.clone(),
                ..Member::new(member.name.clone(), team.map(TeamNumber::from_index))
            });
        }
        league.extend_schedule();
        Ok(league)
    }
}
