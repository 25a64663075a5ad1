//! One member of a league, and the requests that add and change one.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::LeagueRecord;
use crate::{
    error::{Error, Result, message},
    matches::Average,
    scoring::PERFECT,
    values::{Bounded, Name, TeamNumber, WeekNumber, non_null, nullable, set, set_or},
};

pub(crate) const MAX_CARRIED_GAMES: usize = 1000;
type CarriedGames = Bounded<usize, 0, { MAX_CARRIED_GAMES as u64 }>;
type CarriedPins = Bounded<usize, 0, { MAX_CARRIED_GAMES as u64 * PERFECT as u64 }>;

// The field names are part of the storage format. This has private fields, so a reply that anyone may
// read must not include it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub(crate) struct Member {
    pub name: Name,
    /// Null for a substitute.
    #[schema(required, value_type = Option<usize>)]
    pub team_number: Option<TeamNumber>,
    #[schema(required, value_type = Option<f64>)]
    pub entering_average: Option<Average>,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub carried_games: usize,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub carried_pins: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub division: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub association_id: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contact: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<usize>)]
    pub left_from_week: Option<WeekNumber>,
    /// The earliest comes first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub former_teams: Vec<FormerTeam>,
}

fn is_zero(number: &usize) -> bool {
    *number == 0
}

/// The team that a member was on until they joined another.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub(crate) struct FormerTeam {
    /// Null if they were on none.
    #[schema(required, value_type = Option<usize>)]
    pub team_number: Option<TeamNumber>,
    #[schema(value_type = usize)]
    pub last_week: WeekNumber,
}

impl Member {
    pub(crate) fn new(name: Name, team_number: Option<TeamNumber>) -> Self {
        Self {
            name,
            team_number,
            entering_average: None,
            carried_games: 0,
            carried_pins: 0,
            division: None,
            association_id: None,
            contact: None,
            left_from_week: None,
            former_teams: Vec::new(),
        }
    }

    /// The team whose roster they are on in that week, if any.
    pub(crate) fn team_in(&self, week: WeekNumber) -> Option<TeamNumber> {
        let has_left = self.left_from_week.is_some_and(|from| from <= week);
        self.last_team_by(week).filter(|_| !has_left)
    }

    /// The team that they had in that week, even if they had left the league by then.
    pub(super) fn last_team_by(&self, week: WeekNumber) -> Option<TeamNumber> {
        let former = self.former_teams.iter().find(|former| week <= former.last_week);
        former.map_or(self.team_number, |former| former.team_number)
    }

    pub(crate) fn check_carried_pins(&self) -> Result<()> {
        let games = self.carried_games;
        if self.carried_pins > games * usize::from(PERFECT) || (games > 0 && self.carried_pins == 0)
        {
            let detail = message!(
                "carried_pins",
                "{pins} carried pins do not fit {games} carried games. Give both, or neither.",
                pins = self.carried_pins,
                games
            );
            return Err(Error::invalid("carried_pins", detail));
        }
        Ok(())
    }
}

impl LeagueRecord {
    /// Puts a member on `team` from that week on, and remembers where they were before. By default, it is
    /// the week after the last in which their old or their new team has a match.
    pub(crate) fn move_member(
        &self,
        member: &mut Member,
        team: Option<TeamNumber>,
        from_week: Option<WeekNumber>,
    ) -> Result<()> {
        let has_match = |&week: &WeekNumber| {
            let teams = [member.team_number, team].into_iter().flatten();
            teams
                .filter_map(|team| self.weeks[week].pairing_of(team))
                .any(|it| it.match_id.is_some())
        };
        let last_week = match from_week {
            Some(week) => self.week_number("from_week", week.get())?.previous(),
            None if team == member.team_number => return Ok(()),
            None => self.weeks_with_matches().filter(has_match).last(),
        };
        let former = last_week
            .map(|last_week| FormerTeam { team_number: member.last_team_by(last_week), last_week });
        member.former_teams.retain(|former| Some(former.last_week) < last_week);
        member.former_teams.extend(former);
        member.team_number = team;
        Ok(())
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Cy", "team_number": 2, "entering_average": 163})))]
pub(crate) struct NewMember {
    name: Name,
    /// Without one, they are a substitute.
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 64)]
    team_number: Option<TeamNumber>,
    /// Their first week on that team. By default, it is the one after the team's latest match.
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 60)]
    from_week: Option<WeekNumber>,
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 300)]
    entering_average: Option<Average>,
    /// Games from before this league, which count only in their average.
    #[schema(value_type = Option<u16>, maximum = 1000)]
    carried_games: Option<CarriedGames>,
    #[schema(value_type = Option<u32>, maximum = 300000)]
    carried_pins: Option<CarriedPins>,
    /// Free text, such as Men or Women. Highs and awards are also listed for each division.
    division: Option<Name>,
    /// This and `contact` are private to the league's token and the API key.
    association_id: Option<Name>,
    contact: Option<Name>,
    /// The first week in which they are no longer in the league.
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 60)]
    left_from_week: Option<WeekNumber>,
    /// The teams that they were on before, for a league that is being rebuilt. It replaces `from_week`.
    #[schema(max_items = 60)]
    former_teams: Option<Vec<FormerTeam>>,
}

impl NewMember {
    pub(crate) fn to_member(&self, league: &LeagueRecord) -> Result<Member> {
        let mut member = Member {
            entering_average: self.entering_average,
            carried_games: self.carried_games.map_or(0, usize::from),
            carried_pins: self.carried_pins.map_or(0, usize::from),
            division: self.division.clone(),
            association_id: self.association_id.clone(),
            contact: self.contact.clone(),
            left_from_week: self.left_from_week,
            ..Member::new(self.name.clone(), None)
        };
        league.move_member(&mut member, self.team_number, self.from_week)?;
        if let Some(former_teams) = &self.former_teams {
            for team in former_teams.iter().filter_map(|former| former.team_number) {
                league.team_number("former_teams", team.get())?;
            }
            if !former_teams.is_sorted_by(|one, next| one.last_week < next.last_week) {
                let detail = "Each former team needs a later `last_week` than the one before it.";
                return Err(Error::invalid("former_teams", detail));
            }
            member.former_teams = former_teams.clone();
        }
        Ok(member)
    }
}

/// An omitted field is kept, and null clears one.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"entering_average": 158})))]
pub(crate) struct MemberChanges {
    #[serde(default, deserialize_with = "non_null")]
    #[schema(value_type = Name, required = false)]
    name: Option<Name>,
    /// Moving a member changes no match that already exists.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 64)]
    team_number: Option<Option<TeamNumber>>,
    /// Their first week on that team. By default, it is the one after either team's latest match.
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 60)]
    from_week: Option<WeekNumber>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 300)]
    entering_average: Option<Option<Average>>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<u16>, maximum = 1000)]
    carried_games: Option<Option<CarriedGames>>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<u32>, maximum = 300000)]
    carried_pins: Option<Option<CarriedPins>>,
    #[serde(default, deserialize_with = "nullable")]
    division: Option<Option<Name>>,
    #[serde(default, deserialize_with = "nullable")]
    association_id: Option<Option<Name>>,
    #[serde(default, deserialize_with = "nullable")]
    contact: Option<Option<Name>>,
    /// From this week on, they are in no default lineup and owe no fee. Their results stand.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 60)]
    left_from_week: Option<Option<WeekNumber>>,
}

impl MemberChanges {
    pub(crate) fn apply(&self, league: &mut LeagueRecord, number_in_path: usize) -> Result<()> {
        let number =
            league.member_number("member_number", number_in_path).map_err(Error::in_path)?;
        let mut member = league.members[number].clone();
        let team = self.team_number.unwrap_or(member.team_number);
        league.move_member(&mut member, team, self.from_week)?;
        set(&mut member.name, &self.name);
        set(&mut member.entering_average, &self.entering_average);
        set_or(&mut member.carried_games, self.carried_games, 0);
        set_or(&mut member.carried_pins, self.carried_pins, 0);
        set(&mut member.division, &self.division);
        set(&mut member.association_id, &self.association_id);
        set(&mut member.contact, &self.contact);
        set(&mut member.left_from_week, &self.left_from_week);
        league.replace_member(number, member)
    }
}
