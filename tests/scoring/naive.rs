//! A second scorer, written the textbook way and sharing nothing with the first.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    /// What the API calls them.
    pub name: &'static str,
    pub frame_count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Next {
    pub frame: usize,
    pub ball: usize,
    pub standing: u8,
}

impl Rules {
    /// Each set of rules at each length that it allows. Half of the entries have ten frames.
    pub fn all() -> Vec<Self> {
        let names = [
            "standard",
            "current_frame",
            "nine_pin_no_tap",
            "eight_pin_no_tap",
            "seven_pin_no_tap",
            "three_six_nine",
        ];
        let lengths = |name| {
            (1..=18).map(move |count| {
                let is_short = count < 10 && name != "three_six_nine";
                Self { name, frame_count: if is_short { count } else { 10 } }
            })
        };
        names.into_iter().flat_map(lengths).collect()
    }

    fn is_strike(self, first_ball: u8) -> bool {
        first_ball
            >= match self.name {
                "nine_pin_no_tap" => 9,
                "eight_pin_no_tap" => 8,
                "seven_pin_no_tap" => 7,
                _ => 10,
            }
    }

    pub fn is_free(self, frame: usize) -> bool {
        self.name == "three_six_nine" && frame.is_multiple_of(3)
    }

    /// The pins standing after these balls of a frame, or `None` when the frame is over.
    pub fn standing(self, frame: usize, balls: &[u8]) -> Option<u8> {
        let has_fill_balls = frame == self.frame_count && self.name != "current_frame";
        match *balls {
            _ if self.is_free(frame) => None,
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

    /// The balls of each frame that has begun. A free strike has none.
    pub fn frames(self, pins: &[u8]) -> Vec<Vec<u8>> {
        let mut frames: Vec<Vec<u8>> = Vec::new();
        for &ball in pins {
            let number = frames.len();
            match frames.last_mut() {
                Some(frame) if self.standing(number, frame).is_some() => frame.push(ball),
                _ => frames.push(vec![ball]),
            }
            let number = frames.len();
            if self.is_free(number + 1) && self.standing(number, &frames[number - 1]).is_none() {
                frames.push(Vec::new());
            }
        }
        frames
    }

    /// The ball to come, or `None` when the game is over.
    pub fn next(self, pins: &[u8]) -> Option<Next> {
        let frames = self.frames(pins);
        (1..=self.frame_count).find_map(|frame| {
            let balls = frames.get(frame - 1).map_or(&[][..], Vec::as_slice);
            Some(Next { frame, ball: balls.len() + 1, standing: self.standing(frame, balls)? })
        })
    }

    /// What each ball is worth: its pins, or ten for any strike. A free strike stands in as a ball.
    fn counts(self, pins: &[u8]) -> Vec<u16> {
        let mut full_rack = true;
        let count = |ball: u8| {
            let strike = full_rack && self.is_strike(ball);
            full_rack = strike || !full_rack;
            if strike { 10 } else { u16::from(ball) }
        };
        let or_strike = |balls: Vec<u8>| if balls.is_empty() { vec![10] } else { balls };
        self.frames(pins).into_iter().flat_map(or_strike).map(count).collect()
    }

    /// The running total after each frame, with missing balls taken as misses.
    pub fn totals(self, pins: &[u8]) -> Vec<u16> {
        let counts = self.counts(pins);
        let at = |index: usize| counts.get(index).copied().unwrap_or(0);
        let (mut ball, mut total, mut totals) = (0, 0, Vec::new());
        for _ in 0..self.frame_count {
            let (first, second, third) = (at(ball), at(ball + 1), at(ball + 2));
            total += match self.name {
                "current_frame" if first == 10 => 30,
                "current_frame" if first + second == 10 => 10 + first,
                _ if first == 10 || first + second == 10 => first + second + third,
                _ => first + second,
            };
            ball += if first == 10 { 1 } else { 2 };
            totals.push(total);
        }
        totals
    }

    pub fn score(self, pins: &[u8]) -> u16 {
        self.totals(pins)[self.frame_count - 1]
    }
}
