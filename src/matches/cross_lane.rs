//! Cross-lane play, in which two teams share a pair of lanes and swap lanes every frame. A lane's
//! sensor does not know who threw a ball, so this works it out from the frame that each bowler is in.

use super::{BowlerSelector, LastBall, MatchRecord, Series, Up};
use crate::{
    error::{Code, Result, message},
    values::{BowlerNumber, GameNumber},
};

/// One lane of the pair.
pub(super) struct CrossLane {
    /// The bowlers who start the match on this lane.
    starters: Vec<BowlerNumber>,
}

impl CrossLane {
    /// A selector without a team stands for the second lane of a bye, on which nobody starts.
    pub(super) fn new(
        record: &MatchRecord,
        selector: &BowlerSelector,
        selected: &[&Series],
    ) -> Self {
        let starters = selected.iter().filter(|_| selector.team.is_some());
        Self { starters: starters.flat_map(|series| record.bowlers_of(series)).collect() }
    }

    /// Whether the bowler bowls that frame on this lane. The side that starts here has its odd frames
    /// here in odd games, and its even frames here in even games. The other side has the rest.
    fn has_frame(&self, bowler: BowlerNumber, game: GameNumber, frame: u8) -> bool {
        self.starters.contains(&bowler) == (game.get() % 2 == usize::from(frame % 2))
    }

    /// Whose ball is next on this lane. A bowler in the middle of a frame comes first. Otherwise,
    /// among those whose next frame is here, it goes by game, then frame, then bowling order.
    pub(super) fn up(&self, record: &MatchRecord) -> Option<Up> {
        let (starters, others): (Vec<_>, Vec<_>) = record
            .series_by_number()
            .into_iter()
            .partition(|series| self.starters.contains(&series.bowler));
        [starters, others]
            .into_iter()
            .flat_map(|side| next_balls(record, &side))
            .filter(|up| self.has_frame(up.bowler_number, up.game_number, up.next.frame))
            .min_by_key(|up| {
                let starts_a_frame = up.next.ball == 1;
                (
                    starts_a_frame,
                    up.game_number,
                    up.next.frame,
                    record.bowler(up.bowler_number).seat,
                )
            })
    }

    /// The newest ball that was thrown on this lane. If its bowler has bowled on the other lane since,
    /// it is no longer the last ball of their game, and the undo is refused.
    pub(super) fn last_ball(&self, record: &MatchRecord) -> Result<Option<LastBall>> {
        let last = record.newest_ball(record.all_series(), |last| {
            self.has_frame(last.bowler_number, last.game_number, last.frame)
        });
        let Some(last) = last else { return Ok(None) };
        let arrivals_here = record.all_series().flat_map(|series| {
            let games =
                GameNumber::enumerate(&series.games).filter(|(_, game)| game.last_ball().is_some());
            games.map(move |(number, game)| {
                game.arrival_order.latest_in(|frame| self.has_frame(series.bowler, number, frame))
            })
        });
        let its_game = record.games().find(|game| game.id == last.game_id);
        if arrivals_here.max().flatten() > its_game.and_then(|game| game.arrival_order.latest()) {
            let detail = message!(
                "bowled_on_other_lane",
                "Whoever threw this lane's last ball has bowled on the other lane since. Correct \
                 the frame."
            );
            return Err(Code::NothingToUndo.because(detail));
        }
        Ok(Some(last))
    }
}

/// The next ball of each bowler who is in the side's earliest unfinished game. Bowlers who are away
/// are left out until the rest have finished that game.
fn next_balls(record: &MatchRecord, side: &[&Series]) -> Vec<Up> {
    let mut balls = Vec::from_iter(side.iter().filter_map(|series| record.next_ball(series)));
    let priority = |up: &Up| (up.game_number, record.bowler(up.bowler_number).is_away);
    let first = balls.iter().map(priority).min();
    balls.retain(|up| Some(priority(up)) == first);
    balls
}
