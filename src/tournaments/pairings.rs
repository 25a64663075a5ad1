//! Who meets whom in a round robin, a stepladder or a bracket, and who wins.
//!
//! Nothing here is stored. Each match takes the next games of its two entries, so correcting a score can
//! change who goes on, and a bye takes no game.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    ranking::{StageEntry, rank},
    stage::{Stage, StageKind},
};
use crate::values::{Decimal, EntryNumber};

/// Every number of games that a match can have divides this, so means compare exactly as whole numbers.
const COMMON_MULTIPLE: i64 = 27_720;

/// One match of a stage. They are listed by round, and within a bracket's round from top to bottom.
#[derive(Clone, Serialize, ToSchema)]
#[schema(as = StagePairing)]
pub(crate) struct Pairing {
    pub(super) round: usize,
    pub(super) status: PairingStatus,
    #[schema(value_type = Vec<PairingSide>)]
    pub(super) sides: [PairingSide; 2],
    /// The entry that won it, or that has the bye of a bracket.
    #[schema(required, value_type = Option<usize>)]
    winner: Option<EntryNumber>,
    by_roll_off: bool,
    /// The loser withdrew before it was finished.
    pub(super) by_forfeit: bool,
    position_round: bool,
    /// The match in which it is scored ball by ball, if it has been started on lanes.
    #[schema(required)]
    pub(super) match_id: Option<Uuid>,
    /// The index of the roll-off that settled it.
    #[serde(skip)]
    pub(super) roll_off: Option<usize>,
}

/// `waiting` lacks an entry that an earlier match decides. `tied` needs a roll-off.
#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PairingStatus {
    Waiting,
    Open,
    Tied,
    Complete,
    Bye,
}

#[derive(Clone, Default, Serialize, ToSchema)]
pub(crate) struct PairingSide {
    /// Null until it is known, and opposite a bye.
    #[schema(required, value_type = Option<usize>)]
    pub(super) entry_number: Option<EntryNumber>,
    #[schema(required)]
    seed: Option<usize>,
    /// Which of the entry's games in the stage is this match's first, counting from 1.
    #[schema(required)]
    pub(super) first_game: Option<usize>,
    /// The lane on which it starts, once the match has been started on the lanes.
    #[schema(required)]
    pub(super) lane: Option<usize>,
    /// With handicap. Null is a game that is still to be finished.
    pub(super) games: Vec<Option<u32>>,
    total: u32,
    /// The games that it won, where a tie is half a win.
    #[schema(value_type = f64)]
    wins: Decimal<0, 12>,
}

impl Pairing {
    /// The opponent who has finished a game of this match that the entry has not.
    pub(super) fn opponent_ahead_of(&self, entry: EntryNumber) -> Option<EntryNumber> {
        let index = self.sides.iter().position(|side| side.entry_number == Some(entry))?;
        let rival = &self.sides[1 - index];
        let mut games = self.sides[index].games.iter().zip(&rival.games);
        rival.entry_number.filter(|_| games.any(|(own, rival)| own.is_none() && rival.is_some()))
    }

    pub(super) fn is_settled(&self) -> bool {
        matches!(self.status, PairingStatus::Complete | PairingStatus::Bye)
    }
}

/// The entry's mean game in its match of that round, as a number that compares as the mean does.
pub(super) fn mean_game_in(pairings: &[Pairing], round: usize, entry: EntryNumber) -> i64 {
    let mut sides =
        pairings.iter().filter(|pairing| pairing.round == round).flat_map(|pairing| &pairing.sides);
    let side = sides.find(|side| side.entry_number == Some(entry));
    side.map_or(0, |side| i64::from(side.total) * COMMON_MULTIPLE / side.games.len().max(1) as i64)
}

/// Plays the stage as far as its scores go. It notes in each entry which of its games count, and its results.
pub(super) fn play(stage: &Stage, entries: &mut [StageEntry]) -> Vec<Pairing> {
    let mut draw = Draw { stage, entries, pairings: Vec::new() };
    match stage.rules.kind {
        StageKind::Pins => {
            draw.entries.iter_mut().for_each(|entry| entry.games_due = entry.games.len())
        }
        _ if draw.entries.len() < 2 => {}
        StageKind::RoundRobin => draw.round_robin(),
        StageKind::Stepladder => draw.stepladder(),
        StageKind::Bracket => draw.bracket(),
    }
    draw.pairings
}

/// One side of a match that is being drawn.
#[derive(Clone, Copy, PartialEq)]
enum Slot {
    /// The index of an entry, which is its seed less one.
    Entry(usize),
    Undecided,
    Bye,
}

struct Draw<'a> {
    stage: &'a Stage,
    entries: &'a mut [StageEntry],
    pairings: Vec<Pairing>,
}

impl Draw<'_> {
    /// A seed past the end of the field is a bye.
    fn slot(&self, index: usize) -> Slot {
        if index < self.entries.len() { Slot::Entry(index) } else { Slot::Bye }
    }

    /// The top seed stays put while the others move round a circle, so that everyone meets everyone.
    fn round_robin(&mut self) {
        let size = self.entries.len().next_multiple_of(2);
        let mut circle = Vec::from_iter((0..size).map(|index| self.slot(index)));
        for round in 1..size {
            for index in 0..size / 2 {
                self.meet(round, [circle[index], circle[size - 1 - index]]);
            }
            circle[1..].rotate_right(1);
        }
        if self.stage.rules.position_round != Some(true) {
            return;
        }
        let is_known = self.pairings.iter().all(Pairing::is_settled);
        let ranked = rank(self.entries, &self.stage.rules, &[]);
        let slot = |place: usize| match ranked.get(place) {
            None => Slot::Bye,
            Some(ranked) if is_known => Slot::Entry(ranked.index),
            Some(_) => Slot::Undecided,
        };
        let first = self.pairings.len();
        for place in (0..size).step_by(2) {
            self.meet(size, [slot(place), slot(place + 1)]);
        }
        self.pairings[first..].iter_mut().for_each(|pairing| pairing.position_round = true);
    }

    fn stepladder(&mut self) {
        let lowest = self.entries.len() - 1;
        let mut challenger = Slot::Entry(lowest);
        for (round, index) in (1..).zip((0..lowest).rev()) {
            challenger = self.meet(round, [Slot::Entry(index), challenger]);
        }
    }

    /// The seeds are placed so that, if the higher always wins, the last two are 1 and 2, the last four are
    /// 1 to 4, and so on.
    fn bracket(&mut self) {
        let mut order = vec![0];
        while order.len() < self.entries.len() {
            let lowest = 2 * order.len() - 1;
            order = order.iter().flat_map(|&index| [index, lowest - index]).collect();
        }
        let mut slots = Vec::from_iter(order.into_iter().map(|index| self.slot(index)));
        for round in 1..=slots.len().ilog2() as usize {
            slots = slots.chunks(2).map(|pair| self.meet(round, [pair[0], pair[1]])).collect();
        }
    }

    /// Adds a match, and returns who comes out of it.
    fn meet(&mut self, round: usize, slots: [Slot; 2]) -> Slot {
        let mut pairing = Pairing {
            round,
            status: PairingStatus::Waiting,
            sides: slots.map(|slot| self.side(slot)),
            winner: None,
            by_roll_off: false,
            by_forfeit: false,
            position_round: false,
            match_id: None,
            roll_off: None,
        };
        let winner = match slots {
            [Slot::Entry(one), Slot::Entry(other)] => self.bowl(&mut pairing, [one, other]),
            [Slot::Entry(index), Slot::Bye] | [Slot::Bye, Slot::Entry(index)] => {
                pairing.status = PairingStatus::Bye;
                pairing.sides = [self.side(Slot::Entry(index)), PairingSide::default()];
                self.stage.rules.is_knockout().then_some(index)
            }
            _ => None,
        };
        pairing.winner = winner.map(|index| self.entries[index].number);
        self.pairings.push(pairing);
        winner.map_or(Slot::Undecided, Slot::Entry)
    }

    fn side(&self, slot: Slot) -> PairingSide {
        let Slot::Entry(index) = slot else { return PairingSide::default() };
        let entry_number = Some(self.entries[index].number);
        PairingSide { entry_number, seed: Some(index + 1), ..PairingSide::default() }
    }

    /// Scores a match between two entries from their next games, and returns the index of its winner.
    fn bowl(&mut self, pairing: &mut Pairing, pair: [usize; 2]) -> Option<usize> {
        let is_finished = self.take_games(pairing, pair);
        let winning_side = match is_finished {
            true => self.decide_by_scores(pairing),
            false => self.decide_by_forfeit(pairing, pair),
        };
        for (side, index) in pairing.sides.iter_mut().zip(pair) {
            side.total = side.games.iter().flatten().sum();
            self.entries[index].games_due += side.games.len();
        }
        let rules = &self.stage.rules;
        if let Some(side) = winning_side {
            let winner = &mut self.entries[pair[side]];
            winner.wins += 1;
            winner.bonus += rules.win_bonus.map_or(0, |bonus| bonus.0.into());
            let loser = &mut self.entries[pair[1 - side]];
            loser.losses += 1;
            loser.lost_in = rules.is_knockout().then_some(pairing.round);
        } else if is_finished && !rules.is_knockout() {
            for index in pair {
                self.entries[index].ties += 1;
                self.entries[index].bonus += rules.tie_bonus.map_or(0, |bonus| bonus.0.into());
            }
        }
        winning_side.map(|side| pair[side])
    }

    /// Copies the match's games from its entries, and returns whether all that it needs are finished.
    fn take_games(&self, pairing: &mut Pairing, pair: [usize; 2]) -> bool {
        let rules = &self.stage.rules;
        let count = rules.games_in_a_match();
        for (side, index) in pairing.sides.iter_mut().zip(pair) {
            let entry = &self.entries[index];
            let game =
                |game: usize| entry.games[game].filter(|game| game.is_whole).map(|game| game.total);
            side.first_game = Some(entry.games_due + 1);
            side.games = (entry.games_due..entry.games_due + count).map(game).collect();
        }
        let [one, other] = &mut pairing.sides;
        for game in 0..count {
            let Some((own, rival)) = one.games[game].zip(other.games[game]) else { return false };
            let share = if own == rival { 0.5 } else { f64::from(u8::from(own > rival)) };
            one.wins.0 += share;
            other.wins.0 += 1.0 - share;
            if rules.best_of.is_some() && one.wins.0.max(other.wins.0) * 2.0 > count as f64 {
                one.games.truncate(game + 1);
                other.games.truncate(game + 1);
                break;
            }
        }
        true
    }

    /// Returns the index of the winning side. A tie stands in a round robin, and otherwise needs a roll-off.
    fn decide_by_scores(&self, pairing: &mut Pairing) -> Option<usize> {
        let [one, other] = pairing.sides.each_ref().map(|side| match self.stage.rules.best_of {
            Some(_) => side.wins.0,
            None => side.games.iter().flatten().sum::<u32>().into(),
        });
        pairing.status = PairingStatus::Complete;
        if one != other || !self.stage.rules.is_knockout() {
            return (one != other).then_some(usize::from(other > one));
        }
        for (index, roll_off) in self.stage.roll_offs.iter().enumerate() {
            let place = |side: &PairingSide| {
                roll_off.iter().position(|&entry| side.entry_number == Some(entry))
            };
            if let [Some(one), Some(other)] = pairing.sides.each_ref().map(place) {
                pairing.by_roll_off = true;
                pairing.roll_off = Some(index);
                return Some(usize::from(other < one));
            }
        }
        pairing.status = PairingStatus::Tied;
        None
    }

    /// Returns the index of the winning side of an unfinished match, which it has only if an entry withdrew.
    fn decide_by_forfeit(&self, pairing: &mut Pairing, pair: [usize; 2]) -> Option<usize> {
        pairing.status = PairingStatus::Open;
        let has_left = [0, 1].map(|side| {
            self.entries[pair[side]].is_withdrawn && pairing.sides[side].games.contains(&None)
        });
        // If both have left a knockout, the higher seed goes on, so that the draw can be finished.
        let winner = match has_left {
            [false, false] => return None,
            [true, true] => {
                self.stage.rules.is_knockout().then_some(usize::from(pair[1] < pair[0]))
            }
            [first_has_left, _] => Some(usize::from(first_has_left)),
        };
        if self.stage.rules.is_knockout() {
            let [one, other] = &mut pairing.sides;
            let bowled = one
                .games
                .iter()
                .zip(&other.games)
                .take_while(|(own, rival)| own.and(**rival).is_some())
                .count();
            one.games.truncate(bowled);
            other.games.truncate(bowled);
        } else if winner.is_some_and(|side| pairing.sides[side].games.contains(&None)) {
            // Pins count in a round robin, so whoever is left still bowls the game.
            return None;
        }
        pairing.status = PairingStatus::Complete;
        pairing.by_forfeit = true;
        winner
    }
}
