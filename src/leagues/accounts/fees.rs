//! The weekly fee, and who owes it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Accounts;
use crate::{
    error::{Error, Result, message},
    leagues::Season,
    values::{MemberNumber, Money, Name, TeamNumber, WeekNumber},
};

const MAX_PARTS: usize = 8;

/// What each seat costs for a week.
#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Fee {
    #[schema(value_type = u8, minimum = 1, maximum = 60)]
    pub from_week: WeekNumber,
    /// With no parts, nothing is owed from that week on.
    #[schema(max_items = 8)]
    pub parts: Vec<FeePart>,
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct FeePart {
    pub name: Name,
    /// Every amount is in the currency's smallest unit, such as cents.
    #[schema(value_type = u32, maximum = 1000000000)]
    pub amount: Money,
    /// True if this part goes into the prize fund.
    #[serde(default)]
    pub prize_fund: bool,
}

pub(super) fn check(fees: &[Fee]) -> Result<()> {
    let mut weeks = BTreeSet::new();
    for (index, fee) in fees.iter().enumerate() {
        let week = fee.from_week;
        if !weeks.insert(week) {
            let detail = message!("two_fees", "Two fees begin in week {week}.", week);
            return Err(Error::invalid(format!("fees[{index}].from_week"), detail));
        }
        if fee.parts.len() > MAX_PARTS {
            let detail =
                message!("too_many_fee_parts", "A fee has up to {max} parts.", max = MAX_PARTS);
            return Err(Error::invalid(format!("fees[{index}].parts"), detail));
        }
    }
    Ok(())
}

impl Accounts {
    /// The parts of the fee for that week.
    pub(super) fn fee_parts(&self, week: WeekNumber) -> &[FeePart] {
        self.fees.iter().rfind(|fee| fee.from_week <= week).map_or(&[], |fee| &fee.parts)
    }
}

impl Season {
    /// Each team that bowls in that week, with the members who owe the week's fee for its seats.
    pub(super) fn regulars(&self, week: WeekNumber) -> Vec<(TeamNumber, Vec<MemberNumber>)> {
        let mut teams = self.league.fixed_pairings(week).concat();
        if !self.has_fixed_pairings(week) {
            let all = TeamNumber::up_to(self.league.teams.len());
            teams.extend(all.filter(|&team| !self.league.has_withdrawn(team, week)));
        }
        teams.sort();
        teams.into_iter().map(|team| (team, self.regulars_of(week, team))).collect()
    }

    /// One member owes for each seat that is not vacant: the team's own member who started in it, or else
    /// the first of its members who were not in the lineup.
    fn regulars_of(&self, week: WeekNumber, team: TeamNumber) -> Vec<MemberNumber> {
        let roster = Vec::from_iter(self.league.roster(week, team));
        let mut nights =
            self.week_results.get(&week).into_iter().flat_map(|results| results.nights());
        let Some(night) = nights.find(|night| night.team == team && !night.has_default_lineup)
        else {
            return roster.into_iter().take(self.league.settings.lineup_size).collect();
        };
        let mut lineup = Vec::from_iter(night.lineup());
        lineup.sort_by_key(|own| own.shared_seat);
        let mut stayed_home =
            roster.iter().filter(|&&member| lineup.iter().all(|own| own.member != member));
        let seats = lineup
            .chunk_by(|one, next| one.shared_seat.is_some() && one.shared_seat == next.shared_seat);
        let regulars = seats.filter_map(|seat| {
            let own = seat.iter().map(|own| &own.member).find(|member| roster.contains(member));
            own.or_else(|| stayed_home.next()).copied()
        });
        let mut regulars = Vec::from_iter(regulars.take(self.league.settings.lineup_size));
        regulars.sort();
        regulars
    }
}
