//! Who bowls, in what order and how many games: the changes to a match that are not balls.

use std::{collections::BTreeMap, ops::Range};

use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    Average, Bowler, Handicap, MatchRecord, MemberNumber, Membership,
    record::{BowlerNumber, GameNumber},
};
use crate::{
    error::{Code, Error, Result, quoted},
    games::{GameRecord, Presence},
    scoring::Game,
    values::{Bounded, Name},
};

pub(crate) const MAX_BOWLERS: usize = 24;

#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Di", "team": "Pin Pals", "average": 142})))]
pub(crate) struct NewBowler {
    /// Only a vacant seat may go without.
    pub(super) name: Option<Name>,
    /// In a league's match, in place of `name`. They take a vacant seat, unless they replace someone.
    #[schema(value_type = Option<u16>, minimum = 1, maximum = 1000)]
    pub(super) member_number: Option<MemberNumber>,
    /// A bowler without a team is a side alone.
    pub(super) team: Option<Name>,
    /// For the handicap formula, the blind score and the odds.
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 300)]
    average: Option<Average>,
    /// Pins a game, in place of the formula's.
    #[schema(value_type = Option<u16>, maximum = 300)]
    handicap: Option<Handicap>,
    /// The numbers of the games that they miss, for which a blind stands in.
    #[schema(value_type = Option<Vec<u32>>)]
    absent_games: Option<Vec<GameNumber>>,
    /// The numbers of the games that they take no part in.
    #[schema(value_type = Option<Vec<u32>>)]
    skipped_games: Option<Vec<GameNumber>>,
    /// An empty seat, which scores the match's `vacancy_score`.
    pub(super) vacant: Option<bool>,
    /// Turns pass them by until this is false, or the others have finished the game.
    away: Option<bool>,
    withdrawn: Option<bool>,
    /// They skip the games before this one.
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 12)]
    from_game: Option<GameNumber>,
    /// The number of the bowler whose team and position they take. Unless `from_game` says otherwise,
    /// that is from the first game that the match has not finished and that bowler has not begun.
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 24)]
    pub(super) replaces: Option<BowlerNumber>,
}

impl MatchRecord {
    /// Fills the lineup of a match that has none.
    pub(super) fn with_lineup(mut self, bowlers: &[NewBowler], game_count: usize) -> Result<Self> {
        if !(1..=MAX_BOWLERS).contains(&bowlers.len()) {
            let detail = format!("A match has 1 to {MAX_BOWLERS} bowlers, not {}.", bowlers.len());
            return Err(Error::invalid("bowlers", detail));
        }
        for (index, new) in bowlers.iter().enumerate() {
            self.seat(new, game_count)
                .map_err(|error| error.within(format!("bowlers[{index}]")))?;
        }
        self.settle();
        Ok(self)
    }

    pub(crate) fn add_bowler(&mut self, new: &NewBowler) -> Result<()> {
        if self.bowlers.len() >= MAX_BOWLERS {
            let detail =
                format!("The match has {MAX_BOWLERS} bowlers already, which is the limit.");
            return Err(Error::invalid("bowlers", detail));
        }
        let gets_blinds = new.from_game.is_none() && new.replaces.is_none();
        // A game that is over only because the match has ended may yet be bowled.
        let is_cut_short = |game| self.has_ended && self.round(game).any(|it| it.stop.is_some());
        let presence =
            |game| match gets_blinds && self.everyone_finished(game) && !is_cut_short(game) {
                true if self.everyone_skips(game) => Presence::Skipped,
                true => Presence::Absent,
                false => Presence::Bowling,
            };
        let presences: Vec<_> = (0..self.game_count()).map(presence).collect();
        for (game, presence) in self.seat(new, self.game_count())?.games.iter_mut().zip(presences) {
            if game.presence == Presence::Bowling {
                game.presence = presence;
            }
        }
        Ok(())
    }

    /// Gives a newcomer the next number.
    fn seat(&mut self, new: &NewBowler, game_count: usize) -> Result<&mut Bowler> {
        let is_vacant = new.vacant == Some(true);
        if new.member_number.is_some() && self.fixture.is_none() {
            return Err(Error::invalid("member_number", "Only a league's match has members."));
        }
        let name = new.name.clone().or_else(|| is_vacant.then(Name::vacant));
        let seat = self.bowlers.iter().map(|bowler| bowler.seat + 1).max().unwrap_or(0);
        let mut bowler = Bowler {
            name: name.ok_or_else(|| Error::invalid("name", "A bowler needs a `name`."))?,
            member: new.member_number.map(|number| Membership::of(number.0)),
            average: new.average,
            handicap: new.handicap,
            is_vacant,
            is_away: new.away == Some(true),
            has_withdrawn: new.withdrawn == Some(true),
            ..self.vacancy(new.team.clone(), seat, game_count)
        };
        bowler.set_presence(new.absent_games.as_deref(), new.skipped_games.as_deref())?;
        self.check_handicap(&bowler, "average")?;
        check_game_numbers("from_game", new.from_game.as_slice(), game_count)?;
        let from = new.from_game.map(|number| number.0 - 1);
        match new.replaces {
            Some(number) => self.substitute(&mut bowler, number.0, from)?,
            None => bowler
                .games
                .iter_mut()
                .take(from.unwrap_or(0))
                .for_each(|game| game.presence = Presence::Skipped),
        }
        Ok(self.bowlers.push_mut(bowler))
    }

    pub(crate) fn vacancy(&self, team: Option<Name>, seat: usize, game_count: usize) -> Bowler {
        Bowler {
            name: Name::vacant(),
            team,
            average: None,
            handicap: None,
            seat,
            is_vacant: true,
            is_away: false,
            has_withdrawn: false,
            games: (0..game_count).map(|_| self.new_game()).collect(),
            member: None,
            blinds: BTreeMap::new(),
        }
    }

    /// Later numbers move up. In a league, a seat that this would empty stays, as a vacancy.
    pub(crate) fn remove_bowler(&mut self, number: usize) -> Result<()> {
        let index = self.bowler_in_path(number)?;
        if self.bowlers.len() == 1 {
            return Err(Error::invalid(
                "bowler_number",
                "A match needs a bowler, so its only one stays.",
            ));
        }
        self.bowlers[index].check_no_scores(0..self.game_count(), "be removed")?;
        let removed = self.bowlers.remove(index);
        self.hand_back(&removed, index);
        if self.fixture.is_some() && self.bowlers.iter().all(|other| other.seat != removed.seat) {
            self.check_left_to_league(!removed.is_vacant, "the size of its lineups")?;
            self.bowlers.push(self.vacancy(removed.team, removed.seat, removed.games.len()));
        }
        Ok(())
    }

    pub(super) fn set_game_count(&mut self, count: usize) -> Result<()> {
        if let Some(bowled) = (count..self.game_count()).find(|&index| self.anyone_scored(index)) {
            let detail = format!(
                "Game {} has scores, so it cannot be dropped. Clear them first.",
                bowled + 1
            );
            return Err(Error::invalid("game_count", detail));
        }
        let was_replaced: Vec<_> = (0..self.bowlers.len())
            .map(|index| self.is_replaced_in(index, self.game_count() - 1))
            .collect();
        for (index, was_replaced) in was_replaced.into_iter().enumerate() {
            let presence = if was_replaced { Presence::Skipped } else { Presence::Bowling };
            let more: Vec<_> = (self.bowlers[index].games.len()..count)
                .map(|_| GameRecord { presence, ..self.new_game() })
                .collect();
            self.bowlers[index].games.truncate(count);
            self.bowlers[index].games.extend(more);
        }
        Ok(())
    }

    /// Bowlers' numbers, from whoever leads off.
    pub(crate) fn bowling_order(&self) -> Vec<usize> {
        let mut numbers = Vec::from_iter(1..=self.bowlers.len());
        numbers.sort_by_key(|number| self.bowlers[number - 1].seat);
        numbers
    }

    pub(super) fn set_bowling_order(&mut self, numbers: &[BowlerNumber]) -> Result<()> {
        let count = self.bowlers.len();
        if numbers.len() != count || !(1..=count).all(|number| numbers.contains(&Bounded(number))) {
            let detail =
                format!("`bowling_order` must have each of the numbers 1 to {count} once.");
            return Err(Error::invalid("bowling_order", detail));
        }
        let seats: Vec<_> = numbers.iter().map(|number| self.bowlers[number.0 - 1].seat).collect();
        for bowler in &mut self.bowlers {
            bowler.seat = seats.iter().take_while(|&&seat| seat != bowler.seat).count();
        }
        Ok(())
    }

    /// A formula needs something to work from.
    pub(super) fn check_handicap(&self, bowler: &Bowler, field: &str) -> Result<()> {
        let is_rated = bowler.average.is_some() || bowler.handicap.is_some() || bowler.is_vacant;
        if self.settings.handicap_formula.is_some() && !is_rated && bowler.member.is_none() {
            let name = quoted(bowler.name.as_str());
            let detail =
                format!("With a handicap formula, {name} needs an `average` or a `handicap`.");
            return Err(Error::invalid(field, detail));
        }
        Ok(())
    }

    /// Turns a bowler's number, given in `field`, into their place in `bowlers`.
    pub(super) fn bowler_index(&self, field: &str, number: usize) -> Result<usize> {
        let count = self.bowlers.len();
        number.checked_sub(1).filter(|&index| index < count).ok_or_else(|| {
            let detail =
                format!("There is no bowler {number}: this match numbers them 1 to {count}.");
            Error::invalid(field, detail)
        })
    }

    pub(super) fn bowler_in_path(&self, number: usize) -> Result<usize> {
        self.bowler_index("bowler_number", number).map_err(Error::in_path)
    }

    fn new_game(&self) -> GameRecord {
        let game = GameRecord::new(Uuid::new_v4(), None, self.started_at, Game::new(self.rules));
        GameRecord { match_id: Some(self.id), ..game }
    }
}

impl Bowler {
    /// Replaces each list that is given. A game that one of them names leaves the other.
    pub(super) fn set_presence(
        &mut self,
        absent: Option<&[GameNumber]>,
        skipped: Option<&[GameNumber]>,
    ) -> Result<()> {
        if let Some(both) = absent
            .into_iter()
            .flatten()
            .find(|number| skipped.is_some_and(|it| it.contains(number)))
        {
            let detail = format!("Game {} cannot be both absent and skipped.", both.0);
            return Err(Error::invalid("skipped_games", detail));
        }
        for (field, presence, numbers) in [
            ("absent_games", Presence::Absent, absent),
            ("skipped_games", Presence::Skipped, skipped),
        ] {
            if let Some(numbers) = numbers {
                check_game_numbers(field, numbers, self.games.len())?;
                self.mark(presence, numbers);
            }
        }
        Ok(())
    }

    /// Gives that presence to just these games. Others that had it are bowled again.
    pub(super) fn mark(&mut self, presence: Presence, numbers: &[GameNumber]) {
        for (number, game) in (1..).zip(&mut self.games) {
            if numbers.contains(&Bounded(number)) {
                game.presence = presence;
            } else if game.presence == presence {
                game.presence = Presence::Bowling;
            }
        }
    }

    /// Refuses what would throw away their balls or totals, at those places in the series.
    pub(super) fn check_no_scores(&self, mut games: Range<usize>, cannot: &str) -> Result<()> {
        let Some(index) = games.find(|&index| self.games[index].play.has_scores()) else {
            return Ok(());
        };
        let (name, number) = (quoted(self.name.as_str()), index + 1);
        Err(Code::HasScores
            .because(format!("{name} has a score in game {number}, and so cannot {cannot}.")))
    }
}

pub(crate) fn check_game_numbers(field: &str, numbers: &[GameNumber], count: usize) -> Result<()> {
    match numbers.iter().find(|number| number.0 > count) {
        Some(Bounded(beyond)) => Err(Error::invalid(
            field,
            format!("`{field}` names game {beyond}, but the match has only {count}."),
        )),
        None => Ok(()),
    }
}
