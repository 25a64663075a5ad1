//! Who wins an event's side brackets, as far as its scores go.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Tournament,
    side_brackets::{ROUNDS, SideBracketPot},
};
use crate::values::{EventNumber, MemberNumber, Money, Name, share_of_prizes};

impl Tournament {
    pub(crate) fn side_brackets(&self, event: EventNumber) -> SideBrackets {
        let pots = self.record.events[event].side_brackets.iter().zip(1..);
        SideBrackets {
            pots: pots.map(|(pot, number)| self.pot_results(event, pot, number)).collect(),
        }
    }

    fn pot_results(
        &self,
        number: EventNumber,
        pot: &SideBracketPot,
        pot_number: usize,
    ) -> PotResults {
        let event = &self.record.events[number];
        let terms = &pot.terms;
        let scores = self.first_scores(number);
        let first_entries = self.first_entries(event, &scores, terms.squad.as_ref());
        let formula = self.record.settings.handicap_formula.filter(|_| !terms.scratch);
        let side = |bowler_number: MemberNumber, round: usize| {
            let own = first_entries[bowler_number]
                .map(|(entry, index)| (entry, &event.entries[entry], index));
            let score = own.and_then(|(number, entry, index)| {
                let known = formula.zip(self.record.average(entry, index));
                let handicap =
                    known.map_or(0, |(formula, average)| formula.handicap(average.floor()));
                Some(scores.get(number, index, pot.first_game() - 1 + round)? + handicap)
            });
            let has_left = score.is_none() && own.is_none_or(|(_, entry, _)| entry.withdrawn);
            BracketSide { bowler_number, score, advances: None, has_left }
        };
        let brackets = Vec::from_iter(
            pot.draw.iter().flatten().map(|bowlers| play(bowlers, &terms.prizes, side)),
        );
        let mut bowlers = BTreeMap::from_iter(terms.entries.iter().map(|entry| {
            let count = entry.count.0;
            let refunded = if pot.draw.is_some() { count } else { 0 };
            (
                entry.bowler_number,
                BracketBowler { bowler_number: entry.bowler_number, count, refunded, prize: 0 },
            )
        }));
        for bowler in pot.draw.iter().flatten().flatten() {
            bowlers.entry(*bowler).and_modify(|own| own.refunded -= 1);
        }
        for winner in brackets.iter().flat_map(|bracket| &bracket.winners) {
            bowlers.entry(winner.bowler_number).and_modify(|own| own.prize += winner.prize);
        }
        PotResults {
            number: pot_number,
            name: terms.name.clone(),
            scratch: terms.scratch,
            squad: terms.squad.clone(),
            first_game: pot.first_game(),
            prizes: terms.prizes.clone(),
            drawn: pot.draw.is_some(),
            entries: bowlers.into_values().collect(),
            brackets,
        }
    }
}

/// Plays one bracket as far as its scores go. `side` gives a bowler's game in a round.
fn play(
    bowlers: &[MemberNumber],
    prizes: &[Money],
    side: impl Fn(MemberNumber, usize) -> BracketSide,
) -> SideBracket {
    // Each holds those who have come out of one match, or `None` while that match is undecided.
    let mut survivors = Vec::from_iter(bowlers.iter().map(|&bowler| Some(vec![bowler])));
    let mut rounds = Vec::new();
    for round in 0..ROUNDS {
        let meet = |pair: &[Option<Vec<MemberNumber>>]| {
            let mut sides =
                Vec::from_iter(pair.iter().flatten().flatten().map(|&bowler| side(bowler, round)));
            let is_decided = !pair.contains(&None)
                && sides.iter().all(|side| side.score.is_some() || side.has_left);
            let best = sides.iter().filter_map(|side| side.score).max();
            for side in sides.iter_mut().filter(|_| is_decided) {
                side.advances = Some(best.is_some() && side.score == best);
            }
            let winners = sides
                .iter()
                .filter(|side| side.advances == Some(true))
                .map(|side| side.bowler_number);
            let winners = is_decided.then(|| winners.collect());
            (sides, winners)
        };
        let matches: Vec<Vec<BracketSide>>;
        (matches, survivors) = survivors.chunks(2).map(meet).unzip();
        rounds.push(matches);
    }
    let finalists = Vec::from_iter(
        rounds[ROUNDS - 1][0].iter().filter(|side| side.advances.and(side.score).is_some()),
    );
    let winners = finalists.iter().map(|own| {
        let place = 1 + finalists.iter().filter(|other| other.score > own.score).count();
        let tied = finalists.iter().filter(|other| other.score == own.score).count();
        BracketWinner {
            bowler_number: own.bowler_number,
            place,
            prize: share_of_prizes(prizes, place, tied),
        }
    });
    let mut winners = Vec::from_iter(winners);
    winners.sort_by_key(|winner| winner.place);
    SideBracket { rounds, winners }
}

#[derive(Serialize, ToSchema)]
pub(crate) struct SideBrackets {
    /// Each has the brackets that are sold on the same terms.
    pub(super) pots: Vec<PotResults>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = SideBracketPot)]
pub(super) struct PotResults {
    number: usize,
    pub name: Name,
    scratch: bool,
    #[schema(required)]
    squad: Option<Name>,
    first_game: usize,
    #[schema(value_type = Vec<i64>)]
    prizes: Vec<Money>,
    drawn: bool,
    pub entries: Vec<BracketBowler>,
    pub brackets: Vec<SideBracket>,
}

impl PotResults {
    pub(super) fn has_scores(&self) -> bool {
        let mut sides = self.brackets.iter().flat_map(|bracket| &bracket.rounds[0]).flatten();
        sides.any(|side| side.score.is_some())
    }
}

#[derive(Serialize, ToSchema)]
pub(super) struct BracketBowler {
    #[schema(value_type = usize)]
    pub bowler_number: MemberNumber,
    pub count: usize,
    /// How many of `count` filled no bracket.
    pub refunded: usize,
    pub prize: i64,
}

#[derive(Serialize, ToSchema)]
pub(super) struct SideBracket {
    /// Three rounds, of four matches, two and one. A match lists those who have reached it, who are more
    /// than two after a tie.
    rounds: Vec<Vec<Vec<BracketSide>>>,
    /// The finalists, best first, once the final is decided.
    pub winners: Vec<BracketWinner>,
}

#[derive(Serialize, ToSchema)]
struct BracketSide {
    #[schema(value_type = usize)]
    bowler_number: MemberNumber,
    /// With handicap, unless the brackets are scratch.
    #[schema(required)]
    score: Option<u16>,
    /// Null until the match is decided.
    #[schema(required)]
    advances: Option<bool>,
    /// They will never have this score.
    #[serde(skip)]
    has_left: bool,
}

#[derive(Clone, PartialEq, Serialize, ToSchema)]
pub(super) struct BracketWinner {
    #[schema(value_type = usize)]
    bowler_number: MemberNumber,
    place: usize,
    prize: i64,
}
