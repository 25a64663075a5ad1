//! One row as records: its games, and who bowled them when.

use std::num::NonZeroU32;

use uuid::Uuid;

use super::{dates, game, ids::Ids, spoiled, survey::Survey, tags, totals};
use crate::{
    analysis::MAX_SEED,
    error::quoted,
    files::{
        formula,
        import::{
            Options,
            rows::{Row, plain},
        },
    },
    games::{GameRecord, Play, SeriesNumber},
    scoring::{Game, Rules, Status},
    values::Name,
};

/// What comes of a row that has no fault.
pub(super) enum Outcome {
    Games(Vec<GameRecord>),
    LeftOut(String),
}

pub(super) struct RowReader<'a> {
    options: &'a Options,
    pub survey: Survey,
    ids: Ids,
}

impl<'a> RowReader<'a> {
    pub(super) fn new(options: &'a Options, survey: Survey) -> Self {
        Self { options, survey, ids: Ids::default() }
    }

    pub(super) fn read(&mut self, row: &Row) -> Result<Outcome, String> {
        let status = given(&row.exported.status, |cell| {
            one_of("status", cell, Status::ALL.map(|it| (<&str>::from(it), it)))
        })?;
        if let Some(status @ (Status::Absent | Status::Skipped | Status::Abandoned)) = status {
            return Ok(Outcome::LeftOut(format!("The game's status is {}.", <&str>::from(status))));
        }
        match (self.reason_to_leave_out(row), &row.aside) {
            (Some(reason), _) => Ok(Outcome::LeftOut(reason)),
            // Balls that make a game outweigh a label.
            (None, Some(aside)) if own_id(row).is_none() => {
                self.games(row).or_else(|_| Ok(Outcome::LeftOut(aside.clone())))
            }
            (None, _) => self.games(row),
        }
    }

    /// Nothing in a total shows that it is a game's, so more is asked of its row than of one with balls.
    fn reason_to_leave_out(&self, row: &Row) -> Option<String> {
        let Survey { has_only_totals, export, has_dates, has_bowlers, .. } = self.survey;
        let lacks = |what| {
            format!(
                "The row has no {what}, as the others do. If it is a game, undo this import, fill that in and send the file again."
            )
        };
        Some(match &row.aside {
            // The sums of one game are that game again, but they have no date.
            Some(aside) if has_dates && row.date.is_empty() && own_id(row).is_none() => {
                aside.clone()
            }
            _ if !row.balls.is_empty() || (export.is_some() && row.has_figures()) => return None,
            _ if !row.has_figures() && has_only_totals => "The row has no score.".into(),
            _ if !row.has_figures() => "The row has no balls.".into(),
            Some(aside) => aside.clone(),
            _ if !has_only_totals && !self.options.totals => {
                "The row has a total but no balls.".into()
            }
            _ if has_dates && row.date.is_empty() => lacks("date"),
            _ if has_bowlers && row.bowler.is_empty() && self.options.bowler.is_none() => {
                lacks("bowler")
            }
            _ => return None,
        })
    }

    fn games(&mut self, row: &Row) -> Result<Outcome, String> {
        let rules = given(&row.rules, |cell| {
            one_of("rules", cell, Rules::ALL.map(|it| (it.to_string(), it)))
        })?;
        let rules = rules.unwrap_or(self.options.rules);
        let plays: Vec<_> = match game::read(row, rules)? {
            Some(game) => vec![game.into()],
            None => totals::read(row)?.into_iter().map(|total| Play::Total(rules, total)).collect(),
        };
        if !self.survey.has_header && row.balls.is_empty() {
            spoiled::check_names_no_date(&row.bowler)?;
        }
        let named = given(&row.bowler, read_name)?.or_else(|| self.options.bowler.clone());
        let bowler = given(&row.thrower, read_name)?.or_else(|| named.clone());
        let date =
            given(&row.date, |date| dates::read(date, self.survey.date_order, self.options.zone))?;
        let seed = given(&row.seed, read_seed)?;
        let number = given(&row.exported.game_number, read_number)?;
        let tags = tags::read(row, &self.options.tags)?;

        let started_at = date.map_or(self.options.now, |date| date.in_zone);
        let record = |play: Play| {
            let id = own_id(row).unwrap_or_else(|| {
                let content = self.as_first_released(&play);
                self.ids.next(
                    named.as_ref(),
                    date.map(|date| date.as_utc),
                    content.as_ref().unwrap_or(&play),
                )
            });
            let record = GameRecord::new(id, bowler.clone(), started_at, play);
            GameRecord { seed, number, tags: tags.clone(), ..record }
        };
        Ok(Outcome::Games(plays.into_iter().map(record).collect()))
    }

    /// Release 0.1.0 took `Ana: 133` for three balls. The line keeps the id that those gave it.
    fn as_first_released(&self, play: &Play) -> Option<Play> {
        match play {
            Play::Total(rules, total) if !self.survey.has_header => {
                Game::from_notation(*rules, &total.to_string()).ok().map(Play::Balls)
            }
            _ => None,
        }
    }
}

/// An id that is no UUID is another program's, such as a row number, and means nothing here.
/// Nor can one id stand for a series.
pub(super) fn own_id(row: &Row) -> Option<Uuid> {
    row.id.parse().ok().filter(|_| row.games.is_empty())
}

fn given<T>(cell: &str, read: impl FnOnce(&str) -> Result<T, String>) -> Result<Option<T>, String> {
    (!cell.is_empty()).then(|| read(cell)).transpose()
}

fn read_name(cell: &str) -> Result<Name, String> {
    formula::unguard(cell)
        .parse()
        .map_err(|cause| format!("The bowler is {}, but {cause}.", quoted(cell)))
}

fn one_of<T: Copy, const N: usize>(
    column: &str,
    cell: &str,
    choices: [(impl AsRef<str>, T); N],
) -> Result<T, String> {
    let known = choices.iter().find(|(name, _)| plain(name.as_ref()) == plain(cell));
    known.map(|(_, choice)| *choice).ok_or_else(|| {
        let names = Vec::from_iter(choices.iter().map(|(name, _)| name.as_ref())).join(", ");
        format!("The {column} must be one of {names}, and not {}.", quoted(cell))
    })
}

fn read_number(cell: &str) -> Result<NonZeroU32, String> {
    let number = serde_json::from_str::<SeriesNumber>(cell).ok();
    number
        .and_then(|number| NonZeroU32::new(number.0))
        .ok_or_else(|| format!("The game number {} is not 1, 2, 3 or the like.", quoted(cell)))
}

fn read_seed(cell: &str) -> Result<u64, String> {
    cell.parse().ok().filter(|&seed| seed <= MAX_SEED).ok_or_else(|| {
        format!("The seed {} is not a whole number up to {MAX_SEED}. A spreadsheet may have rounded it.", quoted(cell))
    })
}
