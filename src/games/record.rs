//! The stored game, and the ways to add, undo and correct its balls.

use std::{
    hash::{Hash, Hasher},
    num::NonZeroU32,
};

use chrono::NaiveDate;
use uuid::Uuid;

use super::{ArrivalOrder, BallPlace, Expect, Play, SentBalls, SentGame, check_expected};
use crate::{
    error::{Code, Result, message},
    scoring::{Ball, Game, Next, Scoreboard, Status},
    values::{Bounded, BowlerNumber, CompetitionId, Date, Name, RetryKeys, Tags, Time, Zone},
};

/// Orders games that have the same start time. The limit is high because an import without dates
/// gives all of its games one start time.
pub(crate) type SeriesNumber = Bounded<u32, 1, 1_000_000>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameRecord {
    pub id: Uuid,
    pub bowler: Option<Name>,
    /// A guest's game has a name on it, but belongs to nobody's history.
    pub is_guest: bool,
    /// Some or all of it was bowled with bumpers.
    pub has_bumpers: bool,
    pub started_at: Time,
    /// The day that an imported file gave, if it gave no time. It is the same day in every time zone.
    pub plain_date: Option<Date>,
    /// Its place in its match or series, from 1.
    pub number: Option<NonZeroU32>,
    /// The tags set on the game itself. [`Self::shown_tags`] adds those of its match.
    pub tags: Tags,
    /// Set on a simulated game.
    pub seed: Option<u64>,
    pub version: u32,
    pub play: Play,
    pub retry_keys: RetryKeys,
    /// A bowler's own token entered or changed it, so it is not among the leaders.
    pub is_self_entered: bool,
    /// It was complete once and is not now, so followers of the feed have a copy of it.
    pub is_reopened: bool,
    /// Names the import that stored it, until anything but a bowler's rename changes it.
    pub import_mark: Option<NonZeroU32>,
    // The remaining fields are only set on a game that is part of a match.
    pub match_id: Option<Uuid>,
    /// This and `match_tags` are copied from the match, since a game is also read and listed alone.
    pub competition: Option<CompetitionId>,
    pub match_tags: Tags,
    pub presence: Presence,
    /// Set on an unfinished game to which no more balls will come.
    pub stop: Option<Stop>,
    pub arrival_order: ArrivalOrder,
    /// In a game that a side bowls together, the frame of each ball and who threw it.
    pub throwers: Vec<(u8, BowlerNumber)>,
    /// The idempotency keys of balls and undos that were sent to the match and changed this game.
    pub match_keys: RetryKeys,
}

/// Whether the bowler takes part in a game of a match. Changing this never removes the game's balls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Presence {
    Bowling,
    /// The bowler missed the game, and their side gets a blind score for it.
    Absent,
    /// The bowler has no part in the game, for example because a substitute bowls it. It scores nothing.
    Skipped,
}

/// Why a game stopped before its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stop {
    /// The match was ended or won, or the bowler withdrew. Only the pins that were bowled count.
    Plain,
    /// The bowler withdrew from a match that gives a share of a blind for the frames not bowled.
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
            is_guest: false,
            has_bumpers: false,
            started_at,
            plain_date: None,
            is_self_entered: false,
            is_reopened: false,
            import_mark: None,
            number: None,
            tags: Tags::default(),
            seed: None,
            version: 1,
            play: play.into(),
            retry_keys: RetryKeys::default(),
            match_id: None,
            competition: None,
            match_tags: Tags::default(),
            presence: Presence::Bowling,
            stop: None,
            arrival_order: ArrivalOrder::default(),
            throwers: Vec::new(),
            match_keys: RetryKeys::default(),
        }
    }

    /// The bowler whose history the game is in.
    pub(crate) fn credited_to(&self) -> Option<&Name> {
        self.bowler.as_ref().filter(|_| !self.is_guest)
    }

    pub(crate) fn is_credited_to(&self, name: &Name) -> bool {
        self.credited_to().is_some_and(|own| own.is_same_as(name))
    }

    /// Whether it is a Baker or Scotch side's. A vacancy's game also has no bowler, but is never bowled.
    pub(crate) fn is_shared(&self) -> bool {
        let is_bowled = self.presence == Presence::Bowling || !self.throwers.is_empty();
        self.match_id.is_some() && self.bowler.is_none() && is_bowled
    }

    /// Whether its score can be compared with others: it has ten frames, and no bumpers.
    pub(crate) fn is_regulation(&self) -> bool {
        !self.has_bumpers && !self.play.game_type().is_short()
    }

    /// The day on which it was bowled, for a reader in that time zone.
    pub(crate) fn day(&self, zone: Zone) -> NaiveDate {
        self.plain_date.map_or_else(|| zone.date_of(self.started_at), |date| date.0)
    }

    /// Call this when a change has made the game differ from `old`.
    pub(crate) fn note_change(&mut self, old: &Self) {
        self.version += 1;
        self.import_mark = None;
        self.is_reopened = self.status() != Status::Complete
            && (old.is_reopened || old.status() == Status::Complete);
        if self.started_at != old.started_at {
            self.plain_date = None;
        }
    }

    /// Hashes every field that a reply about the game is worked out from.
    pub(crate) fn hash_shown_fields(&self, hasher: &mut impl Hasher) {
        (self.id, self.version, &self.bowler, self.started_at, self.number, self.seed).hash(hasher);
        (&self.play, self.presence, self.stop, self.is_guest, self.has_bumpers, self.plain_date)
            .hash(hasher);
        (self.match_id, self.competition, &self.tags, &self.match_tags, &self.throwers)
            .hash(hasher);
    }

    /// The game's own tags together with its match's.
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
        board.status = self.status();
        board.next = self.next();
        board
    }

    pub(crate) fn roll(&mut self, ball: Ball, expect: Option<&Expect>) -> Result<()> {
        let next =
            self.next().map(|Next { frame, ball, .. }| BallPlace { game_id: self.id, frame, ball });
        self.check_expected(expect, next)?;
        self.balls_to_change(Code::GameComplete)?.roll(ball)?;
        if let (Some(_), Some(next)) = (self.match_id, next) {
            self.arrival_order.add(next.frame);
        }
        Ok(())
    }

    pub(crate) fn undo(&mut self, expect: Option<&Expect>) -> Result<()> {
        let last = self.last_ball();
        self.check_expected(expect, last)?;
        self.balls_to_change(Code::NothingToUndo)?.undo();
        let last =
            last.ok_or_else(|| Code::NothingToUndo.because("The game has no ball to take back."))?;
        self.arrival_order.undo(last.frame);
        Ok(())
    }

    fn check_expected(&self, expect: Option<&Expect>, actual: Option<BallPlace>) -> Result<()> {
        check_expected(expect, actual)?;
        match (expect, actual, self.play.balls()) {
            (Some(expect), Some(place), Some(game)) => expect.check_frame(game, place.frame),
            _ => Ok(()),
        }
    }

    pub(crate) fn replace_frame(&mut self, number: u8, balls: &SentBalls) -> Result<()> {
        let game = self.balls_to_change(Code::InvalidField)?;
        match balls {
            SentBalls::Listed(balls) => game.replace_frame(number, balls)?,
            SentBalls::Written(text) => game.replace_frame_by_notation(number, text)?,
        }
        let count = game.throws().filter(|throw| throw.before.frame == number).count();
        self.arrival_order.correct(number, count);
        Ok(())
    }

    /// Replaces all of the balls, or the total.
    pub(crate) fn replace(&mut self, entry: &SentGame) -> Result<()> {
        self.check_takes_balls()?;
        let play = entry.play(self.play.game_type())?;
        if play != self.play {
            self.play = play;
            self.seed = None;
            self.arrival_order = ArrivalOrder::default();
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
                "The match has `ended` or is won, or the bowler has `withdrawn`. Take that back first."
            }
        };
        Err(Code::BowlerAbsent.because(detail))
    }

    /// The balls, if they may be changed. `if_total` is the error code for a game that has only a total.
    fn balls_to_change(&mut self, if_total: Code) -> Result<&mut Game> {
        self.check_takes_balls()?;
        match &mut self.play {
            Play::Balls(game) => Ok(game),
            Play::Total(..) => Err(if_total.because(message!(
                "only_total_known",
                "Only this game's total is known. To change it, replace the whole game."
            ))),
        }
    }
}
