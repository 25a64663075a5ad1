//! Turns one row into game records, or decides that the row is to be left out.

use std::num::NonZeroU32;

use uuid::Uuid;

use super::{dates, file_facts::FileFacts, game, ids::IdGenerator, mangled_marks, tags, totals};
use crate::{
    analysis::MAX_SEED,
    error::{Message, message, quoted},
    files::{
        formula,
        import::{
            Options,
            rows::{ImportRow, summary_reason, whole_number},
        },
        vocabulary::{labels, normalize_heading},
    },
    games::{GameRecord, Play, SeriesNumber},
    scoring::{FRAMES, Game, GameType, Rules, Status},
    values::Name,
};

const YES_OR_NO: [(&str, bool); 8] = [
    ("true", true),
    ("false", false),
    ("yes", true),
    ("no", false),
    ("y", true),
    ("n", false),
    ("1", true),
    ("0", false),
];

/// What a valid row gives: its games, or the reason why it was left out.
pub(super) enum RowOutcome {
    Games(Vec<GameRecord>),
    LeftOut(Message),
}

pub(super) struct RowReader<'a> {
    options: &'a Options,
    pub facts: FileFacts,
    ids: IdGenerator,
}

impl<'a> RowReader<'a> {
    pub(super) fn new(options: &'a Options, facts: FileFacts) -> Self {
        Self { options, facts, ids: IdGenerator::default() }
    }

    pub(super) fn read(&mut self, row: &ImportRow) -> Result<RowOutcome, Message> {
        let status = read_optional(&row.exported.status, |cell| {
            read_choice("status", cell, Status::ALL.map(|status| (<&str>::from(status), status)))
        })?;
        if let Some(status @ (Status::Absent | Status::Skipped | Status::Abandoned)) = status {
            let status = <&str>::from(status);
            return Ok(RowOutcome::LeftOut(message!(
                "game_not_bowled",
                "The game's status is {status}."
            )));
        }
        if let Some(reason) = self.reason_to_leave_out(row) {
            return Ok(RowOutcome::LeftOut(reason));
        }
        match &row.non_game_reason {
            // A row that is labelled like a summary is still imported if its balls make a valid game.
            Some(reason) if own_id(row).is_none() => {
                self.games(row).or_else(|_| Ok(RowOutcome::LeftOut(reason.clone())))
            }
            _ => self.games(row),
        }
    }

    /// Balls show that a row is a game, but a total could as well be a sum or an average. So a row
    /// with only totals must pass more checks than a row with balls.
    fn reason_to_leave_out(&self, row: &ImportRow) -> Option<Message> {
        let FileFacts { has_only_totals, export, has_dates, ref bowlers, .. } = self.facts;
        const IF_A_GAME: &str =
            "If it is a game, undo this import, fill that in and send the file again.";
        let lacks_date = has_dates && row.date.is_empty();
        let lacks_bowler =
            !bowlers.is_empty() && row.bowler.is_empty() && self.options.bowler.is_none();

        // A row that sums up a single game repeats that game's balls, so only its missing date shows
        // that it is not a second game.
        if row.non_game_reason.is_some() && lacks_date && own_id(row).is_none() {
            return row.non_game_reason.clone();
        }
        if !row.balls.is_empty() || (export.is_some() && row.has_balls_or_totals()) {
            return None;
        }
        if !row.has_balls_or_totals() {
            let reason = if has_only_totals {
                message!("row_has_no_score", "The row has no score.")
            } else {
                message!("row_has_no_balls", "The row has no balls.")
            };
            return Some(reason);
        }
        if row.non_game_reason.is_some() {
            row.non_game_reason.clone()
        } else if labels::name_before_sum(&row.bowler).is_some_and(|name| bowlers.contains(name)) {
            Some(summary_reason(&row.bowler))
        } else if !has_only_totals && !self.options.totals {
            Some(message!("row_has_only_total", "The row has a total but no balls."))
        } else if lacks_date {
            Some(message!("row_lacks_date", "The row has no date, as the others do. {IF_A_GAME}"))
        } else if lacks_bowler {
            Some(message!(
                "row_lacks_bowler",
                "The row has no bowler, as the others do. {IF_A_GAME}"
            ))
        } else {
            None
        }
    }

    fn games(&mut self, row: &ImportRow) -> Result<RowOutcome, Message> {
        let rules = read_optional(&row.rules, |cell| {
            read_choice("rules", cell, Rules::ALL.map(|rules| (rules.to_string(), rules)))
        })?;
        let frame_count = read_optional(&row.frame_count, read_frame_count)?;
        let game_type =
            GameType::new(rules.unwrap_or(self.options.rules), frame_count.unwrap_or(FRAMES))?;
        let plays: Vec<_> = match game::read(row, game_type)? {
            Some(game) => vec![game.into()],
            None => totals::read(row)?
                .into_iter()
                .map(|total| Play::total(game_type, total))
                .collect::<Result<_, _>>()?,
        };
        if !self.facts.has_header && row.balls.is_empty() {
            mangled_marks::check_name_is_not_a_date(&row.bowler)?;
        }
        // The id is made from `row_bowler`, so a name that comes only from the columns for each
        // ball's bowler does not affect it.
        let row_bowler =
            read_optional(&row.bowler, read_name)?.or_else(|| self.options.bowler.clone());
        let bowler = read_optional(&row.ball_bowler, read_name)?.or_else(|| row_bowler.clone());
        let date = read_optional(&row.date, |date| {
            dates::read(date, self.facts.date_order, self.options.zone)
        })?;
        let seed = read_optional(&row.seed, read_seed)?;
        let number = read_optional(&row.exported.game_number, read_game_number)?;
        let tags = tags::read(row, &self.options.tags)?;
        let is_guest = read_optional(&row.exported.guest, |cell| {
            read_choice("guest", cell, [("true", true), ("false", false)])
        })?;
        let is_guest = is_guest == Some(true);
        let has_bumpers =
            read_optional(&row.bumpers, |cell| read_choice("bumpers", cell, YES_OR_NO))?
                == Some(true);

        let started_at = date.map_or(self.options.now, |date| date.in_zone);
        let plain_date =
            read_optional(&row.exported.plain_date, |cell| dates::read_plain(cell, started_at))?;
        let plain_date = plain_date.flatten().or(date.and_then(|date| date.plain));
        let record = |play: Play| {
            let id = own_id(row).unwrap_or_else(|| {
                let legacy_play = self.legacy_play(&play);
                self.ids.next(
                    row_bowler.as_ref(),
                    date.map(|date| date.as_utc),
                    legacy_play.as_ref().unwrap_or(&play),
                )
            });
            let record = GameRecord::new(id, bowler.clone(), started_at, play);
            GameRecord {
                seed,
                number,
                is_guest,
                has_bumpers,
                plain_date,
                tags: tags.clone(),
                ..record
            }
        };
        Ok(RowOutcome::Games(plays.into_iter().map(record).collect()))
    }

    /// Release 0.1.0 read a line such as `Ana: 133` as the three balls 1, 3 and 3. This returns
    /// that reading, from which the id is still made so that the line is not imported a second
    /// time.
    fn legacy_play(&self, play: &Play) -> Option<Play> {
        match play {
            Play::Total(game_type, total) if !self.facts.has_header => {
                Game::of_notation(*game_type, &total.to_string()).ok().map(Play::Balls)
            }
            _ => None,
        }
    }
}

/// The id that the file gives for the row, if it can be used. One that is not a UUID belongs to
/// another program, as a row number does. A row with a series has several games, which cannot share
/// one id.
pub(super) fn own_id(row: &ImportRow) -> Option<Uuid> {
    row.id.parse().ok().filter(|_| row.games.is_empty())
}

/// Reads a cell with `read`, or returns `None` if the cell is empty.
fn read_optional<T>(
    cell: &str,
    read: impl FnOnce(&str) -> Result<T, Message>,
) -> Result<Option<T>, Message> {
    (!cell.is_empty()).then(|| read(cell)).transpose()
}

fn read_name(cell: &str) -> Result<Name, Message> {
    formula::unguard(cell).parse().map_err(|cause: Message| {
        let cell = quoted(cell);
        cause.with("at_cell", &cell).reword(|cause| format!("The bowler is {cell}, but {cause}."))
    })
}

fn read_choice<T: Copy, const N: usize>(
    column: &str,
    cell: &str,
    choices: [(impl AsRef<str>, T); N],
) -> Result<T, Message> {
    let known = choices
        .iter()
        .find(|(name, _)| normalize_heading(name.as_ref()) == normalize_heading(cell));
    known.map(|(_, choice)| *choice).ok_or_else(|| {
        let names = Vec::from_iter(choices.iter().map(|(name, _)| name.as_ref())).join(", ");
        message!(
            "unknown_choice",
            "The {column} must be one of {names}, and not {cell}.",
            cell = quoted(cell),
            choices = &names
        )
    })
}

fn read_frame_count(cell: &str) -> Result<u8, Message> {
    whole_number(cell).and_then(|count| u8::try_from(count).ok()).ok_or_else(|| {
        message!(
            "bad_frame_count",
            "A game has 1 to {max} frames, not {frames}.",
            max = FRAMES,
            frames = quoted(cell)
        )
    })
}

fn read_game_number(cell: &str) -> Result<NonZeroU32, Message> {
    let number = serde_json::from_str::<SeriesNumber>(cell).ok();
    number.and_then(|number| NonZeroU32::new(number.0)).ok_or_else(|| {
        message!(
            "bad_game_number",
            "The game number {cell} is not 1, 2, 3 or the like.",
            cell = quoted(cell)
        )
    })
}

fn read_seed(cell: &str) -> Result<u64, Message> {
    cell.parse().ok().filter(|&seed| seed <= MAX_SEED).ok_or_else(|| {
        message!(
            "bad_seed",
            "The seed {cell} is not a whole number up to {MAX_SEED}. A spreadsheet may have \
             rounded it.",
            cell = quoted(cell)
        )
    })
}
