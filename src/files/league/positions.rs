//! Which of a team's rows share a position, as a starter and their substitute do.

use crate::{
    error::{Error, Result},
    leagues::{Cell, Line},
    matches::MAX_BOWLERS,
};

fn is_marked(cell: &Cell) -> bool {
    !matches!(cell, Cell::Empty | Cell::Skipped)
}

/// Gives a position to each line that has 0, and leaves each game of a position to one of its lines.
pub(super) fn assign(rows: impl Iterator<Item = Line>) -> Result<Vec<Line>> {
    let mut lines = Vec::<Line>::new();
    for mut line in rows {
        if lines.len() == MAX_BOWLERS {
            let detail = format!("This team has more than {MAX_BOWLERS} rows in this week.");
            return Err(line.origin.blame(Error::invalid("lineup", detail)));
        }
        if line.position == 0 {
            let next = 1 + lines.iter().map(|line| line.position).max().unwrap_or(0);
            line.position = replaced_position(&lines, &line)?.unwrap_or(next);
        }
        lines.push(line);
    }
    for index in 0..lines.len() {
        for game in 0..lines[index].cells.len() {
            let position = lines[index].position;
            let mut sharers = lines.iter().enumerate().filter(|(_, it)| it.position == position);
            // A game that nobody has bowled yet is the latest arrival's.
            let is_anothers = sharers.any(|(other, line)| match &line.cells[game] {
                Cell::Empty => other > index,
                cell => is_marked(cell),
            });
            if is_anothers && lines[index].cells[game] == Cell::Empty {
                lines[index].cells[game] = Cell::Skipped;
            }
        }
    }
    Ok(lines)
}

/// A row that starts after game 1 takes over from an earlier one that has stopped by then: the one
/// just above it, or the only one.
fn replaced_position(earlier: &[Line], line: &Line) -> Result<Option<usize>> {
    let Some(from @ 1..) = line.cells.iter().position(is_marked) else { return Ok(None) };
    let has_stopped = |&position: &usize| {
        let mut sharers = earlier.iter().filter(|other| other.position == position);
        sharers.all(|other| !other.cells[from..].iter().any(is_marked))
    };
    let began = earlier.iter().filter(|other| other.cells.iter().any(is_marked));
    let mut open = Vec::from_iter(began.map(|other| other.position).filter(has_stopped));
    open.dedup();
    match (earlier.last().map(|above| above.position), &open[..]) {
        (Some(above), _) if open.contains(&above) => Ok(Some(above)),
        (_, [] | [_]) => Ok(open.first().copied()),
        _ => Err(line.origin.blame(Error::invalid(
            "position",
            "This could be the substitute for more than one bowler. Put it under the one it replaces.",
        ))),
    }
}
