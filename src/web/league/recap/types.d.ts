// A team's recap as it is typed.

interface RecapLine {
  /** Null for a vacancy. */
  member: number | null;
  /** The game from which they have the seat, until the next line takes it. */
  from: number;
  /** The text in each game's box. Empty for a game that has balls, which stays the match's. */
  boxes: string[];
  /** Overrides, empty if there is none. */
  average: string;
  handicap: string;
}

/** A starter, and then their substitutes. */
type RecapSeat = RecapLine[];

interface Recap {
  seats: RecapSeat[];
  /** The override, empty if there is none. */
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
  /** After the week before. */
  members: MemberStanding[];
}

/** A refusal, and the line and game that it is about. */
interface RecapError {
  text: string;
  line?: RecapLine;
  index?: number;
}
