//! Works out each row's position in the lineup. A starter and their substitute share one.

use crate::{
    error::{Error, Result, message},
    leagues::{RecapCell, RecapLine},
    matches::MAX_BOWLERS,
};

/// The position of a row for which the file gives none.
pub(super) const UNASSIGNED: usize = 0;

/// Gives a position to each line that has none. Where several lines share a position, each game stays
/// with one of them, and the others skip it.
pub(super) fn assign(rows: impl Iterator<Item = RecapLine>) -> Result<Vec<RecapLine>> {
    let mut lines = Vec::<RecapLine>::new();
    for mut line in rows {
        if lines.len() == MAX_BOWLERS {
            let detail = message!(
                "too_many_bowlers",
                "This team has more than {max} rows in this week.",
                max = MAX_BOWLERS
            );
            return Err(line.origin.locate(Error::invalid("lineup", detail)));
        }
        if line.position == UNASSIGNED {
            let next = 1 + lines.iter().map(|line| line.position).max().unwrap_or(0);
            line.position = replaced_position(&lines, &line)?.unwrap_or(next);
        }
        lines.push(line);
    }
    for index in 0..lines.len() {
        for game in 0..lines[index].cells.len() {
            let position = lines[index].position;
            let mut sharers =
                lines.iter().enumerate().filter(|(_, line)| line.position == position);
            // A game that nobody has bowled yet goes to the last of the lines that share the position.
            let belongs_to_another = sharers.any(|(other, line)| match &line.cells[game] {
                RecapCell::Empty => other > index,
                cell => cell.is_filled(),
            });
            // A member who changes seats has a line for each, and bowls each game in only one.
            let own = &lines[index];
            let is_in_another_seat = own.member.is_some()
                && own.has_entries()
                && lines.iter().any(|it| it.member == own.member && it.cells[game].is_filled());
            if (belongs_to_another || is_in_another_seat)
                && lines[index].cells[game] == RecapCell::Empty
            {
                lines[index].cells[game] = RecapCell::Skipped;
            }
        }
    }
    Ok(lines)
}

/// The position that this row substitutes in, if any. A row that starts after game 1 takes over from
/// an earlier row that has stopped by then. That must be the row just above it, or the only such row.
fn replaced_position(earlier: &[RecapLine], line: &RecapLine) -> Result<Option<usize>> {
    let Some(from @ 1..) = line.cells.iter().position(RecapCell::is_filled) else {
        return Ok(None);
    };
    let has_stopped = |&position: &usize| {
        let mut sharers = earlier.iter().filter(|other| other.position == position);
        sharers.all(|other| !other.cells[from..].iter().any(RecapCell::is_filled))
    };
    let began = earlier.iter().filter(|other| other.cells.iter().any(RecapCell::is_filled));
    let mut open = Vec::from_iter(began.map(|other| other.position).filter(has_stopped));
    open.dedup();
    match (earlier.last().map(|above| above.position), &open[..]) {
        (Some(above), _) if open.contains(&above) => Ok(Some(above)),
        (_, [] | [_]) => Ok(open.first().copied()),
        _ => Err(line.origin.locate(Error::invalid(
            "position",
            message!(
                "unclear_substitute",
                "This could be the substitute for more than one bowler. Put it under the one it \
                 replaces."
            ),
        ))),
    }
}
