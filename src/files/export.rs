//! Games as CSV that imports back with nothing lost.

use super::formula;
use crate::{
    error::{Error, Result},
    games::GameRecord,
    scoring::rolls_json,
};

/// Excel reads UTF-8 as UTF-8 only after a byte order mark.
pub(crate) const HEADER: &str = "\u{feff}id,started_at,bowler,rules,notation,score,seed,rolls\r\n";

pub(crate) fn rows<'a>(games: impl Iterator<Item = &'a GameRecord>) -> Result<Vec<u8>> {
    // Quoted, so that a spreadsheet set to part cells at semicolons cannot split a name.
    let mut file = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::new());
    for record in games {
        let board = record.play.scoreboard();
        let row = [
            record.id.to_string(),
            record.started_at.to_string(),
            record.bowler.as_ref().map(|name| formula::guard(name.as_str())).unwrap_or_default(),
            board.rules.to_string(),
            board.notation,
            board.score.to_string(),
            record.seed.map(|seed| seed.to_string()).unwrap_or_default(),
            record.play.balls().map(|game| rolls_json(game.rolls())).unwrap_or_default(),
        ];
        file.write_record(row).map_err(Error::internal)?;
    }
    file.into_inner().map_err(Error::internal)
}
