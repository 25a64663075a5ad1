//! Seeded matches under random changes and balls.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use uuid::Uuid;

use super::*;
use crate::{
    error::{Code, Result},
    games::{Play, SentGame},
    scoring::{Ball, Status},
    values::{Authority, Bounded, GameNumber},
};

const SEEDS: u64 = 150;

fn body<T: DeserializeOwned>(json: Value) -> T {
    serde_json::from_value(json).unwrap()
}

struct Night {
    record: MatchRecord,
    random: Xoshiro256PlusPlus,
}

impl Night {
    /// A match that has been through that seed's changes and balls.
    fn after_random_changes(seed: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let bowlers: Value =
            (0..random.random_range(1..=5)).map(|_| newcomer(&mut random)).collect();
        let new = json!({
            "bowlers": bowlers, "game_count": random.random_range(1..=3), "legal_lineup": random.random_range(0..=2),
            "handicap_formula": {"basis": 200, "percent": 90, "max": 60},
            "point_values": {"game": 3, "bowler_game": 1, "bowler_series": 1},
        });
        let mut night =
            Self { record: body::<NewMatch>(new).into_record(Uuid::nil()).unwrap(), random };
        for _ in 0..night.random.random_range(0..200) {
            night.random_change();
        }
        night
    }

    /// Applies a change to a copy, as the store does, so that a refusal changes nothing.
    fn attempt(&mut self, change: impl FnOnce(&mut MatchRecord) -> Result<()>) -> Result<()> {
        let mut new = self.record.clone();
        change(&mut new)?;
        new.sync_games_since(&self.record);
        self.record = new;
        Ok(())
    }

    fn random_change(&mut self) {
        let random = &mut self.random;
        let count = self.record.bowlers().len();
        let number = random.random_range(1..=count);
        let game = random.random_range(1..=self.record.game_count());
        let game_id = self.record.series_by_number()[number - 1].games[game - 1].id;
        let flag = random.random_bool(0.4);
        let pins = random.random_range(0..=10);
        let games = Vec::from_iter(flag.then_some(game));
        let mut order = Vec::from_iter(1..=count);
        order.shuffle(random);
        let mut new = newcomer(random);
        let patch_bowler = |json| {
            move |it: &mut MatchRecord| {
                body::<BowlerChanges>(json).apply(it, number, Authority::Key)
            }
        };
        let patch =
            |json| move |it: &mut MatchRecord| body::<MatchChanges>(json).apply(it, Authority::Key);
        // Many of these are refused, which is part of the test.
        let _ = match random.random_range(0..60) {
            0 => self.attempt(patch_bowler(json!({"absent_games": games}))),
            1 => self.attempt(patch_bowler(json!({"skipped_games": games}))),
            2 => self.attempt(patch_bowler(json!({"away": flag}))),
            3 => self.attempt(patch_bowler(json!({"withdrawn": flag && pins < 4}))),
            4 => self.attempt(patch_bowler(json!({"vacant": flag}))),
            5 => self.attempt(patch(json!({"ended": flag && pins == 0}))),
            6 => self.attempt(patch(json!({"bowling_order": order}))),
            7 => self.attempt(patch(json!({"game_count": 1 + pins % 4}))),
            8 => self.attempt(|it| remove_bowler(it, number)),
            9 => {
                new["from_game"] = json!(flag.then_some(game));
                self.attempt(|it| body::<NewBowler>(new).join(it))
            }
            10 => self.substitute(number),
            11 => self.attempt(|it| it.game_mut(game_id)?.replace(&SentGame::Total(Bounded(150)))),
            12 | 13 => self.attempt(|it| it.undo(&BowlerSelector::default(), None)),
            14..20 => self.attempt(|it| it.game_mut(game_id)?.roll(Ball::pins(pins), None)),
            _ => self.roll_for_whoever_is_up(),
        };
    }

    fn substitute(&mut self, number: usize) -> Result<()> {
        self.attempt(|it| {
            body::<NewBowler>(json!({"name": "Sub", "average": 140, "replaces": number})).join(it)
        })
    }

    fn roll_for_whoever_is_up(&mut self) -> Result<()> {
        let standing = self.record.up().map_or(0, |up| up.next.pins_standing);
        let ball = Ball::pins(standing.min(self.random.random_range(0..16)));
        self.attempt(|it| it.roll(&BowlerSelector::default(), ball, None))
    }
}

fn newcomer(random: &mut Xoshiro256PlusPlus) -> Value {
    let team = [Some("A"), Some("A"), Some("B"), Some("B"), None][random.random_range(0..5)];
    json!({"name": "Ana", "team": team, "average": random.random_range(90..220)})
}

fn balls(record: &MatchRecord) -> usize {
    record.games().filter_map(|game| game.play.balls()).map(|game| game.rolls().len()).sum()
}

#[test]
fn following_up_finishes_a_match_and_undo_takes_it_back_ball_by_ball() {
    let mut thrown = 0;
    for seed in 0..SEEDS {
        let mut night = Night::after_random_changes(seed);
        let mut history = Vec::new();
        while let Some(up) = night.record.up() {
            history.push(night.record.clone());
            night.roll_for_whoever_is_up().unwrap();
            let last = night.record.last_ball().unwrap();
            assert_eq!(
                (last.bowler_number, last.game_number),
                (up.bowler_number, up.game_number),
                "seed {seed}"
            );
        }
        assert_eq!(night.record.status(), Status::Complete, "seed {seed}");

        thrown += history.len();
        while let Some(before) = history.pop() {
            night.attempt(|it| it.undo(&BowlerSelector::default(), None)).unwrap();
            assert!(night.record == before, "seed {seed}");
        }
        for left in (0..balls(&night.record)).rev() {
            match night.attempt(|it| it.undo(&BowlerSelector::default(), None)) {
                Ok(()) => assert_eq!(balls(&night.record), left, "seed {seed}"),
                Err(error) => assert_eq!(error.code, Code::NothingToUndo, "seed {seed}"),
            }
        }
        let is_bare = |game: &crate::games::GameRecord| {
            game.check_takes_balls().is_err()
                || matches!(game.play, Play::Total(..))
                || !game.play.has_scores()
        };
        assert!(night.record.games().all(is_bare), "seed {seed}");
    }
    assert!(thrown > 5000, "only {thrown} balls were thrown");
}

#[test]
fn a_substitute_never_changes_a_finished_game() {
    let mut checked = 0;
    for seed in 0..2 * SEEDS {
        let mut night = Night::after_random_changes(seed);
        let before = night.record.clone();
        let finished: Vec<_> =
            before.game_numbers().filter(|&game| before.is_decided(game)).collect();
        let number = night.random.random_range(1..=before.bowlers().len());
        if night.substitute(number).is_err() {
            continue;
        }
        let outcome = |record: &MatchRecord, game: GameNumber| {
            let rows =
                record.sides().iter().zip(MatchPoints::of(record).sides).map(|(side, points)| {
                    (record.totals(&side.series).totals[game], points.games_won.contains(&game))
                });
            (rows.collect::<Vec<_>>(), record.is_decided(game))
        };
        for game in finished {
            assert_eq!(outcome(&night.record, game), outcome(&before, game), "seed {seed}");
            checked += 1;
        }
        if before.status() != Status::Complete
            && before
                .game_numbers()
                .all(|game| night.record.is_decided(game) == before.is_decided(game))
        {
            let points = |record: &MatchRecord| {
                Standings::of(record).bowler_points[..before.bowlers().len()].to_vec()
            };
            assert_eq!(points(&night.record), points(&before), "seed {seed}");
        }
    }
    assert!(checked > 30, "only {checked} finished games were checked");
}

/// Matches of two pairs, in each format, with and without a best of.
fn matches_of_every_format() -> impl Iterator<Item = MatchRecord> {
    let bowlers = ["A", "A", "B", "B"].map(|team| json!({"name": "Ana", "team": team}));
    let formats = ["individual", "baker", "scotch_doubles"];
    formats.into_iter().flat_map(move |format| {
        ["game_count", "best_of"].map(|length| {
            let new = json!({"bowlers": bowlers, "format": format, length: 3});
            body::<NewMatch>(new).into_record(Uuid::nil()).unwrap()
        })
    })
}

#[test]
fn a_ball_copies_only_its_own_series_unless_it_decides_a_best_of() {
    let bowlers = json!([{"name": "Ana"}, {"name": "Ben"}, {"name": "Cy"}]);
    let without_teams = body::<NewMatch>(json!({"bowlers": bowlers, "game_count": 2}));
    for record in matches_of_every_format().chain([without_teams.into_record(Uuid::nil()).unwrap()])
    {
        let mut night = Night { record, random: Xoshiro256PlusPlus::seed_from_u64(1) };
        while let Some(up) = night.record.up() {
            let old = night.record.clone();
            night.roll_for_whoever_is_up().unwrap();
            let new = &mut night.record;
            new.accept_change(&old, Authority::Key).unwrap();
            if new.deciding_game().is_none() {
                let own = new.all_series().find(|it| it.games[up.game_number].id == up.game_id);
                assert!(new.touched_games(&old).eq(&own.unwrap().games), "{:?}", new.format);
                assert!(std::ptr::eq(new.bowlers(), old.bowlers()), "{:?}", new.format);
            }
        }
    }
}

#[test]
fn syncing_only_the_edited_series_gives_the_same_match_as_syncing_them_all() {
    let mut reopened = 0;
    for (seed, mut old) in (0..10).flat_map(|_| matches_of_every_format()).enumerate() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed as u64);
        for _ in 0..100 {
            let ids = Vec::from_iter(old.games().map(|game| game.id));
            let game_id = ids[random.random_range(0..ids.len())];
            let total = SentGame::Total(Bounded(random.random_range(100..200)));
            let ball = Ball::pins(random.random_range(0..=10));
            let mut new = old.clone();
            let outcome = match random.random_range(0..6) {
                0 => new.game_mut(game_id).unwrap().replace(&total),
                1 => new.undo(&BowlerSelector::default(), None),
                _ => new.roll(&BowlerSelector::default(), ball, None),
            };
            if outcome.is_err() {
                continue;
            }
            let mut synced_in_full = new.clone();
            synced_in_full.sync_games();
            new.sync_games_since(&old);
            assert!(new == synced_in_full, "seed {seed}");
            reopened += usize::from(old.deciding_game().is_some() && new.deciding_game().is_none());
            old = new;
        }
    }
    assert!(reopened > 3, "only {reopened} decided matches were reopened");
}
