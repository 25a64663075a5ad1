//! Random fields go through random stages, and are compared with the model.

use std::collections::{BTreeMap, BTreeSet};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random, seq::SliceRandom};
use serde_json::{Value, json};

use super::{
    Tournament, body,
    model::{Row, Stage, placed},
    table,
};
use crate::support::{Api, serve};

const PRIZES: [i64; 5] = [1000, 701, 333, 100, 7];

/// A random event, with every score that any of its entries may come to bowl.
struct Case {
    averages: Vec<u16>,
    /// Each entry's bowlers. Some are re-entries.
    entries: Vec<Vec<usize>>,
    /// The entries that never bowl.
    no_shows: BTreeSet<usize>,
    stages: Vec<Value>,
    seed: u64,
}

impl Case {
    fn new(seed: u64) -> Self {
        let mut random = Random::seed_from_u64(seed);
        let size = random.random_range(1..=2);
        let team_count = random.random_range(3..=12);
        let mut entries = Vec::from_iter(
            (0..team_count).map(|team| Vec::from_iter((1..=size).map(|n| team * size + n))),
        );
        for _ in 0..random.random_range(0..3) {
            entries
                .push(entries[random.random_range(0..team_count)].iter().rev().copied().collect());
        }
        let mut stages = vec![json!({"kind": "pins", "game_count": random.random_range(1..=5)})];
        for _ in 0..random.random_range(1..=3) {
            let mut stage = match random.random_range(0..6) {
                0 => {
                    json!({"kind": "pins", "game_count": 2, "carry_pins": random.random_bool(0.5)})
                }
                1 => json!({"kind": "round_robin", "position_round": true}),
                2 => {
                    json!({"kind": "round_robin", "carry_pins": false, "win_bonus": 20, "tie_bonus": 10})
                }
                3 => json!({"kind": "stepladder", "game_count": random.random_range(1..=2)}),
                4 => json!({"kind": "bracket", "best_of": 3}),
                _ => json!({"kind": "bracket"}),
            };
            stage["take"] = json!(random.random_range(2..=9));
            stages.push(stage);
        }
        for stage in &mut stages {
            let mut rules = ["high_game", "last_game", "game_spread", "series_spread"];
            rules.shuffle(&mut random);
            stage["tie_breaks"] = json!(rules[..random.random_range(0..=2)]);
            stage["series_length"] = json!(2);
        }
        Self {
            averages: (0..team_count * size)
                .map(|_| 190 + 10 * random.random_range(0..3))
                .collect(),
            no_shows: (3..=entries.len()).filter(|_| random.random_bool(0.1)).collect(),
            entries,
            stages,
            seed,
        }
    }

    /// There are only a few different scores, so ties are common.
    fn score(&self, stage: usize, entry: usize, line: usize, game: usize) -> i64 {
        let place = [stage, entry, line, game]
            .into_iter()
            .fold(self.seed, |sum, part| sum * 64 + part as u64);
        170 + 10 * Random::seed_from_u64(place).random_range(0..4)
    }

    fn team_game(&self, stage: usize, entry: usize, game: usize) -> (i64, i64) {
        let bowlers = &self.entries[entry - 1];
        let scratch: i64 =
            (0..bowlers.len()).map(|line| self.score(stage, entry, line, game)).sum();
        let handicap: i64 =
            bowlers.iter().map(|bowler| (200 - i64::from(self.averages[bowler - 1])).max(0)).sum();
        (scratch, scratch + handicap)
    }

    async fn create(&self, api: &Api, averages: &[u16]) -> Tournament {
        let entries =
            Value::from_iter(self.entries.iter().map(|bowlers| json!({"bowler_numbers": bowlers})));
        let event = json!({"name": "Event", "team_size": self.entries[0].len(), "stages": self.stages, "entries": entries, "prizes": PRIZES});
        Tournament::new(api, body(averages, json!([event]))).await
    }

    /// `error` is added to every other score.
    async fn enter(&self, tournament: &Tournament, stage: usize, rows: &[Row], error: i64) {
        let item = |row: &Row| {
            let score = |line, game| {
                self.score(stage, row.entry, line, game) + error * ((row.entry + game) % 2) as i64
            };
            let list = |line| Vec::from_iter((0..row.games.len()).map(|game| score(line, game)));
            json!({"entry_number": row.entry, "scores": Vec::from_iter((0..self.entries[0].len()).map(list))})
        };
        let body = json!({"entries": Value::from_iter(rows.iter().map(item))});
        tournament.api.patch(&tournament.stage(1, stage, "/entries"), body).await.ok();
    }
}

/// The server's schedule for a round robin, after checking that everyone meets everyone once.
async fn schedule(tournament: &Tournament, stage: usize, size: usize) -> Vec<[usize; 2]> {
    let sheet = tournament.get(&format!("/events/1/stages/{stage}")).await;
    let pairings = sheet["pairings"].as_array().unwrap().iter().filter(|it| it["status"] == "open");
    let entry = |pairing: &Value, side: usize| {
        pairing["sides"][side]["entry_number"].as_u64().unwrap() as usize
    };
    let pairs = Vec::from_iter(pairings.map(|pairing| [entry(pairing, 0), entry(pairing, 1)]));
    let distinct = BTreeSet::from_iter(pairs.iter().map(|pair| BTreeSet::from(*pair)));
    assert_eq!([pairs.len(), distinct.len()], [size * (size - 1) / 2; 2]);
    pairs
}

async fn roll_off(both: &[Tournament], stage: usize, entries: &[usize]) {
    for own in both {
        own.api
            .post(&own.stage(1, stage, "/roll-offs"), json!({"entry_numbers": entries}))
            .await
            .ok();
    }
}

/// Runs one case in a tournament that is entered right, and in one that is corrected at every step. It returns
/// how many roll-offs that took, for cuts and for matches.
async fn run(api: &Api, case: &Case) -> [usize; 2] {
    let both = [
        case.create(api, &case.averages).await,
        case.create(api, &vec![150; case.averages.len()]).await,
    ];
    let [right, corrected] = &both;
    let mut roll_offs = [0, 0];
    let bowling = (1..=case.entries.len()).filter(|entry| !case.no_shows.contains(entry));
    let mut field = Vec::from_iter(bowling.map(|entry| Row { entry, ..Row::default() }));
    let mut first_stage = Vec::new();
    let mut last_rows = BTreeMap::new();
    for (rules, number) in case.stages.iter().zip(1..) {
        let game = |entry, game| case.team_game(number, entry, game);
        let mut stage = Stage { rules, rows: field.clone(), game: &game, roll_offs: Vec::new() };
        match rules["kind"].as_str().unwrap() {
            "pins" => stage.pins(),
            "round_robin" => stage.round_robin(&schedule(right, number, field.len()).await),
            "stepladder" => stage.stepladder(),
            _ => stage.bracket(),
        }
        let Stage { mut rows, roll_offs: tied_matches, .. } = stage;
        case.enter(right, number, &rows, 0).await;
        case.enter(corrected, number, &rows, 25).await;
        case.enter(corrected, number, &rows, 0).await;
        if number == 1 {
            first_stage = rows.clone();
            for (average, bowler) in case.averages.iter().zip(1..) {
                corrected.patch(&format!("/bowlers/{bowler}"), json!({"average": average})).await;
            }
        }
        for pair in &tied_matches {
            roll_off(&both, number, pair).await;
        }
        roll_offs[1] += tied_matches.len();

        rows.sort_by(|one, other| other.key.cmp(&one.key));
        let mut seen = BTreeSet::new();
        rows.retain(|row| seen.insert(BTreeSet::from_iter(&case.entries[row.entry - 1])));
        if let Some(next) = case.stages.get(number) {
            let take = (next["take"].as_u64().unwrap() as usize).min(rows.len());
            let start =
                |own: &Tournament| own.api.post(&own.stage(1, number + 1, "/start"), json!({}));
            if let Some(key) =
                rows.get(take).map(|row| row.key.clone()).filter(|key| *key == rows[take - 1].key)
            {
                start(right).await.refused(409, "tie_at_cut");
                rows.iter_mut()
                    .filter(|row| row.key == key)
                    .zip(0..)
                    .for_each(|(row, order)| row.key.push(order));
                rows.sort_by(|one, other| other.key.cmp(&one.key));
                let tied = Vec::from_iter(
                    rows.iter().filter(|row| row.key.starts_with(&key)).map(|row| row.entry),
                );
                roll_off(&both, number, &tied).await;
                roll_offs[0] += 1;
            }
            for own in &both {
                start(own).await.ok();
            }
            let carries = matches!(next["kind"].as_str(), Some("pins" | "round_robin"))
                && next["carry_pins"] != false;
            let carried =
                |row: &Row| Row { scratch: row.scratch, total: row.total, ..Row::default() };
            field = rows[..take]
                .iter()
                .map(|row| Row {
                    entry: row.entry,
                    ..if carries { carried(row) } else { Row::default() }
                })
                .collect();
        }
        for (order, mut row) in rows.into_iter().enumerate() {
            row.key.insert(0, number as i64);
            last_rows.insert(row.entry, (order, row));
        }
    }
    case.enter(corrected, 1, &first_stage, 40).await;
    case.enter(corrected, 1, &first_stage, 0).await;

    let mut rows = Vec::from_iter(last_rows.into_values());
    rows.sort_by_key(|(order, row)| (-row.key[0], *order));
    let expected = placed(&Vec::from_iter(rows.into_iter().map(|(_, row)| row)), &PRIZES);
    let standings = right.standings(1).await;
    let found = table(&standings, &["place", "entry_number", "scratch", "total", "prize"]);
    let (counted, rest) = found.as_array().unwrap().split_at(expected.len());
    assert_eq!(counted, expected, "seed {}: {:?}", case.seed, case.stages);
    assert_eq!(counted.len() + rest.len(), case.entries.len());
    assert!(rest.iter().all(|row| row[0].is_null() && row[4] == 0), "seed {}", case.seed);
    assert!(counted.iter().map(|row| row[4].as_i64().unwrap()).sum::<i64>() <= PRIZES.iter().sum());
    let after_corrections = corrected.standings(1).await;
    for part in ["entries", "stages", "cut_would_differ", "complete"] {
        assert_eq!(after_corrections[part], standings[part], "seed {}", case.seed);
    }
    roll_offs
}

#[tokio::test]
async fn random_tournaments_match_the_model_however_they_were_corrected() {
    let api = serve(|_| {}).await;
    let mut roll_offs = [0, 0];
    for seed in 0..60 {
        let [at_cuts, in_matches] = run(&api, &Case::new(seed)).await;
        roll_offs = [roll_offs[0] + at_cuts, roll_offs[1] + in_matches];
    }
    assert!(roll_offs.iter().all(|&count| count >= 5), "too few ties were tried: {roll_offs:?}");
}
