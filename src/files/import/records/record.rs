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
    games::{GameRecord, Play},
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
    let game = game::read(row, rules)?;
    // An id that is no UUID is another program's, such as a row number, and means nothing here.
    let own_id = row.id.parse().ok();
    let play = match (&game, row.scores.first().filter(|_| own_id.is_some())) {
        (Some(game), _) => Play::Balls(game.clone()),
        // That is how an export gives a game known only by its total.
        (None, Some(total)) => Play::Total(rules, read_total(total)?),
        (None, None) => return Ok(None),
    };
    let bowler = given(&row.bowler, read_name)?.or_else(|| defaults.bowler.clone());
    let date = given(&row.date, |date| dates::read(date, defaults.dates))?;
    let seed = given(&row.seed, read_seed)?;
    let Some(id) = own_id.or_else(|| Some(ids.next(bowler.as_ref(), date, &game?))) else {
        return Ok(None);
    };
    let mut record = GameRecord::new(id, bowler, date.unwrap_or(defaults.now), play);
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

fn read_total(cell: &str) -> Result<u16, String> {
    let total = cell.parse().ok().filter(|&total| total <= 300);
    total.ok_or_else(|| format!("The total {} is not a whole number from 0 to 300.", quoted(cell)))
}

fn read_seed(cell: &str) -> Result<u64, String> {
    cell.parse().ok().filter(|&seed| seed <= MAX_SEED).ok_or_else(|| {
        format!("The seed {} is not a whole number up to {MAX_SEED}. A spreadsheet may have rounded it.", quoted(cell))
    })
}
