//! One row's cells, and the game that they make.

use uuid::Uuid;

use super::{Defaults, columns::plain, dates};
use crate::{
    analysis::MAX_SEED,
    error::{Error, quoted},
    files::formula,
    games::GameRecord,
    scoring::{Game, Rules, balls_from_json, rolls_json},
    values::Name,
};

/// Imported ids are made with this and with `content` below. Were either to change, a file sent
/// again would add twins.
const NAMESPACE: Uuid = uuid::uuid!("a7c54e0b-19d3-4b6f-8f27-5e90b3d8c461");

/// A cell that is empty was not given.
#[derive(Default)]
pub(super) struct Row<'a> {
    pub id: &'a str,
    pub bowler: &'a str,
    pub date: &'a str,
    pub rules: &'a str,
    pub seed: &'a str,
    pub scores: Vec<&'a str>,
    /// Each way in which the row gives its balls, the most detailed first.
    pub balls: Vec<Balls<'a>>,
    pub headerless: bool,
}

pub(super) enum Balls<'a> {
    Notation(&'a str),
    Frames(Vec<&'a str>),
    Boxes(Vec<(u8, &'a str)>),
}

impl Row<'_> {
    /// Another program's ids, such as row numbers, mean nothing here.
    pub(super) fn id(&self) -> Option<Uuid> {
        self.id.parse().ok()
    }

    /// `None` for a row without balls. Without an id, the record's is a digest of its content.
    pub(super) fn record(&self, defaults: &Defaults) -> Result<Option<GameRecord>, String> {
        let rules = given(self.rules, read_rules)?.unwrap_or(defaults.rules);
        let Some(game) = self.game(rules)? else { return Ok(None) };
        let bowler = given(self.bowler, read_name)?.or_else(|| defaults.bowler.clone());
        let date = given(self.date, |date| dates::read(date, defaults.dates))?;
        let seed = given(self.seed, read_seed)?;
        let id = self.id().unwrap_or_else(|| {
            let name = bowler.as_ref().map(Name::folded).unwrap_or_default();
            let date = date.map(|date| date.to_string()).unwrap_or_default();
            let content = format!("{name}\n{date}\n{rules}\n{}", rolls_json(game.rolls()));
            Uuid::new_v5(&NAMESPACE, content.as_bytes())
        });
        Ok(Some(GameRecord {
            seed,
            ..GameRecord::new(id, bowler, date.unwrap_or(defaults.now), game)
        }))
    }

    fn game(&self, rules: Rules) -> Result<Option<Game>, String> {
        let mut readings = self
            .balls
            .iter()
            .map(|balls| balls.read(rules).map_err(|error| self.explain(balls, error)));
        let Some(game) = readings.next().transpose()? else { return Ok(None) };
        let counts =
            |game: &Game| game.throws().map(|throw| throw.step.counted).collect::<Vec<_>>();
        for other in readings {
            let other = other?;
            if counts(&other) != counts(&game) {
                let [one, other] = [&game, &other].map(|game| quoted(&game.scoreboard().notation));
                return Err(format!(
                    "The row gives its balls twice, as {one} and as {other}. Clear the wrong cell."
                ));
            }
        }
        let score = game.score();
        match self.scores.iter().find(|total| total.parse() != Ok(f64::from(score))) {
            None => Ok(Some(game)),
            Some(total) => {
                Err(format!("The row's total is {}, but its balls make {score}.", quoted(total)))
            }
        }
    }

    /// Blames the spreadsheet where it is likely to have spoiled a cell.
    fn explain(&self, balls: &Balls, error: Error) -> String {
        const CURE: &str = "Format the column as text, and type the marks again.";
        let cells = match balls {
            Balls::Notation(text) if self.headerless => {
                text.split([',', ';', '\t']).map(str::trim).collect()
            }
            Balls::Notation(text) => vec![*text],
            Balls::Frames(cells) => cells.clone(),
            Balls::Boxes(cells) => cells.iter().map(|&(_, cell)| cell).collect(),
        };
        if let Some(cell) = cells.iter().find(|cell| dates::is_spoiled_mark(cell)) {
            let or_else =
                if self.headerless { " A file with real dates needs a header row." } else { "" };
            format!(
                "{} looks like a mark that a spreadsheet turned into a date. {CURE}{or_else}",
                quoted(cell)
            )
        } else if let Some(cell) = cells.iter().find(|cell| cell.starts_with(['#', '='])) {
            format!(
                "{} looks like a mark that a spreadsheet took for a formula. {CURE}",
                quoted(cell)
            )
        } else if self.headerless && error.frame() == Some(1) {
            format!(
                "{error} No header row was found, so each line must be a game, after an optional name and colon, or start with #."
            )
        } else {
            error.detail
        }
    }
}

impl Balls<'_> {
    fn read(&self, rules: Rules) -> Result<Game, Error> {
        match self {
            Self::Notation(text) => match balls_from_json(text) {
                Some(balls) => Game::from_balls(rules, balls),
                None => Game::from_notation(rules, text),
            },
            Self::Frames(cells) => Game::from_frame_cells(rules, cells),
            Self::Boxes(cells) => Game::from_ball_cells(rules, cells.iter().copied()),
        }
    }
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
