// Describes `rules-table.js`, which the server writes from its own state machine in `http/page/rules_table.rs`.

export interface Transition {
  mark: string;
  /** What the ball adds to an earlier strike or spare. A no-tap strike counts ten. */
  counts: number;
  /** What it adds to its own frame at once. A fill ball adds nothing, since it only pays the frame's bonus. */
  points: number;
  /** How many of the following balls are added to this frame. */
  bonus_balls: number;
  /** The index of the frame's next state, or null if the ball ends the frame. */
  next: number | null;
}

export interface FrameState {
  /** True for a rack's first ball. Ten pins also stand after a gutter ball. */
  is_fresh_rack: boolean;
  /** What each legal ball does, indexed by the number of pins that it knocks down. */
  balls: Transition[];
}

export interface RuleSet {
  /** The length of a game that is not a short one. */
  frame_count: number;
  /** The frames that are strikes with no ball thrown. Rules that have any allow no short games. */
  free_frames: number[];
  frame: FrameState[];
  last_frame: FrameState[];
}

/** The rule sets, by their names in the API. A frame starts in the first state of its list. */
export const RULES: Record<string, RuleSet>;
