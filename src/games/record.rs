use uuid::Uuid;

use super::{BallPlace, Expect, check_step};
use crate::{
    error::{Code, Result},
    scoring::{Ball, Game, Scoreboard, Status},
    values::{Name, RetryKeys, Time},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameRecord {
    pub id: Uuid,
    pub bowler: Option<Name>,
    pub started_at: Time,
    pub match_id: Option<Uuid>,
    pub seed: Option<u64>,
    pub version: u32,
    /// Only ever set in a match.
    pub absent: bool,
    pub game: Game,
    pub retry_keys: RetryKeys,
    /// The keys of the balls and undos that came through its match, which looks for them here.
    pub match_keys: RetryKeys,
}

impl GameRecord {
    pub(crate) fn new(id: Uuid, bowler: Option<Name>, started_at: Time, game: Game) -> Self {
        Self {
            id,
            bowler,
            started_at,
            match_id: None,
            seed: None,
            version: 1,
            absent: false,
            game,
            retry_keys: RetryKeys::default(),
            match_keys: RetryKeys::default(),
        }
    }

    pub(crate) fn status(&self) -> Status {
        if self.absent { Status::Absent } else { self.game.status() }
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.status() != Status::InProgress
    }

    pub(crate) fn scoreboard(&self) -> Scoreboard {
        let mut board = self.game.scoreboard();
        if self.absent {
            (board.status, board.next) = (Status::Absent, None);
        }
        board
    }

    pub(crate) fn roll(&mut self, ball: Ball, expect: Option<Expect>) -> Result<()> {
        let next = self.game.next().map(|next| self.place(next.frame, next.ball));
        check_step(expect, next)?;
        self.bowl()?.roll(ball)
    }

    pub(crate) fn undo(&mut self, expect: Option<Expect>) -> Result<()> {
        let last =
            self.game.throws().last().map(|last| self.place(last.before.frame, last.before.ball));
        check_step(expect, last)?;
        let undone = self.bowl()?.undo();
        undone
            .map(drop)
            .ok_or_else(|| Code::NothingToUndo.because("The game has no ball to take back."))
    }

    fn place(&self, frame: u8, ball: u8) -> BallPlace {
        BallPlace { game_id: self.id, frame, ball }
    }

    /// The game, to change its balls. An absent bowler's stay as they are.
    pub(crate) fn bowl(&mut self) -> Result<&mut Game> {
        if self.absent {
            let detail = "The bowler is absent from this game. Change their `absent_games` first.";
            return Err(Code::BowlerAbsent.because(detail));
        }
        Ok(&mut self.game)
    }
}
