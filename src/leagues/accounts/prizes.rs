//! The prize list, and who would get what as the season stands.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Accounts;
use crate::{
    error::{Error, Result, message},
    leagues::{
        Season,
        awards::{AwardKind, Contenders},
        title::TitleRace,
    },
    values::{Currency, MemberNumber, Money, Name, TeamNumber, share_of_prizes},
};

const MAX_PLACES: usize = TeamNumber::MAX;
const MAX_AWARDS: usize = 100;

/// Every field may be left out. Those who tie share the prizes for the places that they cover, rounded down.
#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct PrizeList {
    /// What there is to pay out. Unless set, it is what the whole season's fees put into the prize fund.
    #[schema(value_type = Option<u32>, maximum = 1000000000)]
    pub fund: Option<Money>,
    /// For the teams, by their final places.
    #[schema(value_type = Vec<u32>, max_items = 64)]
    pub places: Vec<Money>,
    /// For the winner of each segment of a split season.
    #[schema(value_type = Option<u32>, maximum = 1000000000)]
    pub per_segment: Option<Money>,
    /// For each point that a team won in the season.
    #[schema(value_type = Option<u32>, maximum = 1000000000)]
    pub per_point: Option<Money>,
    /// Shares whatever the other prizes leave of the fund among the teams, by their points. It replaces `per_point`.
    pub rest_by_points: bool,
    #[schema(max_items = 100)]
    pub awards: Vec<AwardPrizes>,
    /// A member who wins a prize for one award is passed over in those that come later in `awards`.
    pub one_prize_each: bool,
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct AwardPrizes {
    kind: AwardKind,
    /// Null for the whole league.
    division: Option<Name>,
    /// By place. An amount of 0 names a winner, as for a trophy.
    #[schema(value_type = Vec<u32>, max_items = 64)]
    amounts: Vec<Money>,
}

impl PrizeList {
    pub(super) fn check(&self) -> Result<()> {
        let longest =
            self.awards.iter().map(|award| award.amounts.len()).fold(self.places.len(), usize::max);
        if longest > MAX_PLACES || self.awards.len() > MAX_AWARDS {
            let detail = message!(
                "prize_list_too_long",
                "A prize list has up to {awards} awards, and pays up to {places} places in anything.",
                awards = MAX_AWARDS,
                places = MAX_PLACES
            );
            return Err(Error::invalid(
                if self.places.len() > MAX_PLACES { "places" } else { "awards" },
                detail,
            ));
        }
        let is_team_award_in_division =
            |award: &AwardPrizes| award.kind.is_for_teams() && award.division.is_some();
        match self.awards.iter().position(is_team_award_in_division) {
            Some(index) => Err(Error::invalid(
                format!("awards[{index}].division"),
                message!(
                    "teams_have_no_division",
                    "Divisions are for members, so a team's award has none."
                ),
            )),
            None => Ok(()),
        }
    }
}

/// Every amount is in the currency's smallest unit, such as cents.
#[derive(Serialize, ToSchema)]
#[schema(as = LeaguePrizes)]
pub(crate) struct Prizes {
    currency: Currency,
    /// False until every match is complete and no roll-off is awaited.
    is_final: bool,
    fund: i64,
    /// The sum of the prizes.
    paid: i64,
    /// `fund` less `paid`. It is negative if the list pays too much.
    left: i64,
    prizes: Vec<Prize>,
}

#[derive(Serialize, ToSchema)]
struct Prize {
    #[schema(inline)]
    reason: PrizeReason,
    /// Set for a place or an award.
    #[schema(required)]
    place: Option<usize>,
    #[schema(required)]
    segment: Option<usize>,
    #[schema(required)]
    award: Option<AwardKind>,
    #[schema(required)]
    division: Option<Name>,
    /// The points, or the award's figure.
    #[schema(required)]
    value: Option<f64>,
    /// The winner is either a team or a member.
    #[schema(required, value_type = Option<usize>)]
    team_number: Option<TeamNumber>,
    #[schema(required, value_type = Option<usize>)]
    member_number: Option<MemberNumber>,
    amount: i64,
}

#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum PrizeReason {
    Place,
    Segment,
    Award,
    Points,
}

impl Prize {
    fn new(reason: PrizeReason, team_number: Option<TeamNumber>, amount: i64) -> Self {
        Self {
            reason,
            place: None,
            segment: None,
            award: None,
            division: None,
            value: None,
            team_number,
            member_number: None,
            amount,
        }
    }
}

impl Accounts {
    pub(crate) fn prizes(&self, season: &Season) -> Prizes {
        let list = &self.prize_list;
        let fund = list.fund.map_or_else(|| self.prize_fund_from_fees(season), |fund| fund.0);
        let race = season.title_race();
        let mut prizes = list.for_places(&race);
        prizes.extend(list.for_segments(&race));
        prizes.extend(list.for_awards(season));
        let rest = fund - total(&prizes);
        prizes.extend(list.for_points(&race, rest.max(0)));
        let paid = total(&prizes);
        Prizes {
            currency: self.currency.clone(),
            is_final: race.is_final(),
            fund,
            paid,
            left: fund - paid,
            prizes,
        }
    }
}

fn total(prizes: &[Prize]) -> i64 {
    prizes.iter().map(|prize| prize.amount).sum()
}

impl PrizeList {
    fn for_places(&self, race: &TitleRace) -> Vec<Prize> {
        let mut prizes = Vec::new();
        for tied in race.places.chunk_by(|one, next| one.place == next.place) {
            let place = tied[0].place;
            let amount = share_of_prizes(&self.places, place, tied.len());
            let prize = |team| Prize {
                place: Some(place),
                ..Prize::new(PrizeReason::Place, Some(team), amount)
            };
            prizes.extend(
                tied.iter().filter(|_| place <= self.places.len()).map(|it| prize(it.team_number)),
            );
        }
        prizes
    }

    fn for_segments(&self, race: &TitleRace) -> Vec<Prize> {
        let Some(prize) = self.per_segment.filter(|_| race.segments.len() > 1) else {
            return Vec::new();
        };
        let prizes = race.segments.iter().flat_map(|segment| {
            segment.leaders.iter().map(move |&team| Prize {
                segment: Some(segment.number),
                ..Prize::new(
                    PrizeReason::Segment,
                    Some(team),
                    share_of_prizes(&[prize], 1, segment.leaders.len()),
                )
            })
        });
        prizes.collect()
    }

    fn for_awards(&self, season: &Season) -> Vec<Prize> {
        let contenders = Contenders::of(season);
        let mut winners = BTreeSet::new();
        let mut prizes = Vec::new();
        for award in &self.awards {
            let is_in_division = |member: MemberNumber| {
                let own = season.league.members[member].division.as_ref();
                award
                    .division
                    .as_ref()
                    .is_none_or(|wanted| own.is_some_and(|own| own.is_same_as(wanted)))
            };
            let ranking = contenders.ranking(award.kind, |member| {
                is_in_division(member) && !(self.one_prize_each && winners.contains(&member))
            });
            let ties = ranking.chunk_by(|one, next| one.place == next.place);
            for tied in ties.take_while(|tied| tied[0].place <= award.amounts.len()) {
                for leader in tied {
                    let is_team = award.kind.is_for_teams();
                    let team = is_team.then(|| TeamNumber::from_index(leader.number - 1));
                    let member_number =
                        (!is_team).then(|| MemberNumber::from_index(leader.number - 1));
                    winners.extend(member_number);
                    prizes.push(Prize {
                        place: Some(leader.place),
                        award: Some(award.kind),
                        division: award.division.clone(),
                        value: Some(leader.value),
                        member_number,
                        ..Prize::new(
                            PrizeReason::Award,
                            team,
                            share_of_prizes(&award.amounts, leader.place, tied.len()),
                        )
                    });
                }
            }
        }
        prizes
    }

    /// `rest` is what the other prizes leave of the fund.
    fn for_points(&self, race: &TitleRace, rest: i64) -> Vec<Prize> {
        // Points are counted in thousandths, so that the sums are exact.
        let thousandths = |points: f64| (points * 1000.0).round() as i128;
        let all_points: i128 = race.places.iter().map(|team| thousandths(team.points_won.0)).sum();
        let (money, for_points) = match (self.rest_by_points, self.per_point) {
            (true, _) if all_points > 0 => (rest, all_points),
            (false, Some(per_point)) => (per_point.0, thousandths(1.0)),
            _ => return Vec::new(),
        };
        let prizes = race.places.iter().map(|team| {
            let amount = i128::from(money) * thousandths(team.points_won.0) / for_points;
            Prize {
                value: Some(team.points_won.0),
                ..Prize::new(PrizeReason::Points, Some(team.team_number), amount as i64)
            }
        });
        prizes.collect()
    }
}
