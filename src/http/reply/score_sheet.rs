//! The score sheet, drawn in plain text.

use crate::{
    games::GameRecord,
    matches::{MatchRecord, Standings},
    scoring::{Frame, FrameKind, Mark, Scoreboard, Status},
    values::{GameNumber, Zone},
};

/// The width of one ball's box, which is enough for a split such as `(8)`.
const BOX: usize = 3;

pub(crate) fn game_sheet(record: &GameRecord, zone: Zone) -> String {
    let board = record.scoreboard();
    let bowler = record.bowler.as_ref().map_or(String::new(), |name| format!("{name}, "));
    let bumpers = if record.has_bumpers { ", bumpers" } else { "" };
    let progress = match board.next {
        Some(next) => format!(
            ", best possible {}. Next: frame {}, ball {}",
            board.max_score, next.frame, next.ball
        ),
        None if board.status == Status::Absent => ", and marked absent".into(),
        None => remark(record).map_or(String::new(), |remark| format!(", {remark}")),
    };
    format!(
        "{bowler}{}, {} rules{bumpers}\n{}Score {}{progress}.\n",
        zone.write(record.started_at),
        board.rules,
        header(board.frame_count) + &frame_rows(&board),
        board.score
    )
}

pub(crate) fn match_sheet(record: &MatchRecord, zone: Zone) -> String {
    let name = record.name.as_ref().map_or(String::new(), |name| format!("{name}, "));
    let mut sheet =
        format!("{name}{}, {} rules\n", zone.write(record.started_at), record.game_type.rules);
    for number in record.game_numbers().filter(|&game| record.counts(game)) {
        sheet += &format!("\nGame {number}\n{}", header(record.game_type.frame_count));
        for series in record.bowling_order() {
            let Some(scratch) = record.scratch(series, number) else { continue };
            let bowler = record.bowler(series.bowler);
            let game = &series.games[number];
            let name = match &bowler.team {
                Some(team) if record.format.is_shared() => team.to_string(),
                Some(team) => format!("{} ({team})", bowler.name),
                None => bowler.name.to_string(),
            };
            let remark = if bowler.is_vacant { Some("vacant") } else { remark(game) };
            let remark = remark.map_or(String::new(), |remark| format!("{remark}, "));
            let bumpers = if game.has_bumpers { "bumpers, " } else { "" };
            let pins = match record.handicap(series) {
                0 => scratch.to_string(),
                handicap => format!("{scratch} + {handicap} = {}", scratch + handicap),
            };
            sheet +=
                &format!("| {name}: {remark}{bumpers}{pins}\n{}", frame_rows(&game.scoreboard()));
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

fn header(frame_count: u8) -> String {
    let border = border(frame_count);
    format!("{border}{}{border}", row(frame_count, |number| number.to_string()))
}

fn frame_rows(board: &Scoreboard) -> String {
    let row_of = |draw: &dyn Fn(&Frame) -> String| {
        row(board.frame_count, |number| {
            board.frames().get(usize::from(number - 1)).map(draw).unwrap_or_default()
        })
    };
    let marks = row_of(&|frame| marks(frame, board.frame_count));
    [marks, row_of(&total), border(board.frame_count)].concat()
}

fn border(frame_count: u8) -> String {
    row(frame_count, |_| String::new()).replace(' ', "-").replace('|', "+")
}

fn row(frame_count: u8, cell: impl Fn(u8) -> String) -> String {
    let cells = (1..=frame_count)
        .map(|number| format!("|{:^1$}", cell(number), width(number, frame_count)));
    cells.chain(["|\n".into()]).collect()
}

fn width(frame: u8, frame_count: u8) -> usize {
    if frame == frame_count { 3 * BOX } else { 2 * BOX }
}

fn marks(frame: &Frame, frame_count: u8) -> String {
    let strike_in_second_box = frame.kind == FrameKind::Strike && frame.number < frame_count;
    let mut boxes = " ".repeat(if strike_in_second_box { BOX } else { 0 });
    if frame.free {
        boxes += &format!("{:^BOX$}", Mark::Strike);
    }
    for roll in frame.rolls() {
        let mut mark = String::new();
        roll.write(&mut mark);
        boxes += &format!("{mark:^BOX$}");
    }
    format!("{boxes:<0$}", width(frame.number, frame_count))
}

/// The running total, or a dot for each ball that the bonus waits for.
fn total(frame: &Frame) -> String {
    frame.total.map_or_else(|| ".".repeat(frame.bonus_pending.into()), |total| total.to_string())
}
