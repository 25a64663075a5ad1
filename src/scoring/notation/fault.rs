//! The reasons why notation cannot be read. A readable but illegal ball is a `BallFault` instead.

use crate::error::{Message, message, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NotationFault {
    NotAMark(char),
    MisspeltSplit,
    UnclearTen,
    UnclearHyphen,
    FrameUnfinished,
    BallAfterNoTapStrike { pins: u8 },
    BallInFreeFrame,
    PastFrameEnd,
    PastGameEnd,
}

impl From<NotationFault> for Message {
    fn from(fault: NotationFault) -> Self {
        use NotationFault::*;
        match fault {
            NotAMark(found) => {
                message!("not_a_mark", "{text} is not a mark", text = quoted(&found.to_string()))
            }
            MisspeltSplit => message!("misspelt_split", "a split is written as (8), ⑧ or s8"),
            UnclearTen => {
                message!("unclear_ten", "10 may be a strike, or one pin and a miss. Write X or 1-")
            }
            UnclearHyphen => message!(
                "unclear_hyphen",
                "a hyphen here may join two counts or be a miss. Put spaces between the balls"
            ),
            FrameUnfinished => message!(
                "frame_unfinished",
                "these marks start a frame, but this one still lacks its second ball"
            ),
            BallAfterNoTapStrike { pins } => {
                let word = match pins {
                    7 => "seven",
                    8 => "eight",
                    _ => "nine",
                };
                message!(
                    "ball_after_no_tap",
                    "{word} is a strike under these rules, so no second ball follows",
                    pins
                )
            }
            BallInFreeFrame => message!(
                "ball_in_free_frame",
                "this frame is a free strike under these rules, so write X for it"
            ),
            PastFrameEnd => message!("past_frame_end", "a ball comes after the frame's end"),
            PastGameEnd => message!("past_game_end", "a ball comes after the game's end"),
        }
    }
}
