//! The score sheet, drawn in plain text.

use crate::{
    record::GameRecord,
    scoring::{FRAMES, Frame, FrameKind, Scoreboard},
};

/// Wide enough for a split, `(8)`.
const BOX: usize = 3;

pub(crate) fn game_sheet(record: &GameRecord) -> String {
    let board = record.game.scoreboard();
    let bowler = record.bowler.as_ref().map_or(String::new(), |name| format!("{name}, "));
    let progress = match board.next {
        Some(next) => format!(
            ", best possible {}. Next: frame {}, ball {}",
            board.max_score, next.frame, next.ball
        ),
        None => String::new(),
    };
    format!(
        "{bowler}{}, {} rules\n{}Score {}{progress}.\n",
        record.started_at,
        board.rules,
        grid(&board),
        board.score
    )
}

fn grid(board: &Scoreboard) -> String {
    let cell = |draw: fn(&Frame) -> String| {
        move |number: u8| board.frames().get(usize::from(number - 1)).map(draw).unwrap_or_default()
    };
    let rule = row(|_| String::new()).replace(' ', "-").replace('|', "+");
    let numbers = row(|number| number.to_string());
    [rule.as_str(), &numbers, &rule, &row(cell(marks)), &row(cell(total)), &rule].concat()
}

fn row(cell: impl Fn(u8) -> String) -> String {
    let cells = (1..=FRAMES).map(|number| format!("|{:^1$}", cell(number), width(number)));
    cells.chain(["|\n".into()]).collect()
}

fn width(frame: u8) -> usize {
    if frame == FRAMES { 3 * BOX } else { 2 * BOX }
}

fn marks(frame: &Frame) -> String {
    let strike_in_second_box = frame.kind == FrameKind::Strike && frame.number < FRAMES;
    let mut boxes = " ".repeat(if strike_in_second_box { BOX } else { 0 });
    for roll in frame.rolls() {
        let mut mark = String::new();
        roll.write(&mut mark);
        boxes += &format!("{mark:^BOX$}");
    }
    format!("{boxes:<0$}", width(frame.number))
}

/// The running total, or a dot for each ball that the bonus waits for.
fn total(frame: &Frame) -> String {
    frame.total.map_or_else(|| ".".repeat(frame.bonus_pending.into()), |total| total.to_string())
}
