//! The queries, which both databases share.

use std::{collections::HashMap, ops::Bound};

use sqlx::{AnyConnection, Result};
use uuid::Uuid;

use super::{format, statement::Statement};
use crate::{
    games::GameRecord,
    matches::MatchRecord,
    store::{Filter, Position},
};

pub(super) fn game(id: Uuid) -> Statement {
    Statement::new("SELECT body FROM games WHERE id = ").value(id.to_string())
}

pub(super) fn game_page(filter: &Filter) -> Statement {
    let mut select = Statement::new("SELECT body FROM games WHERE TRUE");
    if let Some(bowler) = &filter.bowler {
        select = select.sql(" AND bowler_key = ").value(bowler.folded());
    }
    page(select, filter)
}

pub(super) async fn games(
    connection: &mut AnyConnection,
    select: Statement,
) -> Result<Vec<GameRecord>> {
    select
        .fetch(connection)
        .await?
        .iter()
        .map(|(body,): &(String,)| format::read_game(body))
        .collect()
}

const MATCHES: &str = "WITH found AS (SELECT id, body FROM matches WHERE TRUE";

pub(super) fn one_match(id: Uuid) -> Statement {
    Statement::new(MATCHES).sql(" AND id = ").value(id.to_string())
}

pub(super) fn match_page(filter: &Filter) -> Statement {
    let mut select = Statement::new(MATCHES);
    if let Some(bowler) = &filter.bowler {
        select = select
            .sql(" AND id IN (SELECT match_id FROM games WHERE bowler_key = ")
            .value(bowler.folded())
            .sql(")");
    }
    page(select, filter)
}

/// Matches come with their games in one statement, and so from one moment.
pub(super) async fn matches(
    connection: &mut AnyConnection,
    select: Statement,
) -> Result<Vec<MatchRecord>> {
    let select = select.sql(
        ") SELECT 'match', body FROM found \
         UNION ALL SELECT 'game', body FROM games WHERE match_id IN (SELECT id FROM found)",
    );
    let rows: Vec<(String, String)> = select.fetch(connection).await?;
    let bodies = |wanted| rows.iter().filter(move |(kind, _)| kind == wanted).map(|(_, body)| body);
    let games = bodies("game").map(|body| format::read_game(body).map(|game| (game.id, game)));
    let mut games = games.collect::<Result<HashMap<_, _>>>()?;
    let mut matches = bodies("match")
        .map(|body| format::read_match(body, &mut games))
        .collect::<Result<Vec<_>>>()?;
    matches.sort_by_key(|found| Position::new(found.started_at, found.id));
    Ok(matches)
}

fn page(mut select: Statement, filter: &Filter) -> Statement {
    if let Some(status) = filter.status {
        // The `||` keeps the planner on the bowler's index, and off that of everyone's status.
        let test = if filter.bowler.is_some() { " AND status || '' = " } else { " AND status = " };
        select = select.sql(test).value(<&str>::from(status));
    }
    let compare = |select: Statement, sign, Position { newest_first, id }| {
        let select = select.sql(" AND (newest_first, id) ").sql(sign);
        select.sql(" (").value(newest_first).sql(", ").value(id.to_string()).sql(")")
    };
    let select = match filter.span() {
        Some((Bound::Excluded(after), last)) => compare(compare(select, ">", after), "<=", last),
        Some((Bound::Included(first), last)) => compare(compare(select, ">=", first), "<=", last),
        _ => select.sql(" AND FALSE"),
    };
    select.sql(" ORDER BY newest_first, id LIMIT ").value(filter.limit as i64)
}

/// How many of these ids are free.
pub(super) async fn count_new(
    connection: &mut AnyConnection,
    games: &[GameRecord],
) -> Result<usize> {
    let mut new = games.len();
    for some in games.chunks(super::ROWS_A_STATEMENT) {
        let select = Statement::new("SELECT id FROM games WHERE id IN (")
            .each(some, |select, game| select.value(game.id.to_string()));
        new -= select.sql(")").fetch::<(String,)>(connection).await?.len();
    }
    Ok(new)
}
