//! The score sheet, drawn in plain text.

use crate::{
    games::GameRecord,
    matches::{MatchRecord, Standings},
    scoring::{FRAMES, Frame, FrameKind, Scoreboard, Status},
    values::{GameNumber, Zone},
};

/// The width of one ball's box, which is enough for a split such as `(8)`.
const BOX: usize = 3;

pub(crate) fn game_sheet(record: &GameRecord, zone: Zone) -> String {
    let board = record.scoreboard();
    let bowler = record.bowler.as_ref().map_or(String::new(), |name| format!("{name}, "));
    let progress = match board.next {
        Some(next) => format!(
            ", best possible {}. Next: frame {}, ball {}",
            board.max_score, next.frame, next.ball
        ),
        None if board.status == Status::Absent => ", and marked absent".into(),
        None => remark(record).map_or(String::new(), |remark| format!(", {remark}")),
    };
    format!(
        "{bowler}{}, {} rules\n{}Score {}{progress}.\n",
        zone.write(record.started_at),
        board.rules,
        header() + &frame_rows(&board),
        board.score
    )
}

pub(crate) fn match_sheet(record: &MatchRecord, zone: Zone) -> String {
    let name = record.name.as_ref().map_or(String::new(), |name| format!("{name}, "));
    let mut sheet = format!("{name}{}, {} rules\n", zone.write(record.started_at), record.rules);
    for number in record.game_numbers().filter(|&game| record.counts(game)) {
        sheet += &format!("\nGame {number}\n{}", header());
        for series in record.bowling_order() {
            let Some(scratch) = record.scratch(series, number) else { continue };
            let bowler = record.bowler(series.bowler);
            let game = &series.games[number];
            let team = bowler.team.as_ref().map_or(String::new(), |team| format!(" ({team})"));
            let remark = if bowler.is_vacant { Some("vacant") } else { remark(game) };
            let remark = remark.map_or(String::new(), |remark| format!("{remark}, "));
            let pins = match record.handicap(series) {
                0 => scratch.to_string(),
                handicap => format!("{scratch} + {handicap} = {}", scratch + handicap),
            };
            sheet += &format!(
                "| {}{team}: {remark}{pins}\n{}",
                bowler.name,
                frame_rows(&game.scoreboard())
            );
        }
    }
    sheet += "\nRank  Points  Total  Side\n";
    let sides = Standings::of(record).sides;
    for side in &sides {
        let game = |(number, total): (GameNumber, &Option<u32>)| {
            let forfeit = if side.games_forfeited.contains(&number) { " forfeited" } else { "" };
            total.map(|total| format!("{total}{forfeit}"))
        };
        let games: Vec<_> = GameNumber::enumerate(&side.pins.totals).filter_map(game).collect();
        let points = (side.points.0 * 100.0).round() / 100.0;
        sheet += &format!(
            "{:>4}  {points:>6}  {:>5}  {} ({})\n",
            side.rank,
            side.pins.total,
            side.name,
            games.join(", ")
        );
    }
    if let Some(up) = record.up() {
        sheet += &format!(
            "\nUp: {}, in game {}.\n",
            record.bowler(up.bowler_number).name,
            up.game_number
        );
    }
    let winners: Vec<_> =
        sides.iter().filter(|side| side.winner).map(|side| side.name.as_str()).collect();
    if sides.len() > 1 && !winners.is_empty() {
        sheet += &format!(
            "\n{}: {}.\n",
            if winners.len() == 1 { "Winner" } else { "Tied" },
            winners.join(", ")
        );
    }
    sheet
}

/// A note for a finished game that was not bowled ball by ball to the end, such as "absent".
fn remark(record: &GameRecord) -> Option<&'static str> {
    match record.status() {
        Status::InProgress => None,
        Status::Complete => record.play.balls().is_none().then_some("total only"),
        other => Some(other.into()),
    }
}

fn header() -> String {
    [border(), row(|number| number.to_string()), border()].concat()
}

fn frame_rows(board: &Scoreboard) -> String {
    let cell = |draw: fn(&Frame) -> String| {
        move |number: u8| board.frames().get(usize::from(number - 1)).map(draw).unwrap_or_default()
    };
    [row(cell(marks)), row(cell(total)), border()].concat()
}

fn border() -> String {
    row(|_| String::new()).replace(' ', "-").replace('|', "+")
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
