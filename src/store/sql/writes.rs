//! The writes, which both databases share. Each runs inside a transaction that its caller holds.

use sqlx::{AnyConnection, Result};

use super::{ROWS_A_STATEMENT, format, reads, statement::Statement};
use crate::{
    error::Error,
    games::GameRecord,
    matches::MatchRecord,
    record::{Record, Target},
    store::{Change, Position, diff::Diff},
};

pub(super) enum Job {
    Create(Record),
    Import(Vec<GameRecord>),
    Update(Target, Change),
}

#[derive(Default)]
pub(super) struct Done {
    pub created: usize,
    pub updated: Option<Record>,
    /// For watchers, once the transaction commits.
    pub changed: Vec<Target>,
}

/// A refusal, which comes before anything is written and so leaves the transaction usable.
pub(super) type Outcome = Result<Done, Error>;

impl Job {
    /// `lock` is what a `SELECT` needs in this database to keep other writers off its rows.
    pub(super) async fn run(
        self,
        connection: &mut AnyConnection,
        lock: &'static str,
    ) -> Result<Outcome> {
        let created = match self {
            Self::Update(target, change) => return update(connection, lock, target, change).await,
            Self::Import(games) => insert_games(connection, &Vec::from_iter(&games)).await?,
            Self::Create(Record::Game(game)) => insert_games(connection, &[&game]).await?,
            Self::Create(Record::Match(record)) => {
                let created = put_match(connection, &record, "NOTHING").await?;
                if created == 1 {
                    insert_games(connection, &Vec::from_iter(record.games())).await?;
                }
                created
            }
        };
        Ok(Ok(Done { created, ..Done::default() }))
    }
}

async fn update(
    connection: &mut AnyConnection,
    lock: &'static str,
    target: Target,
    change: Change,
) -> Result<Outcome> {
    let Some(old) = lock_whole(connection, lock, target).await? else {
        return Ok(Err(target.missing()));
    };
    let new = match change(&old) {
        Ok(new) => new,
        Err(refusal) => return Ok(Err(refusal)),
    };
    let diff = Diff::between(Some(&old), new.as_ref());
    insert_games(connection, &diff.added).await?;
    for (old, new) in &diff.changed {
        update_game(connection, old, new).await?;
    }
    for id in &diff.removed {
        Statement::new("DELETE FROM games WHERE id = ")
            .value(id.to_string())
            .execute(connection)
            .await?;
    }
    match diff.matched {
        Some((_, Some(new))) => {
            put_match(connection, new, "UPDATE SET status = excluded.status, body = excluded.body")
                .await?
        }
        Some((id, None)) => {
            Statement::new("DELETE FROM matches WHERE id = ")
                .value(id.to_string())
                .execute(connection)
                .await?
        }
        None => 0,
    };
    let changed = diff.targets().collect();
    Ok(Ok(Done { created: 0, updated: new, changed }))
}

/// Locks one row, the lone game's or else the match's, so that writers cannot deadlock.
async fn lock_whole(
    connection: &mut AnyConnection,
    lock: &'static str,
    target: Target,
) -> Result<Option<Record>> {
    let select = Statement::new("SELECT id FROM matches WHERE id = ");
    let select = match target {
        Target::Match(id) => select.value(id.to_string()),
        Target::Game(id) => {
            let lone = reads::game(id).sql(" AND match_id IS NULL").sql(lock);
            if let Some(game) = reads::games(connection, lone).await?.pop() {
                return Ok(Some(Record::Game(game)));
            }
            select.sql("(SELECT match_id FROM games WHERE id = ").value(id.to_string()).sql(")")
        }
    };
    let Some((id,)) = select.sql(lock).fetch::<(String,)>(connection).await?.pop() else {
        return Ok(None);
    };
    let select = reads::one_match(id.parse().map_err(sqlx::Error::decode)?);
    Ok(reads::matches(connection, select).await?.pop().map(Record::Match))
}

/// The columns by which a game is found.
fn listing(game: &GameRecord) -> (Option<String>, i64, &'static str) {
    let position = Position::new(game.started_at, game.id);
    (game.bowler.as_ref().map(|name| name.folded()), position.newest_first, game.status().into())
}

/// Skips the ids that are taken, and counts the rest.
async fn insert_games(connection: &mut AnyConnection, games: &[&GameRecord]) -> Result<usize> {
    let mut inserted = 0;
    for some in games.chunks(ROWS_A_STATEMENT) {
        let bodies =
            some.iter().map(|game| format::write_game(game)).collect::<Result<Vec<_>>>()?;
        let insert = Statement::new(
            "INSERT INTO games (id, match_id, bowler_key, newest_first, status, body) VALUES ",
        );
        let insert = insert.each(some.iter().zip(bodies), |row, (game, body)| {
            let (bowler_key, newest_first, status) = listing(game);
            let row = row
                .sql("(")
                .value(game.id.to_string())
                .sql(", ")
                .value(game.match_id.map(|id| id.to_string()));
            let row = row.sql(", ").value(bowler_key).sql(", ").value(newest_first);
            row.sql(", ").value(status).sql(", ").value(body).sql(")")
        });
        inserted += insert.sql(" ON CONFLICT (id) DO NOTHING").execute(connection).await?;
    }
    Ok(inserted)
}

async fn update_game(
    connection: &mut AnyConnection,
    old: &GameRecord,
    new: &GameRecord,
) -> Result<usize> {
    let mut update = Statement::new("UPDATE games SET body = ").value(format::write_game(new)?);
    // SQLite rewrites the index of every column that is set, changed or not.
    if listing(old) != listing(new) {
        let (bowler_key, newest_first, status) = listing(new);
        update = update.sql(", bowler_key = ").value(bowler_key);
        update =
            update.sql(", newest_first = ").value(newest_first).sql(", status = ").value(status);
    }
    update.sql(" WHERE id = ").value(new.id.to_string()).execute(connection).await
}

async fn put_match(
    connection: &mut AnyConnection,
    record: &MatchRecord,
    if_taken: &'static str,
) -> Result<usize> {
    let Position { newest_first, id } = Position::new(record.started_at, record.id);
    let insert = Statement::new("INSERT INTO matches (id, newest_first, status, body) VALUES (");
    let insert = insert
        .value(id.to_string())
        .sql(", ")
        .value(newest_first)
        .sql(", ")
        .value(<&str>::from(record.status()));
    let insert = insert.sql(", ").value(format::write_match(record)?);
    insert.sql(") ON CONFLICT (id) DO ").sql(if_taken).execute(connection).await
}
