//! Side brackets: draws of eight bowlers, who meet in three games that they bowl in an event anyway.

use std::cmp::Reverse;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Tournament,
    event::Event,
    stage::{GameCount, StageKind},
};
use crate::{
    error::{Code, Error, Result, message, quoted},
    values::{Bounded, EventNumber, MemberNumber, Money, Name, StageNumber, check_count},
};

const SIZE: usize = 8;
pub(super) const ROUNDS: usize = 3;
const MAX_POTS: usize = 16;
const MAX_ENTRIES_IN_A_POT: usize = 4000;

/// All the brackets that are sold on the same terms. The field names are part of the storage format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SideBracketPot {
    pub(super) terms: SideBracketFields,
    /// Each has its bowlers in the order of their places in it. This is `None` until the draw.
    pub(super) draw: Option<Vec<[MemberNumber; SIZE]>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Handicap brackets", "entry_fee": 500, "prizes": [2500, 1000], "entries": []})))]
pub(crate) struct SideBracketFields {
    pub(super) name: Name,
    /// Without handicap. Otherwise they use the tournament's formula, even in a scratch event.
    #[serde(default)]
    pub(super) scratch: bool,
    /// They use each bowler's entry in this squad. Otherwise it is the bowler's first entry.
    pub(super) squad: Option<Name>,
    /// The first of the three games, in the event's first stage: 1 unless given.
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 46)]
    first_game: Option<GameCount>,
    /// For one place in one bracket. It is private, and is read from the tournament's accounts.
    #[schema(value_type = Option<i64>, minimum = 0, maximum = 1_000_000_000)]
    entry_fee: Option<Money>,
    /// What each bracket pays its winner and its runner-up.
    #[serde(default)]
    #[schema(value_type = Vec<i64>, max_items = 2)]
    pub(super) prizes: Vec<Money>,
    #[serde(default)]
    #[schema(max_items = 1000)]
    pub(super) entries: Vec<SideBracketEntry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct SideBracketEntry {
    #[schema(value_type = u16, minimum = 1, maximum = 1000)]
    pub bowler_number: MemberNumber,
    /// How many brackets they have bought.
    #[schema(value_type = u8, minimum = 1, maximum = 200)]
    pub count: Bounded<usize, 1, 200>,
}

impl SideBracketPot {
    pub(super) fn undo_draw(&mut self) {
        self.draw = None;
    }

    pub(super) fn entry_fee(&self) -> i64 {
        self.terms.entry_fee.map_or(0, |fee| fee.0)
    }

    pub(super) fn first_game(&self) -> usize {
        self.terms.first_game.map_or(1, usize::from)
    }

    pub(super) fn check(&self, event: &Event) -> Result<()> {
        let is_by_pins =
            event.stages.first().is_some_and(|stage| stage.rules.kind == StageKind::Pins);
        if is_by_pins
            && event.settings.format.is_individual()
            && self.first_game() + ROUNDS - 1 <= event.game_limit(StageNumber::FIRST)
        {
            return Ok(());
        }
        let detail = message!(
            "brackets_need_three_games",
            "{name} needs three of each bowler's own games, in a first stage that goes by pins.",
            name = quoted(self.terms.name.as_str())
        );
        Err(Error::invalid("side_brackets", detail))
    }
}

impl Tournament {
    /// Sets the terms and entries of the pot with that number, or adds it as the next. A change to its entries
    /// undoes its draw.
    pub(crate) fn put_side_brackets(
        &mut self,
        event: EventNumber,
        number: usize,
        terms: &SideBracketFields,
    ) -> Result<()> {
        check_count("prizes", terms.prizes.len(), 2)?;
        let mut entries = terms.entries.clone();
        entries.sort_by_key(|entry| entry.bowler_number);
        check_count(
            "entries",
            entries.iter().map(|entry| entry.count.0).sum(),
            MAX_ENTRIES_IN_A_POT,
        )?;
        for (index, entry) in entries.iter().enumerate() {
            let bowler = self.record.bowler_number("entries", entry.bowler_number.get())?;
            if index > 0 && entries[index - 1].bowler_number == bowler {
                return Err(Error::invalid("entries", format!("Bowler {bowler} is listed twice.")));
            }
        }
        let terms = SideBracketFields { entries, ..terms.clone() };
        if number == self.record.events[event].side_brackets.len() + 1 {
            check_count("side_brackets", number, MAX_POTS)?;
            self.record.events[event].side_brackets.push(SideBracketPot { terms, draw: None });
            return Ok(());
        }
        let index = self.pot_in_path(event, number)?;
        if self.record.events[event].side_brackets[index].terms.entries != terms.entries {
            self.check_may_redraw(event, index)?;
            self.record.events[event].side_brackets[index].undo_draw();
        }
        self.record.events[event].side_brackets[index].terms = terms;
        Ok(())
    }

    pub(crate) fn remove_side_brackets(&mut self, event: EventNumber, number: usize) -> Result<()> {
        let index = self.pot_in_path(event, number)?;
        self.record.events[event].side_brackets.remove(index);
        Ok(())
    }

    /// Draws as many brackets as can be filled. Bowlers who are not in the event, or have withdrawn, are left out.
    pub(crate) fn draw_side_brackets(
        &mut self,
        event: EventNumber,
        number: usize,
        seed: u64,
    ) -> Result<()> {
        let index = self.pot_in_path(event, number)?;
        self.check_may_redraw(event, index)?;
        let own = &self.record.events[event];
        let terms = &own.side_brackets[index].terms;
        let first_entries =
            self.first_entries(own, &self.first_scores(event), terms.squad.as_ref());
        let bowls = |entry: &&SideBracketEntry| {
            first_entries[entry.bowler_number]
                .is_some_and(|(number, _)| !own.entries[number].withdrawn)
        };
        let bought =
            terms.entries.iter().filter(bowls).map(|entry| (entry.bowler_number, entry.count.0));
        self.record.events[event].side_brackets[index].draw = Some(draw(bought.collect(), seed));
        Ok(())
    }

    fn pot_in_path(&self, event: EventNumber, number: usize) -> Result<usize> {
        let count = self.record.events[event].side_brackets.len();
        number.checked_sub(1).filter(|&index| index < count).ok_or_else(|| {
            Code::NotFound
                .because(format!("There are no side brackets {number}: this event has {count}."))
        })
    }

    /// Once a drawn bracket has a score, a new draw could take a win away.
    fn check_may_redraw(&self, event: EventNumber, index: usize) -> Result<()> {
        let pot = self.side_brackets(event).pots.swap_remove(index);
        if !pot.has_scores() {
            return Ok(());
        }
        Err(Code::HasScores.because(message!(
            "brackets_have_scores",
            "{name} has scores, so its entries and its draw cannot change.",
            name = quoted(pot.name.as_str())
        )))
    }
}

/// Fills as many brackets as it can, with no bowler twice in one. `left` has how many each has bought.
fn draw(mut left: Vec<(MemberNumber, usize)>, seed: u64) -> Vec<[MemberNumber; SIZE]> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let usable = |left: &[(_, usize)], brackets: usize| {
        left.iter().map(|own| own.1.min(brackets)).sum::<usize>()
    };
    let count = (1..).take_while(|&brackets| usable(&left, brackets) >= SIZE * brackets).count();
    let sort_by_most_left = |left: &mut [(MemberNumber, usize)],
                             random: &mut Xoshiro256PlusPlus| {
        left.shuffle(random);
        left.sort_by_key(|own| Reverse(own.1));
    };
    // The refunds go to those who bought the most, so that someone who bought one gets to play it.
    left.iter_mut().for_each(|own| own.1 = own.1.min(count));
    for _ in SIZE * count..usable(&left, count) {
        sort_by_most_left(&mut left, &mut random);
        left[0].1 -= 1;
    }
    // Taking those who have the most left keeps anyone from having more than there are brackets to come.
    let bracket = |_| {
        sort_by_most_left(&mut left, &mut random);
        left[..SIZE].iter_mut().for_each(|own| own.1 -= 1);
        let mut bowlers = std::array::from_fn(|index| left[index].0);
        bowlers.shuffle(&mut random);
        bowlers
    };
    (0..count).map(bracket).collect()
}
