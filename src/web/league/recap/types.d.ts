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
  /** The date on which this member bowled, or empty if they bowled with their team. */
  bowledOn: string;
}

/** One position in the lineup, with a line for each run of games. A starter who comes back has a second line. */
type RecapSeat = RecapLine[];

interface Recap {
  seats: RecapSeat[];
  /** Members who take no seat, and bowl only for their average. */
  extras: RecapLine[];
  /** The date on which the team bowled, or empty for the date on the schedule. */
  bowledOn: string;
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
  /** The pre-bowls that are held for this week, for any team. */
  preBowls: Api["PreBowl"][];
  /** The week's rosters, averages, handicaps and blinds for the date on the schedule. */
  lineups: Api["WeekLineups"];
  /** The same for each other date that the recap has. */
  lineupsByDate: Map<string, Api["WeekLineups"]>;
}

/** A line, with everything that it is part of. An extra bowler's `seat` has only their own line. */
interface LineContext {
  night: TeamNight;
  recap: Recap;
  seat: RecapSeat;
  line: RecapLine;
}

/** An error message, with the line and the game index that it refers to. */
interface RecapError {
  text: string;
  line?: RecapLine;
  index?: number;
}
