use std::num::NonZeroU32;

use uuid::Uuid;

use super::{Arrivals, BallPlace, Balls, Entry, Expect, Play, check_step};
use crate::{
    error::{Code, Result},
    scoring::{Ball, Game, Next, Scoreboard, Status},
    values::{Bounded, Name, RetryKeys, Tags, Time},
};

/// A game's place among those that start at one time. An import without dates may have very many.
pub(crate) type SeriesNumber = Bounded<u32, 1, 1_000_000>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameRecord {
    pub id: Uuid,
    pub bowler: Option<Name>,
    pub started_at: Time,
    /// Its place in its match or series, from 1.
    pub number: Option<NonZeroU32>,
    /// Its own. See also [`Self::shown_tags`].
    pub tags: Tags,
    pub seed: Option<u64>,
    pub version: u32,
    pub play: Play,
    pub retry_keys: RetryKeys,
    // The rest are only ever set in a match.
    pub match_id: Option<Uuid>,
    /// This and `match_tags` are copies, since a game is also read and listed alone.
    pub league_id: Option<Uuid>,
    pub match_tags: Tags,
    pub presence: Presence,
    /// Set on an unfinished game to which no more balls will come.
    pub stop: Option<Stop>,
    pub arrivals: Arrivals,
    /// The keys of the balls and undos that came through its match, which looks for them here.
    pub match_keys: RetryKeys,
}

/// Whether the bowler is there for a game of a match. A game keeps its balls whichever it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    Bowling,
    /// A blind score stands in.
    Absent,
    /// Nothing stands in.
    Skipped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// The match has ended, or the bowler has withdrawn from one outside a league.
    Plain,
    /// The bowler has withdrawn in a league, where a blind stands in for what they did not bowl.
    WithBlind,
}

impl GameRecord {
    pub(crate) fn new(
        id: Uuid,
        bowler: Option<Name>,
        started_at: Time,
        play: impl Into<Play>,
    ) -> Self {
        Self {
            id,
            bowler,
            started_at,
            number: None,
            tags: Tags::default(),
            seed: None,
            version: 1,
            play: play.into(),
            retry_keys: RetryKeys::default(),
            match_id: None,
            league_id: None,
            match_tags: Tags::default(),
            presence: Presence::Bowling,
            stop: None,
            arrivals: Arrivals::default(),
            match_keys: RetryKeys::default(),
        }
    }

    pub(crate) fn shown_tags(&self) -> Tags {
        self.tags.over(&self.match_tags)
    }

    pub(crate) fn status(&self) -> Status {
        match self.presence {
            Presence::Absent => Status::Absent,
            Presence::Skipped => Status::Skipped,
            Presence::Bowling if self.play.next().is_none() => Status::Complete,
            Presence::Bowling => match self.stop {
                None => Status::InProgress,
                Some(_) if self.play.has_scores() => Status::Abandoned,
                Some(Stop::Plain) => Status::Skipped,
                Some(Stop::WithBlind) => Status::Absent,
            },
        }
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.status() != Status::InProgress
    }

    pub(crate) fn next(&self) -> Option<Next> {
        self.play.next().filter(|_| !self.is_finished())
    }

    /// The ball that an undo would take back.
    pub(crate) fn last_ball(&self) -> Option<BallPlace> {
        let last = self.play.balls().filter(|_| self.takes_balls())?.throws().last()?.before;
        Some(BallPlace { game_id: self.id, frame: last.frame, ball: last.ball })
    }

    pub(crate) fn scoreboard(&self) -> Scoreboard {
        let mut board = self.play.scoreboard();
        (board.status, board.next) = (self.status(), self.next());
        board
    }

    pub(crate) fn roll(&mut self, ball: Ball, expect: Option<Expect>) -> Result<()> {
        let next =
            self.next().map(|Next { frame, ball, .. }| BallPlace { game_id: self.id, frame, ball });
        check_step(expect, next)?;
        self.balls_to_change(Code::GameComplete)?.roll(ball)?;
        if let (Some(_), Some(next)) = (self.match_id, next) {
            self.arrivals.add(next.frame);
        }
        Ok(())
    }

    pub(crate) fn undo(&mut self, expect: Option<Expect>) -> Result<()> {
        let last = self.last_ball();
        check_step(expect, last)?;
        self.balls_to_change(Code::NothingToUndo)?.undo();
        let last =
            last.ok_or_else(|| Code::NothingToUndo.because("The game has no ball to take back."))?;
        self.arrivals.undo(last.frame);
        Ok(())
    }

    pub(crate) fn replace_frame(&mut self, number: u8, balls: &Balls) -> Result<()> {
        let game = self.balls_to_change(Code::InvalidField)?;
        match balls {
            Balls::Listed(balls) => game.replace_frame(number, balls)?,
            Balls::Written(text) => game.replace_frame_by_notation(number, text)?,
        }
        let count = game.throws().filter(|throw| throw.before.frame == number).count();
        self.arrivals.correct(number, count);
        Ok(())
    }

    pub(crate) fn replace(&mut self, entry: &Entry) -> Result<()> {
        self.check_takes_balls()?;
        let play = entry.play(self.play.rules())?;
        if play != self.play {
            (self.play, self.seed, self.arrivals) = (play, None, Arrivals::default());
        }
        Ok(())
    }

    fn takes_balls(&self) -> bool {
        matches!(self.status(), Status::InProgress | Status::Complete)
    }

    pub(crate) fn check_takes_balls(&self) -> Result<()> {
        let detail = match self.presence {
            _ if self.takes_balls() => return Ok(()),
            Presence::Absent => {
                "The bowler is absent from this game. Change their `absent_games` first."
            }
            Presence::Skipped => "The bowler skips this game. Change their `skipped_games` first.",
            Presence::Bowling => {
                "The match has `ended`, or the bowler has `withdrawn`. Take that back first."
            }
        };
        Err(Code::BowlerAbsent.because(detail))
    }

    /// `if_total` is the refusal for a game that has a total in place of balls.
    fn balls_to_change(&mut self, if_total: Code) -> Result<&mut Game> {
        self.check_takes_balls()?;
        match &mut self.play {
            Play::Balls(game) => Ok(game),
            Play::Total(..) => Err(if_total
                .because("Only this game's total is known. To change it, replace the whole game.")),
        }
    }
}
