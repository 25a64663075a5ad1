//! A second scorer, written the textbook way and sharing nothing with the first.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rules {
    Standard,
    CurrentFrame,
    NoTap,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Next {
    pub frame: usize,
    pub ball: usize,
    pub standing: u8,
}

impl Rules {
    pub const ALL: &[Self] = &[Self::Standard, Self::CurrentFrame, Self::NoTap];

    /// What the API calls them.
    pub fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::CurrentFrame => "current_frame",
            Self::NoTap => "nine_pin_no_tap",
        }
    }

    fn is_strike(self, first_ball: u8) -> bool {
        first_ball == 10 || (self == Self::NoTap && first_ball == 9)
    }

    /// The pins standing after these balls of a frame, or `None` when the frame is over.
    pub fn standing(self, frame: usize, balls: &[u8]) -> Option<u8> {
        let has_fill_balls = frame == 10 && self != Self::CurrentFrame;
        match *balls {
            [] => Some(10),
            [first] if !self.is_strike(first) => Some(10 - first),
            _ if !has_fill_balls => None,
            [_] => Some(10),
            [first, second] if self.is_strike(first) && self.is_strike(second) => Some(10),
            [first, second] if self.is_strike(first) => Some(10 - second),
            [first, second] if first + second == 10 => Some(10),
            _ => None,
        }
    }

    /// The balls of each frame that has begun.
    pub fn frames(self, pins: &[u8]) -> Vec<Vec<u8>> {
        let mut frames: Vec<Vec<u8>> = Vec::new();
        for &ball in pins {
            let number = frames.len();
            match frames.last_mut() {
                Some(frame) if self.standing(number, frame).is_some() => frame.push(ball),
                _ => frames.push(vec![ball]),
            }
        }
        frames
    }

    /// The ball to come, or `None` when the game is over.
    pub fn next(self, pins: &[u8]) -> Option<Next> {
        let frames = self.frames(pins);
        (1..=10).find_map(|frame| {
            let balls = frames.get(frame - 1).map_or(&[][..], Vec::as_slice);
            Some(Next { frame, ball: balls.len() + 1, standing: self.standing(frame, balls)? })
        })
    }

    /// What each ball is worth: its pins, or ten for any strike.
    fn counts(self, pins: &[u8]) -> Vec<u16> {
        let mut full_rack = true;
        let count = |&ball: &u8| {
            let strike = full_rack && self.is_strike(ball);
            full_rack = strike || !full_rack;
            if strike { 10 } else { u16::from(ball) }
        };
        pins.iter().map(count).collect()
    }

    /// The running total after each frame, with missing balls taken as misses.
    pub fn totals(self, pins: &[u8]) -> Vec<u16> {
        let counts = self.counts(pins);
        let at = |index: usize| counts.get(index).copied().unwrap_or(0);
        let (mut ball, mut total, mut totals) = (0, 0, Vec::new());
        for _ in 0..10 {
            let (first, second, third) = (at(ball), at(ball + 1), at(ball + 2));
            total += match self {
                Self::CurrentFrame if first == 10 => 30,
                Self::CurrentFrame if first + second == 10 => 10 + first,
                _ if first == 10 || first + second == 10 => first + second + third,
                _ => first + second,
            };
            ball += if first == 10 { 1 } else { 2 };
            totals.push(total);
        }
        totals
    }
}
