//! The rules in `docs/rules/matches.md`, written out again with none of the server's code.

use serde_json::{Value, json};

use super::naive::{Next, Rules};

#[derive(Clone, Debug)]
pub struct Match {
    pub rules: Rules,
    /// The basis and the percent.
    pub formula: Option<(u32, u32)>,
    pub game_points: f64,
    pub series_points: f64,
    pub bowlers: Vec<Bowler>,
}

#[derive(Clone, Debug)]
pub struct Bowler {
    pub team: Option<&'static str>,
    pub average: Option<f64>,
    pub handicap: Option<u32>,
    pub bumpers: bool,
    pub games: Vec<Game>,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub absent: bool,
    pub pins: Vec<u8>,
}

/// Bowlers and games count from 0 here.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub bowler: usize,
    pub game: usize,
    pub next: Next,
}

impl Match {
    pub fn game_count(&self) -> usize {
        self.bowlers[0].games.len()
    }

    pub fn everyone(&self) -> Vec<usize> {
        (0..self.bowlers.len()).collect()
    }

    /// The bowler's team, or the bowler alone.
    pub fn side_of(&self, bowler: usize) -> Vec<usize> {
        let team = |index: usize| self.bowlers[index].team.map(str::to_lowercase);
        let together = |other: &usize| team(bowler).is_some() && team(*other) == team(bowler);
        self.everyone().into_iter().filter(|other| *other == bowler || together(other)).collect()
    }

    fn sides(&self) -> Vec<Vec<usize>> {
        let leads_a_side = |bowler: &usize| self.side_of(*bowler)[0] == *bowler;
        self.everyone().into_iter().filter(leads_a_side).map(|first| self.side_of(first)).collect()
    }

    /// The ball that each of these bowlers has to come in one game, in lineup order.
    fn waiting(&self, bowlers: &[usize], game: usize) -> Vec<Turn> {
        let turn = |&bowler: &usize| {
            let Game { absent, pins } = &self.bowlers[bowler].games[game];
            let next = if *absent { None } else { self.rules.next(pins) };
            Some(Turn { bowler, game, next: next? })
        };
        bowlers.iter().filter_map(turn).collect()
    }

    pub fn up(&self, bowlers: &[usize]) -> Option<Turn> {
        let mut games = (0..self.game_count()).map(|game| self.waiting(bowlers, game));
        let waiting = games.find(|waiting| !waiting.is_empty())?;
        let in_mid_frame = waiting.iter().find(|turn| turn.next.ball > 1);
        in_mid_frame.or(waiting.iter().min_by_key(|turn| turn.next.frame)).copied()
    }

    fn is_finished(&self, game: usize) -> bool {
        self.waiting(&self.everyone(), game).is_empty()
    }

    pub fn is_complete(&self) -> bool {
        (0..self.game_count()).all(|game| self.is_finished(game))
    }

    fn counts(&self, game: usize) -> bool {
        let anyone_rolled = self.bowlers.iter().any(|bowler| !bowler.games[game].pins.is_empty());
        game == 0 || anyone_rolled || (self.is_finished(game - 1) && self.counts(game - 1))
    }

    fn for_its_frames(&self, pins_for_ten: u32) -> u32 {
        pins_for_ten * self.rules.frame_count as u32 / 10
    }

    fn handicap(&self, bowler: usize) -> u32 {
        match (self.bowlers[bowler].handicap, self.bowlers[bowler].average, self.formula) {
            (Some(own), _, _) => own,
            (None, Some(average), Some((basis, percent))) => {
                self.for_its_frames(basis.saturating_sub(average as u32) * percent / 100)
            }
            _ => 0,
        }
    }

    fn scratch(&self, bowler: usize, game: usize) -> u32 {
        let Bowler { average, games, .. } = &self.bowlers[bowler];
        match average {
            Some(average) if games[game].absent => self.for_its_frames(*average as u32 - 10),
            _ => self.rules.score(&games[game].pins).into(),
        }
    }

    fn game_total(&self, bowlers: &[usize], game: usize) -> Option<u32> {
        let pins = bowlers.iter().map(|&bowler| self.scratch(bowler, game) + self.handicap(bowler));
        self.counts(game).then(|| pins.sum())
    }

    fn total(&self, bowlers: &[usize]) -> u32 {
        (0..self.game_count()).filter_map(|game| self.game_total(bowlers, game)).sum()
    }

    /// A side's share of the points for one game or series: 0 if another side has more pins, and
    /// otherwise split equally among those who tie.
    fn share(&self, side: &[usize], pins: impl Fn(&[usize]) -> Option<u32>) -> f64 {
        let all: Vec<_> = self.sides().iter().map(|side| pins(side)).collect();
        let own = pins(side);
        if all.iter().any(|&other| other > own) {
            return 0.0;
        }
        1.0 / all.iter().filter(|&&other| other == own).count() as f64
    }

    fn points(&self, side: &[usize]) -> f64 {
        // A game that everyone is absent from may be finished before it counts.
        let decided =
            (0..self.game_count()).filter(|&game| self.is_finished(game) && self.counts(game));
        let games: f64 =
            decided.map(|game| self.share(side, |side| self.game_total(side, game))).sum();
        let series = match self.is_complete() {
            true => self.share(side, |side| Some(self.total(side))),
            false => 0.0,
        };
        games * self.game_points + series * self.series_points
    }

    fn up_fields(&self, bowlers: &[usize]) -> Value {
        json!(self.up(bowlers).map(|Turn { bowler, game, next }| json!({
            "bowler_number": bowler + 1,
            "game_number": game + 1,
            "frame": next.frame,
            "ball": next.ball,
            "pins_standing": next.standing,
            "bumpers": self.bowlers[bowler].bumpers,
        })))
    }

    fn pin_fields(&self, bowlers: &[usize]) -> Value {
        let games = || 0..self.game_count();
        let scratch_in = |game| bowlers.iter().map(move |&bowler| self.scratch(bowler, game));
        json!({
            "totals": games().map(|game| self.game_total(bowlers, game)).collect::<Vec<_>>(),
            "scratch": games().filter(|&game| self.counts(game)).flat_map(scratch_in).sum::<u32>(),
            "total": self.total(bowlers),
        })
    }

    /// The fields that a reply must have.
    pub fn expected_reply(&self) -> Value {
        let bowler_row = |bowler: usize| {
            let mut row = self.pin_fields(&[bowler]);
            row["effective_handicap"] = json!(self.handicap(bowler));
            row
        };
        let mut sides = self.sides();
        sides.sort_by_key(|side| std::cmp::Reverse(self.total(side)));
        let side_row = |side: &Vec<usize>| {
            let ahead = sides.iter().filter(|other| self.total(other) > self.total(side));
            let mut row = self.pin_fields(side);
            row["bowler_numbers"] = side.iter().map(|bowler| bowler + 1).collect();
            row["rank"] = json!(ahead.count() + 1);
            row["points"] = json!(self.points(side));
            row["up"] = self.up_fields(side);
            row
        };
        json!({
            "status": if self.is_complete() { "complete" } else { "in_progress" },
            "up": self.up_fields(&self.everyone()),
            "bowlers": self.everyone().into_iter().map(bowler_row).collect::<Value>(),
            "standings": sides.iter().map(side_row).collect::<Value>(),
        })
    }
}
