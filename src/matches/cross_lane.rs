//! Two teams on a pair of lanes, who swap lanes every frame.

use super::{BowlerSelector, LastBall, MatchRecord, Up};
use crate::error::{Code, Result};

/// One lane of the pair.
pub(super) struct CrossLane {
    /// The bowlers who start the match on this lane.
    home: Vec<usize>,
}

impl CrossLane {
    /// With no team, it is the second lane of a bye, on which nobody starts.
    pub(super) fn of(who: &BowlerSelector, candidates: Vec<usize>) -> Self {
        Self { home: if who.team.is_some() { candidates } else { Vec::new() } }
    }

    /// The home side has its odd frames here in odd games, and its even frames in even games.
    fn has(&self, bowler_index: usize, game_number: usize, frame: u8) -> bool {
        self.home.contains(&bowler_index) == (game_number % 2 == usize::from(frame % 2))
    }

    /// Whoever is in mid-frame here; else the lowest game, frame and position of those due here next.
    pub(super) fn up(&self, record: &MatchRecord) -> Option<Up> {
        let (home, others): (Vec<_>, Vec<_>) =
            record.everyone().into_iter().partition(|index| self.home.contains(index));
        let due = [home, others].into_iter().flat_map(|side| due_next(record, &side));
        due.filter(|up| self.has(up.bowler_number - 1, up.game_number, up.next.frame)).min_by_key(
            |up| {
                (
                    up.next.ball == 1,
                    up.game_number,
                    up.next.frame,
                    record.bowlers[up.bowler_number - 1].seat,
                )
            },
        )
    }

    /// The newest ball that was thrown here. It cannot be taken from under one thrown on the other lane.
    pub(super) fn last_ball(&self, record: &MatchRecord) -> Result<Option<LastBall>> {
        let last = record.newest_ball(&record.everyone(), |last| {
            self.has(last.bowler_number - 1, last.game_number, last.frame)
        });
        let Some(last) = last else { return Ok(None) };
        let arrivals_here = record.bowlers.iter().enumerate().flat_map(|(index, bowler)| {
            let games = (1..).zip(&bowler.games).filter(|(_, game)| game.last_ball().is_some());
            games.map(move |(number, game)| {
                game.arrivals.latest_in(|frame| self.has(index, number, frame))
            })
        });
        let its_arrival =
            record.bowlers[last.bowler_number - 1].games[last.game_number - 1].arrivals.latest();
        if arrivals_here.max().flatten() > its_arrival {
            let detail = "Whoever threw this lane's last ball has bowled on the other lane since. Correct the frame.";
            return Err(Code::NothingToUndo.because(detail));
        }
        Ok(Some(last))
    }
}

/// The next ball of each of a side's bowlers in its earliest unfinished game. Those who are away wait
/// until the rest have finished it.
fn due_next(record: &MatchRecord, side: &[usize]) -> Vec<Up> {
    let mut balls: Vec<_> = side.iter().filter_map(|&index| record.up_among(&[index])).collect();
    let place = |up: &Up| (up.game_number, record.bowlers[up.bowler_number - 1].is_away);
    let first = balls.iter().map(place).min();
    balls.retain(|up| Some(place(up)) == first);
    balls
}
