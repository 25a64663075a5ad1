//! What every store must do alike.

#[macro_use]
#[path = "../../tests/api/support/backend.rs"]
mod backend;

use std::time::Duration;

use futures_util::{FutureExt, StreamExt, TryStreamExt, future::join_all};
use serde_json::json;
use strum::VariantArray;
use tokio::{
    sync::{Mutex, mpsc, oneshot},
    time::timeout,
};

use super::*;
use crate::{
    error::Code,
    games::{ImportPart, PastImport, Play},
    lanes::{LaneNameIndex, LaneRecord},
    matches::{MatchRecord, NewMatch},
    scoring::{Ball, Game, Rules, Status},
    values::{Authority, BowlerLinks, BowlerToken, Retry, Time},
    // The store sits below the workflows, but its tests borrow one so that their changes are real ones.
    workflows::Update,
};

for_each_backend!(
    super::backend::Backend, super::start;
    a_record_comes_back_whole_until_it_is_removed,
    a_refused_or_panicking_change_stores_nothing,
    a_game_cannot_change_without_its_match,
    racing_changes_apply_one_at_a_time,
    changes_to_several_records_in_any_order_all_go_through,
    one_of_many_racing_creations_finds_the_id_free,
    balls_go_through_while_a_large_change_is_planned_and_none_is_lost,
    a_refusal_from_stale_rows_is_decided_again,
    an_ordinary_change_that_turns_out_large_is_stored_and_listed_whole,
    a_read_sees_one_moment_of_several_records,
    listeners_hear_of_the_game_and_its_match,
    an_import_skips_taken_ids_and_lists_in_order,
    the_feed_keeps_its_recent_changes_and_its_last_ones,
    a_backup_has_every_kind_of_record_as_it_was_when_it_began,
);

const PATIENCE: Duration = Duration::from_secs(60);

struct Subject {
    store: Arc<Store>,
    heard: Mutex<mpsc::UnboundedReceiver<Key>>,
}

impl Listener for mpsc::UnboundedSender<Key> {
    fn changed(&self, key: Key) {
        let _ = self.send(key);
    }

    fn watches(&self) -> Vec<Watch> {
        Vec::new()
    }
}

async fn start(database: Option<String>) -> Subject {
    let (listener, heard) = mpsc::unbounded_channel();
    let store = Store::open(database.as_deref(), 10_000, Arc::new(listener)).await.unwrap();
    Subject { store, heard: Mutex::new(heard) }
}

fn game(millis: i64) -> GameRecord {
    let game = Game::from_notation(Rules::NinePinNoTap, "9 (8)/ F").unwrap();
    let bowler = r#"Zoë'; --"\"#.parse().ok();
    GameRecord::new(Uuid::new_v4(), bowler, Time::from_millis(millis).unwrap(), game)
}

fn two_game_match() -> MatchRecord {
    let ana = json!({"name": "Ana", "team": "A", "average": 150.333_333_333_333_34, "handicap": 3, "absent_games": [2]});
    let new = json!({"name": "Final", "rules": "current_frame", "game_count": 2, "bowlers": [ana],
                     "handicap_formula": {"basis": 220, "percent": 90}});
    serde_json::from_value::<NewMatch>(new).unwrap().into_record(Uuid::new_v4()).unwrap()
}

async fn put<R: Record>(store: &Arc<Store>, record: R) -> R {
    let putting = store.change(move |tx| {
        tx.put(record.clone());
        Ok(record.clone())
    });
    putting.await.unwrap()
}

fn first_game(record: &MatchRecord) -> Uuid {
    record.games().next().unwrap().id
}

fn gutter(tx: &mut Transaction, game_id: Uuid) -> Result<GameRecord> {
    GameRecord::update(tx, game_id, Authority::Key, |record| record.roll(Ball::pins(0), None))
}

async fn listed(store: &Arc<Store>, terms: Vec<Term>, status: Option<Status>) -> Vec<GameRecord> {
    let found = store
        .list(Search::new(Kind::Game, terms).only(status, None), 7)
        .try_concat()
        .await
        .unwrap();
    found.into_iter().map(|(_, game)| game).collect()
}

async fn round_trip<R: Record + std::fmt::Debug>(store: &Arc<Store>, id: Uuid, record: R) {
    put(store, record.clone()).await;
    assert_eq!(store.get(id).await, Ok(record));
    assert!(!listed(store, Vec::new(), None).await.is_empty());

    let remove = move |tx: &mut Transaction| tx.get::<R>(id).map(|found| tx.remove(found));
    assert_eq!(store.change(remove).await, Ok(()));
    assert_eq!(store.change(remove).await, Err(R::KIND.key(id).missing()));
    assert_eq!(store.get::<R>(id).await, Err(R::KIND.key(id).missing()));
    assert_eq!(listed(store, Vec::new(), None).await, []);
}

async fn a_record_comes_back_whole_until_it_is_removed(Subject { store, .. }: Subject) {
    let mut rare = GameRecord { seed: Some((1 << 53) - 1), ..game(-1) };
    let mut whole = two_game_match();
    for keys in [&mut rare.retry_keys, &mut whole.retry_keys] {
        keys.extend([Retry { key: u64::MAX, request: 0 }]);
    }
    let plain = game(1);
    round_trip(&store, plain.id, plain).await;
    round_trip(&store, rare.id, rare).await;
    round_trip(&store, whole.id, whole).await;
}

async fn a_refused_or_panicking_change_stores_nothing(Subject { store, .. }: Subject) {
    let record = put(&store, two_game_match()).await;
    let id = first_game(&record);
    let refuse =
        move |tx: &mut Transaction| gutter(tx, id).and(Err::<(), _>(Code::InMatch.because("no")));
    assert_eq!(store.change(refuse).await, Err(Code::InMatch.because("no")));

    let doomed = store.clone();
    let panics = move |tx: &mut Transaction| gutter(tx, id).map(|_| panic!("on purpose"));
    let panicked = tokio::spawn(async move { doomed.change::<()>(panics).await });
    assert!(!matches!(panicked.await, Ok(Ok(()))));
    assert_eq!(store.get(record.id).await, Ok(record));
    store.change(move |tx| gutter(tx, id)).await.unwrap();
}

async fn a_game_cannot_change_without_its_match(Subject { store, .. }: Subject) {
    let record = put(&store, two_game_match()).await;
    let id = first_game(&record);
    let change_the_game_alone = move |tx: &mut Transaction| {
        let mut game: GameRecord = tx.get(id)?;
        game.roll(Ball::pins(0), None)?;
        tx.put(game);
        Ok(())
    };
    assert_eq!(store.change(change_the_game_alone).await.unwrap_err().code, Code::Internal);
    assert_eq!(store.get(record.id).await, Ok(record));
}

async fn racing_changes_apply_one_at_a_time(Subject { store, .. }: Subject) {
    let record = put(&store, two_game_match()).await;
    let match_id = record.id;
    let game_id = first_game(&record);
    let by_either_id = |number: u32| {
        store.change(move |tx| match number % 2 {
            0 => gutter(tx, game_id).map(drop),
            _ => MatchRecord::update(tx, match_id, Authority::Key, |it| {
                it.game_mut(game_id)?.roll(Ball::pins(0), None)
            })
            .map(drop),
        })
    };
    let results = join_all((0..24).map(by_either_id)).await;
    let refusals: Vec<_> =
        results.into_iter().filter_map(|result| Some(result.err()?.code)).collect();
    assert_eq!(refusals, [Code::GameComplete; 4]);
    assert_eq!(store.get::<MatchRecord>(match_id).await.unwrap().version, 21);
}

/// The first games of two matches.
async fn pair(store: &Arc<Store>) -> [Uuid; 2] {
    [put(store, two_game_match()).await, put(store, two_game_match()).await]
        .each_ref()
        .map(first_game)
}

async fn changes_to_several_records_in_any_order_all_go_through(Subject { store, .. }: Subject) {
    let ids = pair(&store).await;
    let both = |number: usize| {
        store.change(move |tx| {
            gutter(tx, ids[number % 2])?;
            gutter(tx, ids[1 - number % 2])
        })
    };
    for result in join_all((0..20).map(both)).await {
        result.unwrap();
    }
    assert_eq!(listed(&store, Vec::new(), Some(Status::Complete)).await.len(), 2);
    assert_eq!(listed(&store, Vec::new(), Some(Status::InProgress)).await, []);
}

async fn one_of_many_racing_creations_finds_the_id_free(Subject { store, .. }: Subject) {
    for _ in 0..5 {
        let record = game(0);
        let create = |record: GameRecord| {
            store.change(move |tx| {
                let is_free = !tx.has(Kind::Game.key(record.id));
                tx.put(record.clone());
                Ok(u32::from(is_free))
            })
        };
        let found_free = join_all(vec![record; 8].into_iter().map(create)).await;
        assert_eq!(found_free.into_iter().sum::<Result<u32>>(), Ok(1));
    }
}

/// Runs `change` as a large change, and `meanwhile` between its first plan and that plan's commit.
async fn while_planning<T: Send + 'static>(
    store: &Arc<Store>,
    change: impl Fn(&mut Transaction) -> Result<T> + Send + Sync + 'static,
    meanwhile: impl Future<Output = ()>,
) -> Result<T> {
    let (planned, has_planned) = oneshot::channel();
    let (resume, may_resume) = oneshot::channel();
    let first_run = parking_lot::Mutex::new(Some((planned, may_resume)));
    let changing = store.change_in_bulk(move |tx| {
        let output = change(tx);
        if let Some((planned, may_resume)) = first_run.lock().take() {
            planned.send(()).unwrap();
            may_resume.blocking_recv().unwrap()
        }
        output
    });
    let interfering = async {
        has_planned.await.unwrap();
        meanwhile.await;
        resume.send(()).unwrap();
    };
    tokio::join!(changing, interfering).0
}

async fn balls_go_through_while_a_large_change_is_planned_and_none_is_lost(
    Subject { store, .. }: Subject,
) {
    let [own, other] = pair(&store).await;
    let bowl_on_both = async {
        for id in [other, own] {
            store.change(move |tx| gutter(tx, id)).await.unwrap();
        }
    };
    let changed = while_planning(&store, move |tx| gutter(tx, own), bowl_on_both).await.unwrap();
    assert_eq!(changed.version, 3, "it has the ball that came meanwhile, and its own");
    assert_eq!(store.get(own).await, Ok(changed));
    assert_eq!(store.get::<GameRecord>(other).await.unwrap().version, 2);
}

async fn a_refusal_from_stale_rows_is_decided_again(Subject { store, .. }: Subject) {
    let record = game(0);
    let id = record.id;
    let create = async { drop(put(&store, record.clone()).await) };
    assert_eq!(while_planning(&store, move |tx| tx.get(id), create).await, Ok(record));
}

async fn an_ordinary_change_that_turns_out_large_is_stored_and_listed_whole(
    Subject { store, .. }: Subject,
) {
    let mut games = Vec::from_iter((0..4100).map(game));
    store.import(games.clone(), |_| {}, false).await.unwrap();
    let ids = Vec::from_iter(games.iter().map(|game| game.id));
    let renamed = |game: &GameRecord| GameRecord { bowler: "Bo".parse().ok(), ..game.clone() };
    let rename_all = store.change(move |tx| {
        tx.find_all(ids.clone())?.iter().for_each(|game| tx.put(renamed(game)));
        Ok(())
    });
    rename_all.await.unwrap();

    let by_name = |game: &GameRecord| vec![Term::bowler(Kind::Game, game.bowler.as_ref().unwrap())];
    games = games.iter().rev().map(renamed).collect();
    assert!(listed(&store, by_name(&games[0]), None).await == games);
    let names = store.bowlers(String::new(), None).try_concat().await.unwrap();
    assert_eq!(names, ["bo"], "no entry of the old name is left");
}

async fn a_read_sees_one_moment_of_several_records(Subject { store, .. }: Subject) {
    let ids = pair(&store).await;
    // Each step needs the one before, so a database has to fetch rows several times.
    let versions = move |tx: &Transaction| {
        let one: GameRecord = tx.get(ids[0])?;
        let other: GameRecord = tx.get(ids[1])?;
        let whole: MatchRecord = tx.get(other.match_id.unwrap())?;
        Ok([one.version, other.version, whole.version])
    };
    for version in 1..=20 {
        let write = store.change(move |tx| gutter(tx, ids[0]).and(gutter(tx, ids[1])));
        let (early, written, late) =
            tokio::join!(store.read(versions), write, store.read(versions));
        written.unwrap();
        for seen in [early.unwrap(), late.unwrap()] {
            assert!(seen == [version; 3] || seen == [version + 1; 3], "{seen:?}");
        }
    }
}

async fn listeners_hear_of_the_game_and_its_match(Subject { store, heard }: Subject) {
    let record = put(&store, two_game_match()).await;
    let id = first_game(&record);
    let mut heard = heard.lock().await;
    let mut hear = async |keys: &[Key]| {
        let mut unheard = keys.to_vec();
        while !unheard.is_empty() {
            // Other tests on the same PostgreSQL are heard too.
            let key =
                timeout(PATIENCE, heard.recv()).await.expect("a change went unheard").unwrap();
            unheard.retain(|&unheard| unheard != key);
        }
    };
    let (ids, whole) =
        (record.games().map(|game| Kind::Game.key(game.id)), Kind::Match.key(record.id));
    hear(&Vec::from_iter(ids.chain([whole]))).await;
    store.change(move |tx| gutter(tx, id)).await.unwrap();
    hear(&[whole, Kind::Game.key(id)]).await;
}

async fn an_import_skips_taken_ids_and_lists_in_order(Subject { store, .. }: Subject) {
    let mut games: Vec<_> = (0..1200).map(|number| game(number % 3 - 1)).collect();
    put(&store, games[7].clone()).await;
    for (dry_run, new) in [(true, 1199), (false, 1199), (false, 0)] {
        assert_eq!(store.import(games.clone(), |_| {}, dry_run).await, Ok(new));
    }
    games.sort_by_key(|game| (-game.started_at.millis(), game.id));
    let bowler = Term::bowler(Kind::Game, &r#"ZOË'; --"\"#.parse().unwrap());
    assert_eq!(listed(&store, vec![bowler.clone()], None).await, games);
    assert_eq!(listed(&store, Vec::new(), None).await, games);
    assert_eq!(listed(&store, vec![bowler], Some(Status::Complete)).await, []);
}

async fn the_feed_keeps_its_recent_changes_and_its_last_ones(Subject { store, .. }: Subject) {
    let mut cursors = vec![store.changes(None, None, 1).await.unwrap().next];
    for _ in 0..5 {
        put(&store, GameRecord { play: Play::Total(Rules::Standard.into(), 100), ..game(0) }).await;
        cursors.push(store.changes(None, None, 1).await.unwrap().next);
    }
    let changes_after = async |index: usize| {
        let page = store.changes(Some(cursors[index]), None, 10).await;
        page.map(|page| page.changes.len()).map_err(|error| error.code)
    };
    let hour = 3_600_000;
    store.prune_feed_to(Time::now().millis() - hour, 2).await.unwrap();
    assert_eq!(changes_after(0).await, Ok(5), "they are all recent");
    store.prune_feed_to(Time::now().millis() + hour, 2).await.unwrap();
    assert_eq!(changes_after(2).await, Err(Code::CursorExpired));
    assert_eq!(changes_after(3).await, Ok(2));
    assert_eq!(changes_after(5).await, Ok(0));
}

/// A new kind does not compile until it has a sample here, which the backup must then hold.
fn sample(kind: Kind) -> Vec<codec::Row> {
    let name = json!("Ana");
    fn rows<R: Record + serde::de::DeserializeOwned>(body: serde_json::Value) -> Vec<codec::Row> {
        serde_json::from_value::<R>(body).unwrap().into_rows()
    }
    match kind {
        Kind::BowlerToken => {
            rows::<BowlerToken>(json!({"id": Uuid::max(), "name": name, "is_read_only": true}))
        }
        Kind::BowlerLinks => rows::<BowlerLinks>(json!({"id": Uuid::max(), "own": "a secret"})),
        Kind::Import => rows::<PastImport>(json!({
            "id": Uuid::max(), "imported_at": Time::now(), "bowlers": [name], "added_count": 1,
            "replaced_count": 1, "is_undone": false,
        })),
        Kind::ImportPart => {
            ImportPart { id: Uuid::max(), added: vec![Uuid::nil()], replaced: vec![game(1)] }
                .into_rows()
        }
        Kind::LaneNameIndex => {
            LaneNameIndex { name: "7".parse().unwrap(), lane_id: Uuid::max() }.into_rows()
        }
        Kind::Lane => LaneRecord::new("7".parse().unwrap()).into_rows(),
        Kind::Visit => {
            let lane = LaneRecord::new("7".parse().unwrap());
            crate::lanes::VisitRecord::new(Uuid::max(), &lane, Time::now()).into_rows()
        }
        Kind::Centre => crate::centre::CentreSettings::default().into_rows(),
        Kind::Bookings => crate::centre::BookingList::default().into_rows(),
        Kind::Pairings => crate::centre::Pairings::new(Time::now()).into_rows(),
        Kind::Match => two_game_match().into_rows(),
        Kind::Game => game(5).into_rows(),
        Kind::League => {
            let body = json!({
                "name": "L", "first_date": "2026-09-08", "week_count": 2, "lineup_size": 1,
                "teams": [{"name": "A"}, {"name": "B"}],
            });
            let new: crate::leagues::NewLeague = serde_json::from_value(body).unwrap();
            new.into_record(Uuid::max(), Default::default()).unwrap().into_rows()
        }
        Kind::Accounts => crate::leagues::Accounts::empty(Uuid::max()).into_rows(),
        Kind::WeekResults => {
            let body = json!({"id": Uuid::max(), "sheets": []});
            serde_json::from_value::<crate::leagues::WeekResults>(body).unwrap().into_rows()
        }
        Kind::Tournament => {
            let body = json!({"name": "T", "date": "2026-09-12"});
            let new: crate::tournaments::NewTournament = serde_json::from_value(body).unwrap();
            new.into_record(Uuid::max(), Default::default()).unwrap().into_rows()
        }
        Kind::ResultsPage => rows::<crate::tournaments::ResultsPage>(json!({
            "id": Uuid::max(), "tournament_id": Uuid::max(), "version": 1, "matches": [],
        })),
    }
}

async fn a_backup_has_every_kind_of_record_as_it_was_when_it_began(Subject { store, .. }: Subject) {
    let games: Vec<_> = (0..3000).map(game).collect();
    store.import(games.clone(), |_| {}, false).await.unwrap();
    let samples: Vec<_> = Kind::VARIANTS.iter().flat_map(|&kind| sample(kind)).collect();
    let rows = games.iter().cloned().map(codec::Row::Game).chain(samples.clone());
    let mut expected: Vec<_> = rows.map(|row| row.encode().unwrap()).collect();
    let put_samples = store.change(move |tx| {
        tx.put_rows(samples.clone());
        Ok(())
    });
    put_samples.await.unwrap();

    // After each batch, games all over the store move in time, go, or appear.
    let (mut batches, mut found) = (store.rows().await.enumerate(), Vec::new());
    while let Some((round, batch)) = batches.next().await {
        found.extend(batch.unwrap());
        let ids: Vec<_> = games.iter().skip(round).step_by(100).map(|game| game.id).collect();
        let meddle = store.change(move |tx| {
            for (index, mut record) in
                tx.get_all::<GameRecord>(ids.clone())?.into_iter().enumerate()
            {
                record.started_at = Time::from_millis(3000 - record.started_at.millis()).unwrap();
                if index % 3 == 0 { tx.remove(record) } else { tx.put(record) }
            }
            tx.put(game(round as i64 * 200));
            Ok(())
        });
        meddle.await.unwrap();
    }
    expected.sort();
    found.sort();
    assert!(found == expected, "{} rows for {}", found.len(), expected.len());
}

#[test]
fn an_ordinary_change_never_asks_the_database_for_a_reserved_row() {
    let [own, other] = [game(0), game(1)].map(|game| Kind::Game.key(game.id));
    let reserved = ReservedRows::default();
    reserved.reserve([own]);
    let requested = std::cell::RefCell::new(Vec::new());
    let stored = |key| {
        requested.borrow_mut().push(key);
        None
    };
    let run = |key| reserved.run_ordinary(&mut Transaction::new(&stored), &|tx| Ok(tx.has(key)));
    assert_eq!(run(own), Ok(None));
    assert_eq!(run(other), Ok(Some(false)));
    assert_eq!(requested.take(), [other]);
}

#[test]
fn a_plan_is_the_same_if_its_planner_had_to_drop_games() {
    let matches = [(); 3].map(|()| two_game_match());
    let rows = Vec::from_iter(matches.iter().cloned().flat_map(Record::into_rows));
    let fetch_count = std::cell::Cell::new(0);
    let fetch = |keys: Vec<Key>| {
        fetch_count.update(|count| count + keys.len());
        Ok(rows.iter().filter(|row| keys.contains(&row.key())).cloned().collect())
    };
    let move_two_and_delete_one = |tx: &mut Transaction| {
        let mut all = tx.get_all::<MatchRecord>(matches.iter().map(|record| record.id))?;
        tx.remove(all.remove(0));
        for old in all {
            let mut new = old.clone();
            new.move_to(Time::from_millis(5).unwrap());
            tx.replace(&old, new);
        }
        Ok(())
    };
    let [(kept, fetched_once), (dropped, fetched_again)] = [100, 0].map(|max_games| {
        let (_, mut plan) =
            plan::Planner::keeping(max_games).plan(&fetch, &move_two_and_delete_one).unwrap();
        let index = plan.index.next_batch().unwrap();
        ((plan.relies_on, plan.writes, index), fetch_count.take())
    });
    assert_eq!(kept, dropped);
    assert!(fetched_again > fetched_once);
}

#[test]
fn a_plan_does_not_rely_on_rows_that_it_creates() {
    let record = two_game_match();
    let create_and_read = |tx: &mut Transaction| {
        tx.put(record.clone());
        tx.get::<MatchRecord>(record.id)
    };
    let (output, plan) =
        plan::Planner::default().plan(&|_| Ok(Vec::new()), &create_and_read).unwrap();
    assert_eq!(output.as_ref(), Ok(&record));
    assert_eq!((plan.relies_on.len(), plan.writes.len()), (0, 3));
}

#[tokio::test]
async fn a_change_in_memory_runs_again_only_if_another_wrote_its_rows() {
    let Subject { store, .. } = start(None).await;
    let [own, other] = pair(&store).await;
    let Backend::Memory(memory) = &store.backend else { panic!("the default store is in memory") };
    let bowl_while_overtaken_on = |overtaking_game| {
        let runs = std::cell::Cell::new(0);
        let bowled = memory.change(|tx| {
            let bowled = gutter(tx, own);
            if runs.replace(runs.get() + 1) == 0 {
                memory.change(|tx| gutter(tx, overtaking_game))?;
            }
            bowled
        });
        (runs.get(), bowled.unwrap().version)
    };
    assert_eq!(bowl_while_overtaken_on(other), (1, 2));
    assert_eq!(bowl_while_overtaken_on(own), (2, 4));
    assert_eq!(store.get::<GameRecord>(own).await.unwrap().version, 4);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 4)]
async fn threads_that_race_on_one_match_in_memory_lose_no_ball() {
    let Subject { store, .. } = start(None).await;
    for _ in 0..20 {
        let record = put(&store, two_game_match()).await;
        let id = first_game(&record);
        let balls = (0..20).map(|_| {
            let store = store.clone();
            tokio::spawn(async move { store.change(move |tx| gutter(tx, id)).await })
        });
        for ball in join_all(balls).await {
            ball.unwrap().unwrap();
        }
        assert_eq!(store.get::<MatchRecord>(record.id).await.unwrap().status(), Status::Complete);
    }
}

#[tokio::test]
async fn a_long_list_lets_a_ball_through() {
    let Subject { store, .. } = start(None).await;
    let mut game_id = Uuid::nil();
    for _ in 0..50 {
        game_id = first_game(&put(&store, two_game_match()).await);
    }
    let list = store.list::<MatchRecord>(Search::new(Kind::Match, Vec::new()), 500);
    tokio::select! {
        biased;
        _ = list.try_concat() => panic!("the list kept the only thread until it was done"),
        ball = store.change(move |tx| gutter(tx, game_id)) => assert!(ball.is_ok()),
    }
}

#[tokio::test]
async fn polling_a_download_again_and_again_does_not_skip_its_pauses() {
    let Subject { store, .. } = start(None).await;
    let games = Vec::from_iter((0..3).map(game));
    store.import(games, |_| {}, false).await.unwrap();
    let list = store.list::<GameRecord>(Search::new(Kind::Game, Vec::new()), 1);
    for mut download in [list.map_ok(drop).boxed(), store.rows().await.map_ok(drop).boxed()] {
        assert!((0..16).all(|_| download.next().now_or_never().is_none()));
        assert!(matches!(download.next().await, Some(Ok(()))));
    }
}
