//! One row as a record: its game, and who bowled it when.

use super::{
    dates::{self, DateOrder},
    game,
    ids::Ids,
};
use crate::{
    analysis::MAX_SEED,
    error::quoted,
    files::{
        formula,
        import::rows::{Row, plain},
    },
    games::GameRecord,
    scoring::Rules,
    values::{Name, Time},
};

/// What rows get when they do not say.
pub(crate) struct Defaults {
    pub bowler: Option<Name>,
    pub rules: Rules,
    pub dates: Option<DateOrder>,
    pub now: Time,
}

/// `None` for a row without balls.
pub(super) fn read(
    row: &Row,
    defaults: &Defaults,
    ids: &mut Ids,
) -> Result<Option<GameRecord>, String> {
    let rules = given(&row.rules, read_rules)?.unwrap_or(defaults.rules);
    let Some(game) = game::read(row, rules)? else { return Ok(None) };
    let bowler = given(&row.bowler, read_name)?.or_else(|| defaults.bowler.clone());
    let date = given(&row.date, |date| dates::read(date, defaults.dates))?;
    let seed = given(&row.seed, read_seed)?;
    // An id that is no UUID is another program's, such as a row number, and means nothing here.
    let id = row.id.parse().unwrap_or_else(|_| ids.next(bowler.as_ref(), date, &game));
    let mut record = GameRecord::new(id, bowler, date.unwrap_or(defaults.now), game);
    record.seed = seed;
    Ok(Some(record))
}

fn given<T>(cell: &str, read: impl FnOnce(&str) -> Result<T, String>) -> Result<Option<T>, String> {
    (!cell.is_empty()).then(|| read(cell)).transpose()
}

fn read_name(cell: &str) -> Result<Name, String> {
    formula::unguard(cell)
        .parse()
        .map_err(|cause| format!("The bowler is {}, but {cause}.", quoted(cell)))
}

fn read_rules(cell: &str) -> Result<Rules, String> {
    let names = Rules::ALL.map(|rules| rules.to_string());
    let known = names.iter().position(|name| plain(name) == plain(cell));
    known
        .map(|index| Rules::ALL[index])
        .ok_or_else(|| format!("The rules {} are not one of {}.", quoted(cell), names.join(", ")))
}

fn read_seed(cell: &str) -> Result<u64, String> {
    cell.parse().ok().filter(|&seed| seed <= MAX_SEED).ok_or_else(|| {
        format!("The seed {} is not a whole number up to {MAX_SEED}. A spreadsheet may have rounded it.", quoted(cell))
    })
}
