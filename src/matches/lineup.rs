//! Who bowls and how many games: the changes to a match that are not balls.

use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    error::{Error, Result, quoted},
    games::GameRecord,
    matches::{Average, Bowler, Handicap, MatchRecord},
    scoring::Game,
    values::{Bounded, Name},
};

const MOST_BOWLERS: usize = 24;

pub(crate) type GameCount = Bounded<usize, 1, 12>;
pub(crate) type GameNumber = GameCount;

#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Di", "team": "Pin Pals", "average": 142})))]
pub(crate) struct NewBowler {
    name: Name,
    /// A bowler without a team is a side alone.
    team: Option<Name>,
    /// For the handicap formula, the blind score and the odds.
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 300)]
    average: Option<Average>,
    /// Pins a game, in place of the formula's.
    #[schema(value_type = Option<u16>, maximum = 300)]
    handicap: Option<Handicap>,
    /// The numbers of the games that they miss.
    #[schema(value_type = Option<Vec<u32>>)]
    absent_games: Option<Vec<GameNumber>>,
}

impl MatchRecord {
    /// Fills the lineup of a match that has none.
    pub(crate) fn with_lineup(
        mut self,
        bowlers: Vec<NewBowler>,
        game_count: usize,
    ) -> Result<Self> {
        if !(1..=MOST_BOWLERS).contains(&bowlers.len()) {
            let detail = format!("A match has 1 to {MOST_BOWLERS} bowlers, not {}.", bowlers.len());
            return Err(Error::invalid("bowlers", detail));
        }
        for (index, new) in bowlers.into_iter().enumerate() {
            let bowler = self
                .seat(new, game_count)
                .map_err(|error| error.within(format!("bowlers[{index}]")))?;
            self.bowlers.push(bowler);
        }
        Ok(self)
    }

    /// Puts a newcomer last, absent from the games that everyone else has finished.
    pub(crate) fn add_bowler(&mut self, new: NewBowler) -> Result<()> {
        if self.bowlers.len() >= MOST_BOWLERS {
            let detail =
                format!("The match has {MOST_BOWLERS} bowlers already, which is the limit.");
            return Err(Error::invalid("bowlers", detail));
        }
        let mut bowler = self.seat(new, self.game_count())?;
        for (index, game) in bowler.games.iter_mut().enumerate() {
            game.absent |= self.everyone_finished(index);
        }
        self.bowlers.push(bowler);
        Ok(())
    }

    pub(crate) fn set_game_count(&mut self, count: usize) -> Result<()> {
        if let Some(bowled) = (count..self.game_count()).find(|&index| self.anyone_rolled(index)) {
            let detail =
                format!("Game {} has balls, so it cannot be dropped. Undo them first.", bowled + 1);
            return Err(Error::invalid("game_count", detail));
        }
        let new_game = self.game_maker();
        for Bowler { name, games, .. } in &mut self.bowlers {
            games.resize_with(count, || new_game(name));
        }
        Ok(())
    }

    /// A formula needs something to work from.
    pub(crate) fn check_handicap(&self, bowler: &Bowler, field: &str) -> Result<()> {
        if self.handicap_formula.is_some() && bowler.average.is_none() && bowler.handicap.is_none()
        {
            let name = quoted(bowler.name.as_str());
            let detail =
                format!("With a handicap formula, {name} needs an `average` or a `handicap`.");
            return Err(Error::invalid(field, detail));
        }
        Ok(())
    }

    /// Turns a bowler's number into their place in `bowlers`.
    pub(crate) fn bowler_index(&self, number: usize) -> Result<usize> {
        let count = self.bowlers.len();
        number.checked_sub(1).filter(|&index| index < count).ok_or_else(|| {
            let detail =
                format!("There is no bowler {number}: this match numbers them 1 to {count}.");
            Error::invalid("bowler_number", detail)
        })
    }

    pub(crate) fn everyone_finished(&self, game_index: usize) -> bool {
        self.bowlers.iter().all(|bowler| bowler.games[game_index].is_finished())
    }

    pub(super) fn anyone_rolled(&self, game_index: usize) -> bool {
        self.bowlers.iter().any(|bowler| !bowler.games[game_index].game.rolls().is_empty())
    }

    fn seat(&self, new: NewBowler, game_count: usize) -> Result<Bowler> {
        let NewBowler { name, team, average, handicap, absent_games } = new;
        let new_game = self.game_maker();
        let games = (0..game_count).map(|_| new_game(&name)).collect();
        let mut bowler = Bowler { name, team, average, handicap, games };
        bowler.set_absences(&absent_games.unwrap_or_default())?;
        self.check_handicap(&bowler, "average")?;
        Ok(bowler)
    }

    fn game_maker(&self) -> impl Fn(&Name) -> GameRecord + use<> {
        let &Self { id, started_at, rules, .. } = self;
        move |name| GameRecord {
            match_id: Some(id),
            ..GameRecord::new(Uuid::new_v4(), Some(name.clone()), started_at, Game::new(rules))
        }
    }
}

impl Bowler {
    pub(crate) fn rename(&mut self, name: Name) {
        for game in &mut self.games {
            game.bowler = Some(name.clone());
        }
        self.name = name;
    }

    pub(crate) fn set_absences(&mut self, numbers: &[GameNumber]) -> Result<()> {
        let count = self.games.len();
        if let Some(Bounded(beyond)) = numbers.iter().find(|number| number.0 > count) {
            let detail =
                format!("`absent_games` names game {beyond}, but the match has only {count}.");
            return Err(Error::invalid("absent_games", detail));
        }
        for (number, game) in (1..).zip(&mut self.games) {
            game.absent = numbers.contains(&Bounded(number));
        }
        Ok(())
    }

    pub(super) fn is_in_team(&self, folded_name: &str) -> bool {
        self.team.as_ref().is_some_and(|team| team.folded() == folded_name)
    }
}
