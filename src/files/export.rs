//! Exports games as CSV, which imports back with nothing lost.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{
    formula,
    table::{BYTE_ORDER_MARK, cell, write},
};
use crate::{
    error::{Error, Result},
    games::GameRecord,
    scoring::rolls_json,
};

/// Asks for more columns after the first eight.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MoreColumns {
    All,
}

pub(crate) fn header(more: Option<MoreColumns>) -> String {
    let more = more.map_or(
        "",
        |MoreColumns::All| ",status,match_id,game_number,tags,guest,plain_date,frame_count,bumpers",
    );
    format!("{BYTE_ORDER_MARK}id,started_at,bowler,rules,notation,score,seed,rolls{more}\r\n")
}

/// A game that a side shares is marked as a guest's, so that an import credits it to nobody either.
fn is_in_no_history(game: &GameRecord) -> bool {
    game.is_guest || game.is_shared()
}

pub(crate) fn rows<'a>(
    games: impl Iterator<Item = &'a GameRecord>,
    more: Option<MoreColumns>,
) -> Result<Vec<u8>> {
    let row = |record: &GameRecord| {
        let board = record.play.scoreboard();
        let mut row = vec![
            record.id.to_string(),
            record.started_at.to_string(),
            record.bowler.as_ref().map(|name| formula::guard(name.as_str())).unwrap_or_default(),
            board.rules.to_string(),
            board.notation,
            board.score.to_string(),
            cell(record.seed),
            record.play.balls().map(|game| rolls_json(game.rolls())).unwrap_or_default(),
        ];
        if let Some(MoreColumns::All) = more {
            let tags = Some(record.shown_tags()).filter(|tags| !tags.is_empty());
            let tags =
                tags.as_ref().map(serde_json::to_string).transpose().map_err(Error::internal)?;
            row.extend([
                <&str>::from(record.status()).into(),
                cell(record.match_id),
                cell(record.number),
                cell(tags),
                cell(is_in_no_history(record).then_some(true)),
                cell(record.plain_date),
                board.frame_count.to_string(),
                cell(record.has_bumpers.then_some(true)),
            ]);
        }
        Ok(row)
    };
    // Without the columns that mark them, these games would be imported into someone's average.
    let games =
        games.filter(|game| more.is_some() || (!is_in_no_history(game) && game.is_regulation()));
    write(games.map(row).collect::<Result<Vec<_>>>()?)
}
