//! The score sheet, drawn in plain text.

use crate::{
    games::GameRecord,
    matches::MatchRecord,
    scoring::{FRAMES, Frame, FrameKind, Scoreboard, Status},
    values::Zone,
};

/// Wide enough for a split, `(8)`.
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
        header() + &bowled(&board),
        board.score
    )
}

pub(crate) fn match_sheet(record: &MatchRecord, zone: Zone) -> String {
    let name = record.name.as_ref().map_or(String::new(), |name| format!("{name}, "));
    let mut sheet = format!("{name}{}, {} rules\n", zone.write(record.started_at), record.rules);
    for index in (0..record.game_count()).filter(|&index| record.counts(index)) {
        sheet += &format!("\nGame {}\n{}", index + 1, header());
        for bowler in record.bowling_order().into_iter().map(|number| &record.bowlers[number - 1]) {
            let Some(scratch) = record.scratch(bowler, index) else { continue };
            let game = &bowler.games[index];
            let team = bowler.team.as_ref().map_or(String::new(), |team| format!(" ({team})"));
            let remark = if bowler.is_vacant { Some("vacant") } else { remark(game) };
            let remark = remark.map_or(String::new(), |remark| format!("{remark}, "));
            let pins = match record.handicap(bowler) {
                0 => scratch.to_string(),
                handicap => format!("{scratch} + {handicap} = {}", scratch + handicap),
            };
            sheet +=
                &format!("| {}{team}: {remark}{pins}\n{}", bowler.name, bowled(&game.scoreboard()));
        }
    }
    sheet += "\nRank  Points  Total  Side\n";
    let sides = record.standings().sides;
    for side in &sides {
        let game = |(number, total): (usize, &Option<u32>)| {
            let forfeit = if side.games_forfeited.contains(&number) { " forfeited" } else { "" };
            total.map(|total| format!("{total}{forfeit}"))
        };
        let games: Vec<_> = (1..).zip(&side.pins.totals).filter_map(game).collect();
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
            record.bowlers[up.bowler_number - 1].name,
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

/// Why a finished game's frames do not tell its whole story.
fn remark(record: &GameRecord) -> Option<&'static str> {
    match record.status() {
        Status::InProgress => None,
        Status::Complete => record.play.balls().is_none().then_some("total only"),
        other => Some(other.into()),
    }
}

fn header() -> String {
    [rule(), row(|number| number.to_string()), rule()].concat()
}

fn bowled(board: &Scoreboard) -> String {
    let cell = |draw: fn(&Frame) -> String| {
        move |number: u8| board.frames().get(usize::from(number - 1)).map(draw).unwrap_or_default()
    };
    [row(cell(marks)), row(cell(total)), rule()].concat()
}

fn rule() -> String {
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
