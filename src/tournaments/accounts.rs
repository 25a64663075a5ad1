//! What each bowler owes and has won. All of it is private to the director.

use serde::Serialize;
use utoipa::ToSchema;

use super::{EventStandings, Tournament};
use crate::values::{EventNumber, MemberNumber, Name};

#[derive(Serialize, ToSchema)]
pub(crate) struct TournamentAccounts {
    events: Vec<EventAccount>,
    /// In the order of their numbers.
    pub bowlers: Vec<BowlerAccount>,
}

#[derive(Serialize, ToSchema)]
struct EventAccount {
    #[schema(value_type = usize)]
    event_number: EventNumber,
    /// What each bowler of an entry pays.
    entry_fee: i64,
    /// All that its entries owe, without side brackets.
    fees: i64,
    /// The sum of its lists of prizes, with its divisions'.
    prize_list: i64,
    /// What its entries win as it stands.
    prizes: i64,
    complete: bool,
    /// The fee of each of its pots of side brackets.
    side_bracket_fees: Vec<i64>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = TournamentBowlerAccount)]
pub(crate) struct BowlerAccount {
    #[schema(value_type = usize)]
    pub bowler_number: MemberNumber,
    pub name: Name,
    #[schema(required)]
    pub association_id: Option<Name>,
    #[schema(required)]
    pub contact: Option<Name>,
    /// For their entries and side brackets. An entry that withdrew without a score owes nothing.
    pub fees: i64,
    pub paid: i64,
    pub winnings: Vec<Winning>,
    /// The sum of `winnings`.
    pub payout: i64,
    pub paid_out: i64,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Winning {
    #[schema(value_type = usize)]
    pub event_number: EventNumber,
    pub kind: WinningKind,
    /// The name of the division or of the side brackets.
    #[schema(required)]
    pub name: Option<Name>,
    #[schema(required)]
    pub place: Option<usize>,
    /// A team's prize is shared equally between its bowlers, rounded down.
    pub amount: i64,
}

/// A `refund` is for side brackets that could not be filled.
#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum WinningKind {
    Place,
    Division,
    SideBrackets,
    Refund,
}

impl BowlerAccount {
    fn add(&mut self, winning: Winning) {
        if winning.amount > 0 {
            self.payout += winning.amount;
            self.winnings.push(winning);
        }
    }
}

impl Tournament {
    pub(super) fn all_standings(&self) -> Vec<EventStandings> {
        self.record.event_numbers().map(|number| self.overall_standings(number)).collect()
    }

    pub(crate) fn accounts(&self) -> TournamentAccounts {
        self.accounts_by(&self.all_standings())
    }

    /// `standings` has those of every event.
    pub(super) fn accounts_by(&self, standings: &[EventStandings]) -> TournamentAccounts {
        let bowlers =
            MemberNumber::enumerate(&self.record.bowlers).map(|(bowler_number, bowler)| {
                BowlerAccount {
                    bowler_number,
                    name: bowler.name.clone(),
                    association_id: bowler.association_id.clone(),
                    contact: bowler.contact.clone(),
                    fees: 0,
                    paid: bowler.paid.map_or(0, |paid| paid.0),
                    winnings: Vec::new(),
                    payout: 0,
                    paid_out: bowler.paid_out.map_or(0, |paid| paid.0),
                }
            });
        let mut bowlers = Vec::from_iter(bowlers);
        let events = standings.iter().map(|standings| {
            let account = self.add_entries(standings, &mut bowlers);
            self.add_side_brackets(standings.event_number, &mut bowlers);
            account
        });
        TournamentAccounts { events: events.collect(), bowlers }
    }

    fn add_entries(
        &self,
        standings: &EventStandings,
        bowlers: &mut [BowlerAccount],
    ) -> EventAccount {
        let event_number = standings.event_number;
        let event = &self.record.events[event_number];
        let lists = event
            .settings
            .divisions
            .iter()
            .map(|division| &division.prizes)
            .chain([&event.settings.prizes]);
        let mut account = EventAccount {
            event_number,
            entry_fee: event.entry_fee.0,
            fees: 0,
            prize_list: lists.flatten().map(|prize| prize.0).sum(),
            prizes: 0,
            complete: standings.complete,
            side_bracket_fees: event.side_brackets.iter().map(|pot| pot.entry_fee()).collect(),
        };
        for row in &standings.entries {
            let never_bowled = row.withdrawn && row.game_count == 0 && row.stage_number.is_none();
            let fee = if never_bowled { 0 } else { event.entry_fee.0 };
            let division_prize = row.division_prize.unwrap_or(0);
            let size = row.bowler_numbers.len() as i64;
            account.fees += fee * size;
            account.prizes += row.prize + division_prize;
            for &bowler in &row.bowler_numbers {
                let winning = |kind, name, place, prize: i64| Winning {
                    event_number,
                    kind,
                    name,
                    place,
                    amount: prize / size,
                };
                let own = &mut bowlers[bowler.index()];
                own.fees += fee;
                own.add(winning(WinningKind::Place, None, row.place, row.prize));
                own.add(winning(
                    WinningKind::Division,
                    row.division.clone(),
                    row.division_place,
                    division_prize,
                ));
            }
        }
        account
    }

    fn add_side_brackets(&self, event_number: EventNumber, bowlers: &mut [BowlerAccount]) {
        let pots = &self.record.events[event_number].side_brackets;
        for (pot, results) in pots.iter().zip(self.side_brackets(event_number).pots) {
            let winning = |kind, amount| Winning {
                event_number,
                kind,
                name: Some(results.name.clone()),
                place: None,
                amount,
            };
            for entry in &results.entries {
                let own = &mut bowlers[entry.bowler_number.index()];
                own.fees += entry.count as i64 * pot.entry_fee();
                own.add(winning(WinningKind::SideBrackets, entry.prize));
                own.add(winning(WinningKind::Refund, entry.refunded as i64 * pot.entry_fee()));
            }
        }
    }
}
