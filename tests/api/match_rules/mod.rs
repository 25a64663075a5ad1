//! Seeded matches, bowled out of turn and with mistakes, and compared with a model after each step.

mod model;
#[path = "../../scoring/naive.rs"]
mod naive;

use proptest::{
    collection::vec, option, prelude::*, sample::select, strategy::ValueTree,
    test_runner::TestRunner,
};
use serde_json::{Value, json};

use self::{
    model::{Bowler, Game, Match},
    naive::Rules,
};
use crate::support::{Api, column, game_path, serve};

/// One random action. Its bowler and game indexes wrap around, so that it fits a match of any size.
#[derive(Clone, Copy, Debug)]
enum Step {
    RollForWhoeverIsUp,
    RollForSideOf { bowler: usize },
    RollFor { bowler: usize },
    Undo { bowler: usize, game: usize },
    ToggleAbsence { bowler: usize, game: usize },
}

fn steps() -> impl Strategy<Value = Step> {
    let (bowler, game) = (0..12usize, 0..6usize);
    prop_oneof![
        6 => Just(Step::RollForWhoeverIsUp),
        6 => bowler.clone().prop_map(|bowler| Step::RollForSideOf { bowler }),
        6 => bowler.clone().prop_map(|bowler| Step::RollFor { bowler }),
        1 => (bowler.clone(), game.clone()).prop_map(|(bowler, game)| Step::Undo { bowler, game }),
        1 => (bowler, game).prop_map(|(bowler, game)| Step::ToggleAbsence { bowler, game }),
    ]
}

fn matches(bowlers: impl Strategy<Value = Bowler>) -> impl Strategy<Value = Match> {
    let formula = option::weighted(0.8, (180..=230u32, select(&[70, 85, 90, 100][..])));
    let points = || select(&[0.0, 0.5, 1.0, 2.0, 7.0][..]);
    let parts =
        (select(Rules::all()), formula, points(), points(), vec(bowlers, 1..=4), 1..=3usize);
    parts.prop_map(|(rules, formula, game_points, series_points, mut bowlers, game_count)| {
        for bowler in &mut bowlers {
            bowler.games.truncate(game_count);
        }
        // The server refuses a formula unless every bowler has an average or a handicap.
        let is_rated = |bowler: &Bowler| bowler.average.is_some() || bowler.handicap.is_some();
        let formula = formula.filter(|_| bowlers.iter().all(is_rated));
        Match { rules, formula, game_points, series_points, bowlers }
    })
}

fn games(absence_rate: f64) -> impl Strategy<Value = Vec<Game>> {
    vec(prop::bool::weighted(absence_rate).prop_map(|absent| Game { absent, pins: Vec::new() }), 3)
}

/// A match on the server and its model, which take the same steps.
struct MatchAndModel<'a> {
    api: &'a Api,
    path: String,
    model: Match,
    reply: Value,
}

impl<'a> MatchAndModel<'a> {
    async fn start(api: &'a Api, model: Match) -> Self {
        let entrant = |bowler: &Bowler| {
            json!({
                "name": "Ana",
                "team": bowler.team,
                "average": bowler.average,
                "handicap": bowler.handicap,
                "bumpers": bowler.bumpers,
                "absent_games": absent_games(bowler),
            })
        };
        let formula = |(basis, percent)| json!({"basis": basis, "percent": percent});
        let body = json!({
            "rules": model.rules.name,
            "frame_count": model.rules.frame_count,
            "game_count": model.game_count(),
            "handicap_formula": model.formula.map(formula),
            "point_values": {"game": model.game_points, "series": model.series_points},
            "bowlers": model.bowlers.iter().map(entrant).collect::<Value>(),
        });
        let path = api.create_match(body).await;
        let pair = Self { api, reply: api.get(&path).await.ok(), path, model };
        pair.compare();
        pair
    }

    /// Applies a step to both. A ball knocks down `max_pins`, or all the standing pins if they are
    /// fewer.
    async fn take(&mut self, step: Step, max_pins: u8) {
        let (bowlers, games) = (self.model.bowlers.len(), self.model.game_count());
        match step {
            Step::RollForWhoeverIsUp => self.roll(json!({}), self.model.everyone(), max_pins).await,
            Step::RollForSideOf { bowler } => {
                let bowler = bowler % bowlers;
                let who = match self.model.bowlers[bowler].team {
                    Some(team) => json!({"team": team}),
                    None => json!({"bowler_number": bowler + 1}),
                };
                self.roll(who, self.model.side_of(bowler), max_pins).await;
            }
            Step::RollFor { bowler } => {
                let bowler = bowler % bowlers;
                self.roll(json!({"bowler_number": bowler + 1}), vec![bowler], max_pins).await;
            }
            Step::Undo { bowler, game } => self.undo(bowler % bowlers, game % games).await,
            Step::ToggleAbsence { bowler, game } => {
                self.toggle_absence(bowler % bowlers, game % games).await;
            }
        }
        self.compare();
    }

    async fn roll(&mut self, mut body: Value, candidates: Vec<usize>, max_pins: u8) {
        let turn = self.model.up(&candidates);
        let pins = turn.map_or(0, |turn| max_pins.min(turn.next.standing));
        body["pins"] = json!(pins);
        let reply = self.api.post(&format!("{}/rolls", self.path), body).await;
        match turn {
            Some(turn) => {
                self.model.bowlers[turn.bowler].games[turn.game].pins.push(pins);
                self.reply = reply.ok();
            }
            None => drop(reply.is(409)),
        }
    }

    async fn undo(&mut self, bowler: usize, game: usize) {
        let path = format!("{}/undo", game_path(&self.reply, bowler + 1, game + 1));
        let game = &mut self.model.bowlers[bowler].games[game];
        let undone = !game.absent && game.pins.pop().is_some();
        self.api.post(&path, json!({})).await.is(if undone { 200 } else { 409 });
        self.reply = self.api.get(&self.path).await.ok();
    }

    async fn toggle_absence(&mut self, bowler: usize, game: usize) {
        let path = format!("{}/bowlers/{}", self.path, bowler + 1);
        let bowler = &mut self.model.bowlers[bowler];
        bowler.games[game].absent = !bowler.games[game].absent;
        self.reply =
            self.api.patch(&path, json!({"absent_games": absent_games(bowler)})).await.ok();
    }

    fn compare(&self) {
        if let Some(difference) = difference(&self.model.expected_reply(), &self.reply) {
            panic!("reply{difference}, in {:?}", self.model);
        }
    }
}

fn absent_games(bowler: &Bowler) -> Vec<usize> {
    (1..).zip(&bowler.games).filter(|(_, game)| game.absent).map(|(number, _)| number).collect()
}

/// Describes the first difference between the reply and what is expected. Extra fields are ignored.
fn difference(expected: &Value, reply: &Value) -> Option<String> {
    match (expected, reply) {
        (Value::Object(fields), Value::Object(_)) => fields
            .iter()
            .find_map(|(name, field)| Some(format!(".{name}{}", difference(field, &reply[name])?))),
        (Value::Array(items), Value::Array(found)) if items.len() == found.len() => (0..items
            .len())
            .find_map(|at| Some(format!("[{at}]{}", difference(&items[at], &found[at])?))),
        _ => {
            let numbers = expected.as_f64().zip(reply.as_f64());
            let same = numbers.map_or(expected == reply, |(one, other)| (one - other).abs() < 1e-9);
            (!same).then(|| format!(" is {reply}, not {expected}"))
        }
    }
}

/// Takes random steps in each match and then bowls it to the end. Returns the final standings.
async fn play(
    match_count: usize,
    bowlers: impl Strategy<Value = Bowler>,
    pin_counts: impl Strategy<Value = u8>,
) -> Vec<Value> {
    let (api, mut runner) = (serve(|_| {}).await, TestRunner::deterministic());
    let plans = (matches(bowlers), vec(steps(), 0..80));
    let mut standings = Vec::new();
    for _ in 0..match_count {
        let (model, steps) = plans.new_tree(&mut runner).unwrap().current();
        let mut max_pins = || pin_counts.new_tree(&mut runner).unwrap().current();
        let mut pair = MatchAndModel::start(&api, model).await;
        for step in steps {
            pair.take(step, max_pins()).await;
        }
        while !pair.model.is_complete() {
            pair.take(Step::RollForWhoeverIsUp, max_pins()).await;
        }
        standings.push(pair.reply["standings"].take());
    }
    standings
}

#[tokio::test]
async fn turns_and_standings_follow_the_documented_rules() {
    let team = option::weighted(0.7, select(&["Pin Pals", "PIN PALS", "Splitters"][..]));
    let average = option::weighted(0.7, (400..1000).prop_map(|quarters| f64::from(quarters) / 4.0));
    let bowlers = (team, average, option::weighted(0.3, 0..60u32), games(0.2), any::<bool>())
        .prop_map(|(team, average, handicap, games, bumpers)| Bowler {
            team,
            average,
            handicap,
            bumpers,
            games,
        });
    let standings = play(40, bowlers, 0..16u8).await;
    let has_a_team_and_a_rival =
        |sides: &Value| sides[0]["bowler_numbers"][1].is_number() && sides[1].is_object();
    assert!(standings.iter().any(has_a_team_and_a_rival), "no team had an opponent");
}

#[tokio::test]
async fn ties_split_points_and_share_ranks() {
    let equals = games(0.1).prop_map(|games| Bowler {
        team: None,
        average: None,
        handicap: None,
        bumpers: false,
        games,
    });
    let standings = play(16, equals, Just(10)).await;
    let ranks: Vec<_> = standings.iter().map(|sides| column(sides, "rank")).collect();
    let skips_second = |ranks: &Value| ranks[1] == 1 && ranks[2] == 3;
    assert!(ranks.iter().any(skips_second), "no side came after two that tied: {ranks:?}");
}
