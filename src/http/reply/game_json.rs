//! Writes a game's JSON straight into a buffer.
//!
//! This is the reply to every read and ball of a game, and most of it is field names. Serde checks each of
//! those for characters to escape, whereas this copies them as they are. Users' text still goes through serde, and a
//! test holds the whole reply equal to what serde makes of a [`GameView`].

use serde::Serialize;
use serde_json::Result;
use uuid::Uuid;

use super::{GAME_BYTES, views::GameView};
use crate::scoring::{Frame, FrameKind, MarkedRoll, Next, Scoreboard};

pub(super) fn game_json(game: &GameView) -> Result<Vec<u8>> {
    let mut json = Json(Vec::with_capacity(GAME_BYTES));
    json.word(r#"{"id":"#, game.id.hyphenated().encode_lower(&mut Uuid::encode_buffer()));
    json.field(r#","bowler":"#, &game.bowler)?;
    json.text_if(game.guest, r#","guest":true"#);
    json.text_if(game.bumpers, r#","bumpers":true"#);
    json.word(r#","started_at":"#, &game.started_at.to_rfc3339());
    json.field_if_some(r#","plain_date":"#, game.plain_date)?;
    json.field(r#","match_id":"#, &game.match_id)?;
    json.field(r#","league_id":"#, &game.league_id)?;
    json.field_if_some(r#","tournament_id":"#, game.tournament_id)?;
    json.field(r#","game_number":"#, &game.game_number)?;
    json.field(r#","tags":"#, &game.tags)?;
    json.field(r#","seed":"#, &game.seed)?;
    json.field(r#","version":"#, &game.version)?;
    json.field(r#","total_only":"#, &game.total_only)?;
    if !game.thrown_by.is_empty() {
        json.field(r#","thrown_by":"#, &game.thrown_by)?;
    }
    json.scoreboard_fields(&game.board)?;
    json.text("}");
    Ok(json.0)
}

struct Json(Vec<u8>);

impl Json {
    fn scoreboard_fields(&mut self, board: &Scoreboard) -> Result<()> {
        self.field(r#","rules":"#, &board.rules)?;
        self.number(r#","frame_count":"#, board.frame_count);
        self.word(r#","status":"#, board.status.into());
        self.number(r#","score":"#, board.score);
        self.number(r#","max_score":"#, board.max_score);
        self.next(board.next);
        self.word(r#","notation":"#, &board.notation);
        self.list(r#","frames":"#, board.frames(), Self::frame)
    }

    fn next(&mut self, next: Option<Next>) {
        let Some(next) = next else { return self.text(r#","next":null"#) };
        self.number(r#","next":{"frame":"#, next.frame);
        self.number(r#","ball":"#, next.ball);
        self.number(r#","pins_standing":"#, next.pins_standing);
        self.text("}");
    }

    fn frame(&mut self, frame: &Frame) -> Result<()> {
        self.number(r#"{"number":"#, frame.number);
        match frame.kind {
            FrameKind::Strike => self.text(r#","kind":"strike""#),
            FrameKind::Spare => self.text(r#","kind":"spare""#),
            FrameKind::Open => self.text(r#","kind":"open""#),
            FrameKind::InProgress => self.text(r#","kind":"in_progress""#),
        }
        self.text_if(frame.free, r#","free":true"#);
        self.list(r#","rolls":"#, frame.rolls(), Self::roll)?;
        self.number(r#","pins":"#, frame.pins);
        self.number(r#","bonus":"#, frame.bonus);
        self.number(r#","bonus_pending":"#, frame.bonus_pending);
        self.number_or_null(r#","score":"#, frame.score);
        self.number_or_null(r#","total":"#, frame.total);
        self.text("}");
        Ok(())
    }

    fn roll(&mut self, roll: &MarkedRoll) -> Result<()> {
        self.number(r#"{"pins":"#, roll.pins);
        self.text(r#","mark":"#);
        // Every mark is one ASCII character that needs no escape.
        self.0.extend_from_slice(&[b'"', roll.mark.symbol() as u8, b'"']);
        self.text_if(roll.foul, r#","foul":true"#);
        self.text_if(roll.split, r#","split":true"#);
        self.field_if_some(r#","standing":"#, roll.standing)?;
        self.text("}");
        Ok(())
    }

    /// No number in a scoreboard has more than three digits.
    #[inline(always)]
    fn number(&mut self, before: &'static str, number: impl Into<u16>) {
        let number = number.into();
        self.text(before);
        let digit = |place: u16| b'0' + (number / place % 10) as u8;
        match number {
            0..10 => self.0.push(digit(1)),
            10..100 => self.0.extend_from_slice(&[digit(10), digit(1)]),
            100.. => self.0.extend_from_slice(&[digit(100), digit(10), digit(1)]),
        }
    }

    /// Writes a string that has no character to escape, so it must never be a user's text.
    #[inline(always)]
    fn word(&mut self, before: &'static str, word: &str) {
        self.text(before);
        self.text("\"");
        self.0.extend_from_slice(word.as_bytes());
        self.text("\"");
    }

    #[inline(always)]
    fn number_or_null(&mut self, before: &'static str, number: Option<u16>) {
        match number {
            Some(number) => self.number(before, number),
            None => [before, "null"].into_iter().for_each(|text| self.text(text)),
        }
    }

    fn list<T>(
        &mut self,
        before: &'static str,
        items: &[T],
        write: impl Fn(&mut Self, &T) -> Result<()>,
    ) -> Result<()> {
        self.text(before);
        self.text("[");
        for (index, item) in items.iter().enumerate() {
            self.text_if(index > 0, ",");
            write(self, item)?;
        }
        self.text("]");
        Ok(())
    }

    /// Inlining this lets the compiler copy `before` with a few instructions, since it knows the length.
    #[inline(always)]
    fn field(&mut self, before: &'static str, value: &impl Serialize) -> Result<()> {
        self.text(before);
        serde_json::to_writer(&mut self.0, value)
    }

    fn field_if_some(&mut self, before: &'static str, value: Option<impl Serialize>) -> Result<()> {
        value.map_or(Ok(()), |value| self.field(before, &value))
    }

    #[inline(always)]
    fn text(&mut self, text: &'static str) {
        self.0.extend_from_slice(text.as_bytes());
    }

    fn text_if(&mut self, condition: bool, text: &'static str) {
        if condition {
            self.text(text);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU32;

    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
    use serde_json::json;

    use super::*;
    use crate::{
        scoring::{Ball, Game, Mark, Rules},
        values::{BowlerNumber, Time},
    };

    fn random_board(random: &mut Xoshiro256PlusPlus) -> Scoreboard {
        let rules = *Rules::ALL.choose(random).unwrap();
        let short = Game::with_frame_count(rules, random.random_range(1..=10));
        let mut game = short.ok().filter(|_| random.random()).unwrap_or(Game::new(rules));
        for _ in 0..random.random_range(0..50) {
            let standing = Vec::from_iter((1..=10).filter(|_| random.random_bool(0.2)));
            let ball = match random.random_range(0..8) {
                0 => Ball::mark(Mark::Foul),
                1 => Ball::pins(8).with_split(),
                2 => Ball::standing(&standing).unwrap(),
                _ => Ball::pins(random.random_range(0..=10)),
            };
            // A ball that does not fit the standing pins is refused, and another is tried.
            let _ = game.roll(ball);
        }
        game.scoreboard()
    }

    /// This names every field, so that a new one does not compile until it is tested here.
    fn random_game(random: &mut Xoshiro256PlusPlus) -> GameView {
        let id = Uuid::from_u128(random.random());
        let text = *["Ana", "\"Bo\" \\ </b>", "김 🎳"].choose(random).unwrap();
        let tags = if random.random() { json!({"ball": text}) } else { json!({}) };
        GameView {
            id,
            bowler: random.random::<bool>().then(|| text.parse().unwrap()),
            guest: random.random(),
            bumpers: random.random(),
            started_at: Time::from_millis(random.random_range(0..4_000_000_000_000)).unwrap(),
            plain_date: random.random::<bool>().then(|| "2026-03-01".parse().unwrap()),
            match_id: random.random::<bool>().then_some(id),
            league_id: random.random::<bool>().then_some(id),
            tournament_id: random.random::<bool>().then_some(id),
            game_number: NonZeroU32::new(random.random_range(0..4)),
            tags: serde_json::from_value(tags).unwrap(),
            seed: random.random::<bool>().then(|| random.random()),
            version: random.random(),
            total_only: random.random(),
            thrown_by: BowlerNumber::up_to(random.random_range(0..3)).collect(),
            board: random_board(random),
        }
    }

    #[test]
    fn it_writes_exactly_what_serde_does() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut unseen = vec!["\"foul\"", "\"split\"", "\"standing\"", "\"free\"", "\"frames\":[]"];
        for _ in 0..2000 {
            let game = random_game(&mut random);
            let written = String::from_utf8(game_json(&game).unwrap()).unwrap();
            assert_eq!(written, serde_json::to_string(&game).unwrap());
            unseen.retain(|part| !written.contains(part));
        }
        assert!(unseen.is_empty(), "no game had {unseen:?}");
    }
}
