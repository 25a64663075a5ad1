// Defines a recap as it is typed. A recap is one team's lineup and scores for a league night. Drafts are kept in
// localStorage in this shape, so renaming a field would lose them.

interface RecapLine {
  /** The member's number, or null for a vacancy. */
  member: number | null;
  /** The first game in which this bowler has the seat. They keep it until the next line's `from`. */
  from: number;
  /** The text in each game's box. It is empty for a game scored ball by ball, which the recap leaves alone. */
  boxes: string[];
  /** Overrides for the average and handicap. Each is empty if the league's own value applies. */
  average: string;
  handicap: string;
}

/** One position in the lineup: its starter, followed by any substitutes. */
type RecapSeat = RecapLine[];

interface Recap {
  seats: RecapSeat[];
  /** The points set by hand, or empty to use the points as bowled. */
  points: string;
}

interface RecapDraft {
  typed: Recap;
  /** What the server had when the typing began, or the suggested lineup if it had nothing. */
  base: Recap;
  wasEntered: boolean;
}

/** One team's night, as the server has it. */
interface TeamNight {
  league: League;
  week: number;
  team: number;
  match: Board | null;
  /** The members' standings after the previous week, which give tonight's averages and handicaps. */
  members: MemberStanding[];
}

/** An error message, with the line and the game index that it refers to. */
interface RecapError {
  text: string;
  line?: RecapLine;
  index?: number;
}
