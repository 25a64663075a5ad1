//! A plain model of the stages, which shares no code with the server.

use std::collections::BTreeMap;

use serde_json::{Value, json};

/// How one entry stands in a stage. Rows are compared by `key`, where higher is better.
#[derive(Clone, Default)]
pub struct Row {
    pub entry: usize,
    pub scratch: i64,
    pub total: i64,
    /// The games that it has bowled in the stage, with handicap.
    pub games: Vec<i64>,
    pub key: Vec<i64>,
}

pub struct Stage<'a> {
    pub rules: &'a Value,
    /// With the top seed first.
    pub rows: Vec<Row>,
    /// Gives an entry's game with that index, without and with handicap.
    pub game: &'a dyn Fn(usize, usize) -> (i64, i64),
    /// The tied matches, each with its winner first. The lower seed always wins.
    pub roll_offs: Vec<[usize; 2]>,
}

impl Stage<'_> {
    fn bowl(&mut self, seed: usize) -> i64 {
        let row = &mut self.rows[seed];
        let (scratch, total) = (self.game)(row.entry, row.games.len());
        row.scratch += scratch;
        row.total += total;
        row.games.push(total);
        total
    }

    fn number(&self, field: &str, default: i64) -> i64 {
        self.rules[field].as_i64().unwrap_or(default)
    }

    pub fn pins(&mut self) {
        for seed in 0..self.rows.len() {
            (0..self.number("game_count", 3)).for_each(|_| _ = self.bowl(seed));
        }
        self.key_by_total();
    }

    /// `schedule` has the pairs of entries in the order in which they meet.
    pub fn round_robin(&mut self, schedule: &[[usize; 2]]) {
        let seeds =
            BTreeMap::from_iter(self.rows.iter().enumerate().map(|(seed, row)| (row.entry, seed)));
        schedule.iter().for_each(|pair| self.meet_for_bonus(pair.map(|entry| seeds[&entry])));
        if self.rules["position_round"] == true {
            self.key_by_total();
            let mut order = Vec::from_iter(0..self.rows.len());
            order.sort_by(|&one, &other| self.rows[other].key.cmp(&self.rows[one].key));
            order.chunks_exact(2).for_each(|pair| self.meet_for_bonus([pair[0], pair[1]]));
        }
        self.key_by_total();
    }

    fn meet_for_bonus(&mut self, pair: [usize; 2]) {
        let scores = pair.map(|seed| self.bowl(seed));
        for side in 0..2 {
            self.rows[pair[side]].total += match scores[side] - scores[1 - side] {
                0 => self.number("tie_bonus", 15),
                1.. => self.number("win_bonus", 30),
                _ => 0,
            };
        }
    }

    pub fn stepladder(&mut self) {
        let mut winner = self.rows.len() - 1;
        for (round, seed) in (0..winner).rev().enumerate() {
            winner = self.knock_out([seed, winner], round as i64);
        }
        self.rows[winner].key = vec![i64::MAX];
    }

    /// In each round, the best seed left meets whoever holds the worst place in the draw, and so on inwards.
    pub fn bracket(&mut self) {
        let size = self.rows.len().next_power_of_two();
        let mut holders =
            Vec::from_iter((0..size).map(|seed| (seed < self.rows.len()).then_some(seed)));
        for round in 0..size.ilog2() {
            for place in 0..holders.len() / 2 {
                if let (Some(one), Some(other)) = (holders[place], holders.pop().unwrap()) {
                    holders[place] = Some(self.knock_out([one, other], round.into()));
                }
            }
        }
        self.rows[holders[0].unwrap()].key = vec![i64::MAX];
    }

    /// Plays a match, ranks its loser, and returns its winner's seed.
    fn knock_out(&mut self, pair: [usize; 2], round: i64) -> usize {
        let best_of = self.rules["best_of"].as_i64();
        let mut pins = [0, 0];
        let mut half_wins = [0, 0];
        let mut count = 0;
        while count < best_of.unwrap_or(self.number("game_count", 1))
            && best_of.is_none_or(|games| half_wins.iter().all(|&won| won <= games))
        {
            let scores = pair.map(|seed| self.bowl(seed));
            for side in 0..2 {
                pins[side] += scores[side];
                half_wins[side] += 1 + (scores[side] - scores[1 - side]).signum();
            }
            count += 1;
        }
        let result = if best_of.is_some() { half_wins } else { pins };
        let winner = match result[0] == result[1] {
            true => usize::from(pair[1] > pair[0]),
            false => usize::from(result[1] > result[0]),
        };
        if result[0] == result[1] {
            self.roll_offs.push([winner, 1 - winner].map(|side| self.rows[pair[side]].entry));
        }
        let loser = pair[1 - winner];
        // Sixty is a multiple of every length that a match has here, so the mean is exact.
        self.rows[loser].key =
            [vec![round, pins[1 - winner] * 60 / count], self.tie_breaks(loser)].concat();
        pair[winner]
    }

    fn key_by_total(&mut self) {
        for seed in 0..self.rows.len() {
            self.rows[seed].key = [vec![self.rows[seed].total], self.tie_breaks(seed)].concat();
        }
    }

    fn tie_breaks(&self, seed: usize) -> Vec<i64> {
        let games = &self.rows[seed].games;
        let gap =
            |values: &[i64]| values.iter().min().unwrap_or(&0) - values.iter().max().unwrap_or(&0);
        let value = |rule: &Value| match rule.as_str().unwrap() {
            "high_game" => *games.iter().max().unwrap_or(&0),
            "last_game" => *games.last().unwrap_or(&0),
            "game_spread" => gap(games),
            _ => gap(&Vec::from_iter(games.chunks(2).map(|series| series.iter().sum::<i64>()))),
        };
        self.rules["tie_breaks"].as_array().unwrap().iter().map(value).collect()
    }
}

/// The place, entry, scratch, total and prize of each row. `rows` are in order, and equal keys tie.
pub fn placed(rows: &[Row], prizes: &[i64]) -> Vec<Value> {
    let row = |own: &Row| {
        let better = rows.iter().filter(|other| other.key > own.key).count();
        let tied = rows.iter().filter(|other| other.key == own.key).count();
        let shared: i64 = (better..better + tied).filter_map(|index| prizes.get(index)).sum();
        json!([better + 1, own.entry, own.scratch, own.total, shared / tied as i64])
    };
    rows.iter().map(row).collect()
}
