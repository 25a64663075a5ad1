//! The reasons why notation cannot be read. A readable but illegal ball is a `BallFault` instead.

use crate::error::quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum NotationFault {
    #[error("{} is not a mark", quoted(&.0.to_string()))]
    NotAMark(char),
    #[error("a split is written as (8), ⑧ or s8")]
    MisspeltSplit,
    #[error("10 may be a strike, or one pin and a miss. Write X or 1-")]
    UnclearTen,
    #[error("a hyphen here may join two counts or be a miss. Put spaces between the balls")]
    UnclearHyphen,
    #[error("these marks start a frame, but this one still lacks its second ball")]
    FrameUnfinished,
    #[error("nine is a strike under these rules, so no second ball follows")]
    BallAfterNoTapStrike,
    #[error("a ball comes after the frame's end")]
    PastFrameEnd,
    #[error("a ball comes after the game's end")]
    PastGameEnd,
}
