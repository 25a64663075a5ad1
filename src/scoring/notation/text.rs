//! Turns the characters of notation into balls, without looking at the game so far.

use super::fault::NotationFault;
use crate::scoring::{Ball, Mark, RACK};

/// Reading a group stops after this many balls. That is more than any game has, so a longer text
/// is still refused, and cannot use up memory.
const MAX_BALLS_IN_GROUP: usize = 32;

/// The runs of marks between spaces and other separators, such as `X`, `7/` or `8-1`.
pub(super) fn groups(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |character: char| character.is_whitespace() || ",;|_[]".contains(character);
    text.split(is_separator).filter(|group| !group.is_empty())
}

/// Reads a pin count from 0 to 10. `08` is not a count, but two marks.
fn number(text: &str) -> Option<u8> {
    match text.as_bytes() {
        b"10" => Some(RACK),
        [digit @ b'0'..=b'9'] => Some(digit - b'0'),
        _ => None,
    }
}

/// Splits a group at its hyphens, and reads each part as a pin count if it is one.
fn hyphenated_counts(group: &str) -> impl Iterator<Item = Option<u8>> {
    group.split(|character| Mark::read(character) == Some(Mark::Miss)).map(number)
}

/// Whether the group is a pin count, or several joined by hyphens.
pub(crate) fn is_counts(group: &str) -> bool {
    hyphenated_counts(group).all(|count| count.is_some())
}

/// Whether the group is two or more pin counts joined by hyphens, such as `8-1`.
pub(super) fn is_hyphenated(group: &str) -> bool {
    is_counts(group) && number(group).is_none()
}

/// Whether the text is made of marks alone, legal or not.
pub(crate) fn is_marks(text: &str) -> bool {
    groups(text).all(|group| balls(group, Ten::Pins).1.is_none())
}

/// The ball that the text stands for, if that is exactly one mark or count.
pub(crate) fn one_ball(text: &str) -> Option<Ball> {
    match balls(text.trim(), Ten::Pins) {
        (balls, None) if balls.len() == 1 => balls.first().copied(),
        _ => None,
    }
}

/// What a group `10` means, which only the rest of the game's text can tell.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ten {
    Pins,
    OneAndMiss,
    Unclear,
}

impl Ten {
    /// Someone who writes a strike as `X` does not also write it as `10`, and someone who writes
    /// no pins as `-` or `G` does not also write it as `0`.
    pub(crate) fn in_texts(texts: &[&str]) -> Self {
        let all = || texts.iter().flat_map(|text| groups(text));
        let written = |wanted: &[Mark]| {
            let marks = all().filter(|group| !is_counts(group)).flat_map(str::chars);
            marks.filter_map(Mark::read).any(|mark| wanted.contains(&mark))
        };
        let zero_count = || {
            all().any(|group| {
                is_counts(group) && hyphenated_counts(group).any(|count| count == Some(0))
            })
        };
        if all().all(is_counts) {
            Self::Pins
        } else if written(&[Mark::Strike]) {
            Self::OneAndMiss
        } else if written(&[Mark::Miss, Mark::Gutter])
            && !written(&[Mark::Pins(0)])
            && !zero_count()
        {
            Self::Pins
        } else {
            Self::Unclear
        }
    }
}

/// Reads a group's balls. At the first fault it stops, and returns that with the balls before it.
pub(super) fn balls(group: &str, ten: Ten) -> (Vec<Ball>, Option<NotationFault>) {
    if group == "10" && ten == Ten::Unclear {
        return (Vec::new(), Some(NotationFault::UnclearTen));
    }
    if is_counts(group) && (group, ten) != ("10", Ten::OneAndMiss) {
        return (
            hyphenated_counts(group).flatten().take(MAX_BALLS_IN_GROUP).map(Ball::pins).collect(),
            None,
        );
    }
    let (mut balls, mut rest) = (Vec::new(), group.chars());
    while let Some(first) = rest.next().filter(|_| balls.len() < MAX_BALLS_IN_GROUP) {
        match ball(first, &mut rest) {
            Ok(ball) => balls.push(ball),
            Err(fault) => return (balls, Some(fault)),
        }
    }
    (balls, None)
}

fn ball(first: char, rest: &mut impl Iterator<Item = char>) -> Result<Ball, NotationFault> {
    let mut digit = || rest.next().and_then(|character| character.to_digit(10));
    let split_count = match first {
        's' | 'S' => digit(),
        '(' => digit().filter(|_| rest.next() == Some(')')),
        '①'..='⑨' => Some(u32::from(first) - u32::from('①') + 1),
        _ => return Mark::read(first).map(Ball::mark).ok_or(NotationFault::NotAMark(first)),
    };
    let count = split_count.ok_or(NotationFault::MisspeltSplit)?;
    Ok(Ball::pins(count as u8).with_split())
}
