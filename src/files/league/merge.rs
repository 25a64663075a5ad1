//! Merges some of a team's rows into the recap that is stored, and keeps the rest of it.

use super::positions::UNASSIGNED;
use crate::{
    error::{Error, Result, message},
    leagues::{Origin, Recap, RecapCell, RecapLine},
    matches::ExtraBowler,
};

/// `sent` has the file's lines as they were written, so their positions may be [`UNASSIGNED`].
pub(super) fn merge(mut stored: Recap, sent: Recap, lineup_size: usize) -> Result<Recap> {
    stored.origin = sent.origin;
    stored.points_override = sent.points_override.or(stored.points_override);
    for (origin, extra) in sent.extras {
        merge_extra(&mut stored, origin, extra);
    }
    let mut newcomers = Vec::new();
    for line in sent.lines {
        if let Some(index) = own_line(&stored.lines, &line) {
            correct(&mut stored.lines[index], line);
        } else if stored.extras.iter().any(|(_, extra)| Some(extra.member_number) == line.member) {
            merge_extra(&mut stored, line.origin, line.to_extra()?);
        } else if line.has_entries() {
            newcomers.push(line);
        }
    }
    // Those who name their position go first, so that nobody else takes it.
    newcomers.sort_by_key(|line| line.position == UNASSIGNED);
    for line in newcomers {
        seat(&mut stored.lines, line, lineup_size)?;
    }
    Ok(stored)
}

/// Whether no row of the file has changed this line, or added it.
fn is_untouched(line: &RecapLine) -> bool {
    matches!(line.origin, Origin::Body)
}

/// The stored line that a row corrects. Of a member's two seats, it is the one with the row's games.
fn own_line(stored: &[RecapLine], sent: &RecapLine) -> Option<usize> {
    let is_theirs = |line: &RecapLine| {
        line.member == sent.member
            && is_untouched(line)
            && [UNASSIGNED, line.position].contains(&sent.position)
    };
    let games_elsewhere = |line: &RecapLine| {
        let games = line.cells.iter().zip(&sent.cells);
        games.filter(|(old, new)| **old == RecapCell::Skipped && new.is_filled()).count()
    };
    let theirs = (0..stored.len()).filter(|&index| is_theirs(&stored[index]));
    theirs.min_by_key(|&index| games_elsewhere(&stored[index]))
}

/// An empty cell keeps what is stored.
fn correct(line: &mut RecapLine, sent: RecapLine) {
    for (cell, new) in line.cells.iter_mut().zip(sent.cells) {
        if new != RecapCell::Empty {
            *cell = new;
        }
    }
    line.origin = sent.origin;
    line.average = sent.average.or(line.average);
    line.handicap = sent.handicap.or(line.handicap);
    line.bowled_on = sent.bowled_on.or(line.bowled_on);
}

fn merge_extra(recap: &mut Recap, origin: Origin, sent: ExtraBowler) {
    let is_theirs = |(origin, extra): &&mut (Origin, ExtraBowler)| {
        extra.member_number == sent.member_number && matches!(origin, Origin::Body)
    };
    let Some((stored_origin, extra)) = recap.extras.iter_mut().find(is_theirs) else {
        return recap.extras.push((origin, sent));
    };
    *stored_origin = origin;
    extra.bowled_on = sent.bowled_on.or(extra.bowled_on);
    for (score, new) in extra.scores.iter_mut().zip(sent.scores) {
        *score = new.or(*score);
    }
}

/// Adds a bowler who is not in the stored recap. They take a seat that has nothing in it, or else share
/// the one that their row names, in the games for which it has no score.
fn seat(lines: &mut Vec<RecapLine>, mut new: RecapLine, lineup_size: usize) -> Result<()> {
    let is_open = |&position: &usize| {
        let mut holders = lines.iter().filter(|line| line.position == position);
        holders.all(|line| is_untouched(line) && (line.member.is_none() || !line.has_entries()))
    };
    if new.position == UNASSIGNED {
        let mut open = (1..=lineup_size).filter(is_open);
        let is_vacant = |&position: &usize| {
            lines.iter().all(|line| line.position != position || line.member.is_none())
        };
        new.position = open.clone().find(is_vacant).or_else(|| open.next()).ok_or_else(|| {
            let detail = message!(
                "no_seat_to_merge",
                "The stored recap has no free seat for this row. Give its Position, or import all \
                 of the team's rows."
            );
            new.origin.locate(Error::invalid("position", detail))
        })?;
    }
    if is_open(&new.position) {
        lines.retain(|line| line.position != new.position);
    }
    for holder in lines.iter_mut().filter(|line| line.position == new.position) {
        for (held, cell) in holder.cells.iter_mut().zip(&mut new.cells) {
            if *cell == RecapCell::Empty && *held != RecapCell::Skipped {
                *cell = RecapCell::Skipped;
            } else if cell.is_filled() && matches!(held, RecapCell::Empty | RecapCell::Absent(_)) {
                *held = RecapCell::Skipped;
            }
        }
    }
    lines.push(new);
    Ok(())
}
