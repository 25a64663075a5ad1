//! What each member owes and has paid, worked out from the fees, the season and the entries.

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Accounts,
    entries::{Entry, EntryKind},
    fees::Fee,
    prizes::PrizeList,
};
use crate::{
    error::Result,
    leagues::Season,
    values::{Currency, MemberNumber, Name, TeamNumber, WeekNumber},
};

/// Every amount is in the currency's smallest unit, such as cents.
#[derive(Serialize, ToSchema)]
#[schema(as = LeagueAccounts)]
pub(crate) struct AccountsView {
    /// Rises with each change to the fees, the entries or the prize list.
    version: u32,
    currency: Currency,
    fees: Vec<Fee>,
    prize_list: PrizeList,
    entries: Vec<Entry>,
    /// Fees are due up to and including this week. It is 0 before the season begins.
    week: usize,
    /// One for each week of the season. Later weeks go by the rosters as they stand.
    weeks: Vec<WeekCharges>,
    /// In the order of their numbers.
    members: Vec<MemberAccount>,
    /// The sum of the members' figures.
    totals: Balance,
    /// What each part of the fee comes to.
    parts: Vec<PartTotal>,
}

#[derive(Serialize, ToSchema)]
struct WeekCharges {
    fee: i64,
    teams: Vec<TeamCharges>,
}

#[derive(Serialize, ToSchema)]
struct TeamCharges {
    #[schema(value_type = usize)]
    team_number: TeamNumber,
    /// The members who owe the fee for the team's seats.
    #[schema(value_type = Vec<usize>)]
    member_numbers: Vec<MemberNumber>,
}

#[derive(Serialize, ToSchema)]
struct MemberAccount {
    #[schema(value_type = usize)]
    member_number: MemberNumber,
    /// For each week, what they are charged.
    charged: Vec<i64>,
    /// For each week, how much of that no entry covers.
    unpaid: Vec<i64>,
    #[serde(flatten)]
    #[schema(inline)]
    sums: Balance,
}

#[derive(Clone, Copy, Default, Serialize, ToSchema)]
struct Balance {
    /// The fees up to `week`.
    due: i64,
    /// Payments and prepayments.
    paid: i64,
    refunded: i64,
    written_off: i64,
    /// `paid` and `written_off`, less `refunded` and `due`. It also equals `prepaid` less `arrears`.
    balance: i64,
    /// What is unpaid up to `week`.
    arrears: i64,
    /// What is paid for later weeks, or for none.
    prepaid: i64,
}

#[derive(Serialize, ToSchema)]
struct PartTotal {
    name: Name,
    prize_fund: bool,
    /// Up to `week`.
    due: i64,
    /// For the whole season.
    season: i64,
}

impl Balance {
    fn plus(self, other: Self) -> Self {
        Self {
            due: self.due + other.due,
            paid: self.paid + other.paid,
            refunded: self.refunded + other.refunded,
            written_off: self.written_off + other.written_off,
            balance: self.balance + other.balance,
            arrears: self.arrears + other.arrears,
            prepaid: self.prepaid + other.prepaid,
        }
    }
}

impl MemberAccount {
    /// Works out what is unpaid. Money goes first to the weeks that it was paid for, which `earmarked` gives,
    /// and then to the oldest weeks.
    fn settle(&mut self, earmarked: &[i64], weeks_due: usize) {
        let sums = &mut self.sums;
        let credit = sums.paid + sums.written_off - sums.refunded;
        let mut left = credit.max(0);
        self.unpaid.clone_from(&self.charged);
        for limits in [earmarked, &self.charged] {
            for (unpaid, &limit) in self.unpaid.iter_mut().zip(limits) {
                let covered = limit.clamp(0, left.min(*unpaid));
                *unpaid -= covered;
                left -= covered;
            }
        }
        sums.due = self.charged[..weeks_due].iter().sum();
        sums.balance = credit - sums.due;
        // Someone who was refunded more than they had paid owes the difference.
        sums.arrears = self.unpaid[..weeks_due].iter().sum::<i64>() - credit.min(0);
        sums.prepaid = sums.balance + sums.arrears;
    }
}

impl Accounts {
    /// The accounts with fees due up to that week. By default, it is the last week that has a match.
    pub(crate) fn view(&self, season: &Season, week: Option<usize>) -> Result<AccountsView> {
        let league = &season.league;
        let weeks_due = match week {
            None => league.weeks_with_matches().last().map_or(0, WeekNumber::get),
            Some(0) => 0,
            Some(number) => league.week_number("week", number)?.get(),
        };
        let weeks = self.charges(season);
        let members = self.member_accounts(league.members.len(), &weeks, weeks_due);
        Ok(AccountsView {
            version: self.version,
            currency: self.currency.clone(),
            fees: self.fees.clone(),
            prize_list: self.prize_list.clone(),
            entries: self.entries.clone(),
            week: weeks_due,
            totals: members
                .iter()
                .map(|member| member.sums)
                .fold(Balance::default(), Balance::plus),
            parts: self.part_totals(&weeks, weeks_due),
            weeks,
            members,
        })
    }

    /// What the whole season's fees put into the prize fund.
    pub(super) fn prize_fund_from_fees(&self, season: &Season) -> i64 {
        let parts = self.part_totals(&self.charges(season), 0);
        parts.iter().filter(|part| part.prize_fund).map(|part| part.season).sum()
    }

    fn charges(&self, season: &Season) -> Vec<WeekCharges> {
        let charges = |week| {
            let teams = season.regulars(week).into_iter();
            WeekCharges {
                fee: self.fee_parts(week).iter().map(|part| part.amount.0).sum(),
                teams: teams
                    .map(|(team_number, member_numbers)| TeamCharges {
                        team_number,
                        member_numbers,
                    })
                    .collect(),
            }
        };
        WeekNumber::up_to(season.league.settings.week_count).map(charges).collect()
    }

    fn member_accounts(
        &self,
        member_count: usize,
        weeks: &[WeekCharges],
        weeks_due: usize,
    ) -> Vec<MemberAccount> {
        let mut members =
            Vec::from_iter(MemberNumber::up_to(member_count).map(|member_number| MemberAccount {
                member_number,
                charged: vec![0; weeks.len()],
                unpaid: Vec::new(),
                sums: Balance::default(),
            }));
        for (week, charges) in WeekNumber::enumerate(weeks) {
            for &member in charges.teams.iter().flat_map(|team| &team.member_numbers) {
                members[member].charged[week] = charges.fee;
            }
        }
        let mut earmarked = vec![vec![0; WeekNumber::MAX]; member_count];
        for entry in &self.entries {
            for share in &entry.shares {
                let sums = &mut members[share.member_number].sums;
                match entry.kind {
                    EntryKind::Payment | EntryKind::Prepayment => sums.paid += share.amount.0,
                    EntryKind::Refund => sums.refunded += share.amount.0,
                    EntryKind::WriteOff => sums.written_off += share.amount.0,
                }
                if let Some(week) = share.week {
                    earmarked[share.member_number][week] += entry.credit(share);
                }
            }
        }
        for (member, earmarked) in members.iter_mut().zip(earmarked) {
            member.settle(&earmarked, weeks_due);
        }
        members
    }

    fn part_totals(&self, weeks: &[WeekCharges], weeks_due: usize) -> Vec<PartTotal> {
        let mut totals = Vec::<PartTotal>::new();
        for (week, charges) in WeekNumber::enumerate(weeks) {
            let seats: usize = charges.teams.iter().map(|team| team.member_numbers.len()).sum();
            for part in self.fee_parts(week) {
                let is_same = |total: &PartTotal| {
                    total.name.is_same_as(&part.name) && total.prize_fund == part.prize_fund
                };
                let index = totals.iter().position(is_same).unwrap_or_else(|| {
                    totals.push(PartTotal {
                        name: part.name.clone(),
                        prize_fund: part.prize_fund,
                        due: 0,
                        season: 0,
                    });
                    totals.len() - 1
                });
                let amount = part.amount.0 * seats as i64;
                totals[index].season += amount;
                if week.get() <= weeks_due {
                    totals[index].due += amount;
                }
            }
        }
        totals
    }
}
