//! What a bowler needs, as a bowler would say it.
//!
//! A phrase names the very next marks, and then perhaps a count. It is only given if the worst
//! finish that fits it still makes the points.

use super::needs::Needs;
use crate::scoring::{Outcome, RACK, State, Step};

/// What the next rack must come to.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Goal {
    Mark,
    Spare,
    Strike,
    /// At least that many with the next ball.
    Ball(u8),
    /// At least that many from the rack, with however many balls the game gives it.
    Rack(u8),
}

use Goal::{Mark, Spare, Strike};

/// No phrase promises more than four strikes do, at 30 each. Early in a game this spares the search.
const MAX_POINTS: u16 = 120;

/// The easiest first. Only those with words before a count may be followed by one.
const PHRASES: [(&[Goal], &str, Option<&str>); 17] = [
    (&[Mark], "a mark", None),
    (&[Spare], "a spare", Some("a spare")),
    (&[Strike], "a strike", Some("a strike")),
    (&[Mark, Mark], "two marks", None),
    (&[Spare, Mark], "a spare and a mark", None),
    (&[Spare, Spare], "two spares", Some("two spares")),
    (&[Spare, Strike], "a spare and a strike", Some("a spare, a strike")),
    (&[Strike, Mark], "a strike and a mark", None),
    (&[Strike, Spare], "a strike and a spare", Some("a strike, a spare")),
    (&[Strike, Strike], "a double", Some("a double")),
    (&[Spare, Strike, Spare], "a spare, a strike and a spare", None),
    (&[Spare, Strike, Strike], "a spare and a double", Some("a spare, a double")),
    (&[Strike, Spare, Strike], "a strike, a spare and a strike", None),
    (&[Strike, Strike, Spare], "a double and a spare", None),
    (&[Strike; 3], "three strikes", Some("three strikes")),
    (&[Spare, Strike, Strike, Strike], "a spare and three strikes", None),
    (&[Strike; 4], "four strikes", None),
];

/// `least` is the least finish that makes the points. A phrase with more marks than that would overstate the need.
pub(super) fn summary(state: State, points: u16, least: &Needs) -> Option<String> {
    if points > MAX_POINTS {
        return None;
    }
    let is_enough = |goals: &[Goal]| worst(state, goals).is_some_and(|worst| worst >= points);
    let has_two_balls = state.fresh_rack && !state.step(0).next.is_over();
    let count_alone = (1..state.standing).find_map(|count| {
        let in_two = (has_two_balls && is_enough(&[Goal::Rack(count)]))
            .then(|| format!("{count} in two balls"));
        in_two.or_else(|| is_enough(&[Goal::Ball(count)]).then(|| format!("{count} on this ball")))
    });
    // "A mark" is for a rack at which either kind would do.
    let either_would_do = |marks: &[Goal]| {
        (0..marks.len())
            .filter(|&at| marks[at] == Mark)
            .all(|at| worst(state, &[&marks[..at], &[Spare], &marks[at + 1..]].concat()).is_some())
            && (state.fresh_rack || marks[0] != Mark)
    };
    let fitting = PHRASES.iter().filter(|(marks, ..)| {
        marks.len() <= usize::from(least.strikes + least.spares) && either_would_do(marks)
    });
    count_alone.or_else(|| {
        fitting.into_iter().find_map(|&(marks, alone, before_count)| {
            if is_enough(marks) {
                return Some(alone.into());
            }
            let with_count = |count| is_enough(&[marks, &[Goal::Rack(count)]].concat());
            let words = before_count.filter(|_| with_count(RACK - 1))?;
            (1..RACK).find(|&count| with_count(count)).map(|count| format!("{words} and {count}"))
        })
    })
}

/// The fewest points of any finish that meets the goals in turn, if one can.
fn worst(state: State, goals: &[Goal]) -> Option<u16> {
    let Some((&goal, later)) = goals.split_first() else { return Some(0) };
    if state.is_over() {
        return None;
    }
    let after = |pins: u8| {
        let Step { next, outcome, points, .. } = state.step(pins);
        let rest = match (goal, outcome) {
            (Mark | Spare, Outcome::Leave) => worst(next, &[&[Spare], later].concat()),
            (Mark | Spare, Outcome::Spare) | (Mark | Strike, Outcome::Strike) => worst(next, later),
            (Goal::Ball(count) | Goal::Rack(count), _) if pins >= count => worst(next, later),
            (Goal::Rack(count), Outcome::Leave) => {
                worst(next, &[&[Goal::Ball(count - pins)], later].concat())
            }
            _ => None,
        };
        Some(u16::from(points) + rest?)
    };
    (0..=state.standing).filter_map(after).min()
}
