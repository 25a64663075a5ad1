//! Fitting lines that were entered earlier into a later recap for the same team and week.

use super::{LeagueRecord, Origin, Recap, RecapCell, RecapLine};
use crate::error::{Code, Error, Result, message, quoted};

/// Groups lines by position, since a starter and their substitute must stay in one seat.
fn seats(mut lines: Vec<RecapLine>) -> Vec<Vec<RecapLine>> {
    lines.sort_by_key(|line| line.position);
    lines.chunk_by(|one, next| one.position == next.position).map(Vec::from).collect()
}

impl Recap {
    pub(super) fn has_position(&self, position: usize) -> bool {
        self.lines.iter().any(|line| line.position == position)
    }

    /// The index of the line for the same member. Someone who changed seats has two, and then the one in the
    /// same position is meant.
    fn counterpart(&self, other: &RecapLine) -> Option<usize> {
        let theirs = self
            .lines
            .iter()
            .enumerate()
            .filter(|(_, line)| line.member.is_some() && line.member == other.member);
        theirs.min_by_key(|(_, line)| line.position != other.position).map(|(index, _)| index)
    }

    /// If this pre-bowl fills only some of the seats, it is an addition to the one that is held. Its lines
    /// then move to their members' own seats, or to open ones, and the held lines fill the rest.
    pub(super) fn complete_from(&mut self, mut held: Self, lineup_size: usize) {
        if (1..=lineup_size).all(|position| self.has_position(position)) {
            return;
        }
        let mut added = seats(std::mem::take(&mut self.lines));
        let own_position = |seat: &[RecapLine]| {
            seat.iter().find_map(|line| Some(held.lines[held.counterpart(line)?].position))
        };
        added.sort_by_key(|seat| own_position(seat).is_none());
        for seat in added {
            // A seat that nobody has is best, and then one whose member has no scores yet.
            let claim = |&position: &usize| {
                let holders = held.lines.iter().filter(|line| line.position == position);
                (self.has_position(position), holders.map(RecapLine::has_entries).max())
            };
            let position =
                own_position(&seat).or_else(|| (1..=lineup_size).min_by_key(claim)).unwrap_or(1);
            self.lines.extend(seat.into_iter().map(|line| RecapLine { position, ..line }));
        }
        held.lines
            .retain(|line| !self.has_position(line.position) && self.counterpart(line).is_none());
        // The recap's date is for its own lines, and not for the held ones.
        let bowled_on = self.bowled_on.take();
        self.lines.iter_mut().for_each(|line| line.bowled_on = line.bowled_on.or(bowled_on));
        self.lines.extend(held.lines);
        self.points_override = self.points_override.or(held.points_override);
    }

    /// Makes sure that lines which were bowled early stay in this recap, unless it gives their members other
    /// scores. It refuses if that leaves someone no room.
    pub(super) fn keep_seats(
        &mut self,
        early_lines: Vec<RecapLine>,
        league: &LeagueRecord,
    ) -> Result<()> {
        let mut left_out = Vec::new();
        for early in early_lines {
            match self.counterpart(&early) {
                Some(index) => self.lines[index].keep_scores(early, league)?,
                None => left_out.push(early),
            }
        }
        let mut left_out = seats(left_out);
        // Those whose own position is free go first, so that nobody who has to move takes it.
        left_out.sort_by_key(|seat| self.has_position(seat[0].position));
        for seat in left_out {
            let mut positions =
                [seat[0].position].into_iter().chain(1..=league.settings.lineup_size);
            let Some(position) = positions.find(|&position| !self.has_position(position)) else {
                return Err(no_room(&seat[0], self.origin, league));
            };
            let origin = self.origin;
            self.lines.extend(seat.into_iter().map(|line| RecapLine { position, origin, ..line }));
        }
        Ok(())
    }
}

impl RecapLine {
    /// Fills this line's empty games from the same member's pre-bowl. A line that has a date of its own
    /// replaces the pre-bowl instead.
    fn keep_scores(&mut self, early: Self, league: &LeagueRecord) -> Result<()> {
        if self.bowled_on.is_some() {
            // An empty line clears the pre-bowl, and its date must not pass to the scores from the night.
            self.bowled_on = self.bowled_on.filter(|_| self.has_entries());
            return Ok(());
        }
        if !self.has_entries() {
            self.average = self.average.or(early.average);
            self.handicap = self.handicap.or(early.handicap);
        }
        for (cell, bowled) in
            self.cells.iter_mut().zip(&early.cells).filter(|(_, it)| it.is_filled())
        {
            match cell {
                RecapCell::Skipped => return Err(no_room(&early, self.origin, league)),
                RecapCell::Empty => cell.clone_from(bowled),
                _ => {}
            }
            // The line is still a pre-bowl while it has any of those scores.
            if cell == bowled && matches!(cell, RecapCell::Total(_)) {
                self.bowled_on = early.bowled_on;
            }
        }
        Ok(())
    }
}

fn no_room(early: &RecapLine, origin: Origin, league: &LeagueRecord) -> Error {
    let name = quoted(early.member.map_or("", |member| league.members[member].name.as_str()));
    let detail = message!(
        "no_room_for_pre_bowl",
        "{name} has pre-bowled for this team and week, so the lineup must keep a seat for them.",
        name
    );
    origin.locate(Code::HasScores.because(detail).within("lineup"))
}
