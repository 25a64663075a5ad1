//! Says what a bowler needs in the words that a bowler would use, such as "a spare and 8".
//!
//! A phrase names the very next marks, and may end with a pin count. It is used only if even the
//! worst finish that fits it earns the points needed.

use serde::Serialize;
use utoipa::ToSchema;

use super::needs::Needs;
use crate::scoring::{BallOutcome, RACK, State, Step};

/// What the bowler must do with the next rack of pins.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Goal {
    /// Either a strike or a spare.
    Mark,
    Spare,
    Strike,
    /// Knock down at least this many pins with the next ball.
    Ball(u8),
    /// Knock down at least this many pins of the rack, with as many balls as the game allows.
    Rack(u8),
}

use Goal::{Mark, Spare, Strike};

/// The summary in parts, for an app that words it by itself.
#[derive(Debug, Serialize, ToSchema)]
pub(super) struct Phrase {
    /// The next marks, in order. Each is `strike`, `spare`, or `mark` for either.
    marks: Vec<&'static str>,
    /// After those, at least this many pins of the next rack, with as many balls as the game allows.
    #[schema(required)]
    rack_pins: Option<u8>,
    /// At least this many pins with the next ball. There are then no `marks`.
    #[schema(required)]
    ball_pins: Option<u8>,
    /// True if no other finish reaches the target. Only then does the bowler *need* it.
    pub is_only_way: bool,
}

impl Phrase {
    fn of(state: State, goals: &[Goal], points: u16) -> Self {
        let is_only_way = most_points_without(state, goals).is_none_or(|most| most < points);
        let mut phrase = Self { marks: Vec::new(), rack_pins: None, ball_pins: None, is_only_way };
        for goal in goals {
            match *goal {
                Mark => phrase.marks.push("mark"),
                Spare => phrase.marks.push("spare"),
                Strike => phrase.marks.push("strike"),
                Goal::Rack(count) => phrase.rack_pins = Some(count),
                Goal::Ball(count) => phrase.ball_pins = Some(count),
            }
        }
        phrase
    }
}

/// Some words, and the goals that they name.
type Wording = (String, Vec<Goal>);

/// The longest phrase is four strikes, which are worth at most 30 points each. So are the three free
/// strikes that a game may have. A greater need has no phrase, so the search can be skipped.
const MAX_POINTS: u16 = 120;
const MAX_FREE_POINTS: u16 = 90;

/// The phrases, with the easiest first. Each has its goals, its words when it stands alone, and its
/// words when a pin count follows. The last is `None` if no count may follow.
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

/// The easiest phrase that guarantees `points` more points, if there is one. `easiest` is the
/// easiest finish that earns them. A phrase with more marks than that would overstate the need.
pub(super) fn summary(state: State, points: u16, easiest: &Needs) -> Option<(String, Phrase)> {
    let free_points = if state.fewest_points_left() > 0 { MAX_FREE_POINTS } else { 0 };
    if points > MAX_POINTS + free_points {
        return None;
    }
    let (words, goals) =
        count_phrase(state, points).or_else(|| marks_phrase(state, points, easiest))?;
    Some((words, Phrase::of(state, &goals, points)))
}

/// A phrase that is only a pin count, such as "8 on this ball".
fn count_phrase(state: State, points: u16) -> Option<Wording> {
    let has_two_balls = state.fresh_rack && !state.step(0).next.is_over();
    for count in 1..state.standing {
        if has_two_balls && guarantees(state, &[Goal::Rack(count)], points) {
            return Some((format!("{count} in two balls"), vec![Goal::Rack(count)]));
        }
        if guarantees(state, &[Goal::Ball(count)], points) {
            return Some((format!("{count} on this ball"), vec![Goal::Ball(count)]));
        }
    }
    None
}

/// A phrase that names marks, and adds a pin count if the marks alone are not enough.
fn marks_phrase(state: State, points: u16, easiest: &Needs) -> Option<Wording> {
    let max_marks = usize::from(easiest.strikes + easiest.spares);
    let mut candidates = PHRASES.iter().filter(|(marks, ..)| {
        marks.len() <= max_marks && each_mark_can_be_either_kind(state, marks)
    });
    candidates.find_map(|&(marks, words_alone, words_before_count)| {
        if guarantees(state, marks, points) {
            return Some((words_alone.into(), marks.into()));
        }
        let with_count = |count| [marks, &[Goal::Rack(count)]].concat();
        let is_enough = |count| guarantees(state, &with_count(count), points);
        let words = words_before_count.filter(|_| is_enough(RACK - 1))?;
        (1..RACK)
            .find(|&count| is_enough(count))
            .map(|count| (format!("{words} and {count}"), with_count(count)))
    })
}

/// A bowler says "a mark" only of a rack at which both a strike and a spare are possible.
fn each_mark_can_be_either_kind(state: State, goals: &[Goal]) -> bool {
    if goals[0] == Mark && !state.fresh_rack {
        return false;
    }
    (0..goals.len()).filter(|&index| goals[index] == Mark).all(|index| {
        let mut with_spare = goals.to_vec();
        with_spare[index] = Spare;
        fewest_points(state, &with_spare).is_some()
    })
}

/// Whether the goals can be met, and every way of meeting them earns at least `points`.
fn guarantees(state: State, goals: &[Goal], points: u16) -> bool {
    fewest_points(state, goals).is_some_and(|fewest| fewest >= points)
}

/// The fewest points that a bowler can earn while meeting the goals in order, or `None` if they
/// cannot be met.
fn fewest_points(state: State, goals: &[Goal]) -> Option<u16> {
    if goals.is_empty() {
        return Some(state.fewest_points_left());
    }
    if state.is_over() {
        return None;
    }
    let points_with_ball = |pins: u8| {
        let Step { next, outcome, points, .. } = state.step(pins);
        Some(u16::from(points) + fewest_points(next, &goals_after(goals, pins, outcome)?)?)
    };
    (0..=state.standing).filter_map(points_with_ball).min()
}

/// The most points that a bowler can earn while failing the goals, or `None` if they cannot fail them.
fn most_points_without(state: State, goals: &[Goal]) -> Option<u16> {
    if goals.is_empty() {
        return None;
    }
    if state.is_over() {
        return Some(0);
    }
    let points_with_ball = |pins: u8| {
        let Step { next, outcome, points, .. } = state.step(pins);
        let later_points = match goals_after(goals, pins, outcome) {
            Some(goals) => most_points_without(next, &goals)?,
            None => next.most_points_left(),
        };
        Some(u16::from(points) + later_points)
    };
    (0..=state.standing).filter_map(points_with_ball).max()
}

/// The goals that are left after a ball, or `None` if that ball fails the first of them.
fn goals_after(goals: &[Goal], pins: u8, outcome: BallOutcome) -> Option<Vec<Goal>> {
    let (&goal, later_goals) = goals.split_first()?;
    let rest_of_goal = match (goal, outcome) {
        (Mark | Spare, BallOutcome::Leave) => Some(Spare),
        (Mark | Spare, BallOutcome::Spare) | (Mark | Strike, BallOutcome::Strike) => None,
        (Goal::Ball(count) | Goal::Rack(count), _) if pins >= count => None,
        (Goal::Rack(count), BallOutcome::Leave) => Some(Goal::Ball(count - pins)),
        _ => return None,
    };
    Some(rest_of_goal.into_iter().chain(later_goals.iter().copied()).collect())
}
