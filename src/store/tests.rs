//! What every store must do alike.

#[macro_use]
#[path = "../../tests/api/support/backend.rs"]
mod backend;

use futures_util::{TryStreamExt, future::join_all};
use tokio::sync::{Mutex, mpsc};

use super::*;
use crate::{
    error::Code,
    matches::PointValues,
    scoring::{Ball, Game, Rules},
    values::{Retry, RetryKeys, Time},
};

for_each_backend!(
    super::backend::Backend, super::start;
    a_record_comes_back_whole_and_its_id_is_taken_once,
    a_refused_or_panicking_change_stores_nothing,
    racing_changes_apply_one_at_a_time,
    a_read_sees_one_moment_of_a_match,
    listeners_hear_of_the_game_and_its_match,
    an_import_skips_taken_ids_and_pages_in_order,
);

struct Subject {
    store: Arc<dyn Store>,
    heard: Mutex<mpsc::UnboundedReceiver<Option<Target>>>,
}

impl Listener for mpsc::UnboundedSender<Option<Target>> {
    fn changed(&self, target: Target) {
        let _ = self.send(Some(target));
    }

    fn anything_changed(&self) {
        let _ = self.send(None);
    }
}

async fn start(database: Option<String>) -> Subject {
    let (listener, mut heard) = mpsc::unbounded_channel();
    let store = open(database.as_deref(), 10_000, Arc::new(listener)).await.unwrap();
    if store.describe().starts_with("PostgreSQL") {
        assert_eq!(heard.recv().await, Some(None), "it says when it begins to listen");
    }
    Subject { store, heard: Mutex::new(heard) }
}

fn game(millis: i64) -> GameRecord {
    let game = Game::from_notation(Rules::NinePinNoTap, "9 (8)/ F").unwrap();
    GameRecord::new(
        Uuid::new_v4(),
        "Zoë'; --".parse().ok(),
        Time::from_millis(millis).unwrap(),
        game,
    )
}

fn two_game_match() -> Record {
    let record = MatchRecord {
        id: Uuid::new_v4(),
        name: "Final".parse().ok(),
        started_at: Time::now(),
        version: 1,
        rules: Rules::CurrentFrame,
        handicap_formula: serde_json::from_str(r#"{"basis": 220, "percent": 90}"#).unwrap(),
        point_values: PointValues::default(),
        bowlers: Vec::new(),
        retry_keys: RetryKeys::default(),
    };
    let bowlers = r#"[{"name": "Ana", "team": "A", "average": 150.33333333333334, "handicap": 3, "absent_games": [2]}]"#;
    Record::Match(record.with_lineup(serde_json::from_str(bowlers).unwrap(), 2).unwrap())
}

/// Adds a gutter ball to as many of the record's games.
fn gutters(games: usize) -> Change {
    Box::new(move |old| {
        let mut new = old.clone();
        for game in old.games().take(games) {
            new.game_mut(game.id)?.game.roll(Ball::pins(0))?;
        }
        new.raise_versions(old);
        Ok(Some(new))
    })
}

async fn a_record_comes_back_whole_and_its_id_is_taken_once(Subject { store, .. }: Subject) {
    for mut record in
        [Record::Game(GameRecord { seed: Some((1 << 53) - 1), ..game(-1) }), two_game_match()]
    {
        let target = record.target();
        record.retry_keys(target).unwrap().extend([Retry { key: u64::MAX, request: 0 }]);
        assert_eq!(
            [store.create(&record).await, store.create(&record).await],
            [Ok(true), Ok(false)]
        );
        assert_eq!(store.read(target).await.unwrap(), record);

        assert_eq!(store.update(target, Box::new(|_| Ok(None))).await, Ok(None));
        assert_eq!(store.read(target).await, Err(target.missing()));
        assert_eq!(store.update(target, gutters(1)).await, Err(target.missing()));
        assert_eq!(store.games(&Filter::new(None, None, None, None)).await, Ok(Vec::new()));
    }
}

async fn a_refused_or_panicking_change_stores_nothing(Subject { store, .. }: Subject) {
    let record = two_game_match();
    let target = record.target();
    store.create(&record).await.unwrap();
    let refusal = store.update(target, Box::new(|_| Err(Code::InMatch.because("no")))).await;
    assert_eq!(refusal, Err(Code::InMatch.because("no")));

    let doomed = store.clone();
    let panicked =
        tokio::spawn(
            async move { doomed.update(target, Box::new(|_| panic!("on purpose"))).await },
        );
    assert!(!matches!(panicked.await, Ok(Ok(_))));
    assert_eq!(store.read(target).await.unwrap(), record);
    store.update(target, gutters(1)).await.unwrap();
}

async fn racing_changes_apply_one_at_a_time(Subject { store, .. }: Subject) {
    let record = two_game_match();
    store.create(&record).await.unwrap();
    let ways_in: Vec<_> =
        record.games().map(|game| Target::Game(game.id)).chain([record.target()]).collect();
    let results =
        join_all((0..24).map(|number| store.update(ways_in[number % 3], gutters(1)))).await;
    assert_eq!(results.iter().filter(|result| result.is_ok()).count(), 20);
    assert_eq!(store.get_match(record.target().parts().1).await.unwrap().version, 21);
}

async fn a_read_sees_one_moment_of_a_match(Subject { store, .. }: Subject) {
    let record = two_game_match();
    store.create(&record).await.unwrap();
    let (writer, target) = (store.clone(), record.target());
    let writing =
        tokio::spawn(
            async move { join_all((0..20).map(|_| writer.update(target, gutters(2)))).await },
        );
    while !writing.is_finished() {
        let seen = store.get_match(target.parts().1).await.unwrap();
        assert!(seen.games().all(|game| game.version == seen.version), "{seen:?}");
    }
    assert!(writing.await.unwrap().iter().all(Result::is_ok));
}

async fn listeners_hear_of_the_game_and_its_match(Subject { store, heard }: Subject) {
    let record = two_game_match();
    let expected = [Target::Game(record.games().next().unwrap().id), record.target()];
    store.create(&record).await.unwrap();
    store.update(record.target(), gutters(1)).await.unwrap();
    let mut heard = heard.lock().await;
    for target in expected {
        // Other tests on the same PostgreSQL are heard too.
        while heard.recv().await.unwrap() != Some(target) {}
    }
}

async fn an_import_skips_taken_ids_and_pages_in_order(Subject { store, .. }: Subject) {
    let mut games: Vec<_> = (0..1200).map(|number| game(number % 3 - 1)).collect();
    store.create(&Record::Game(games[7].clone())).await.unwrap();
    for (dry_run, new) in [(true, 1199), (false, 1199), (false, 0)] {
        assert_eq!(store.import(games.clone(), dry_run).await, Ok(new));
    }
    games.sort_by_key(|game| (-game.started_at.millis(), game.id));
    let filter = Filter::new("ZOË'; --".parse().ok(), None, None, None);
    assert_eq!(every_page(store, filter).try_concat().await, Ok(games));
}
