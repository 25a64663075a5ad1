// Declares the types that a league's public pages share.

type GetResource = import("./reader.js").GetResource;

/** The data that each public league page receives. */
interface LeaguePageContext {
  league: League;
  /** The latest standings, whichever week the page shows. */
  standings: LeagueStandings;
  /** The week, team or member number in the URL. */
  number: number | undefined;
  get: GetResource;
}

interface LeaguePageContent {
  title: string;
  content: Child;
  /** True for a page with a `.league-sheet`, which prints with nothing around it. */
  isSheet?: boolean;
}

/** Builds a page, or resolves to null if the league has no such week, team or member. */
type LeaguePage = (context: LeaguePageContext) => Promise<LeaguePageContent | null>;

/** One team's line in a pairing. */
interface PairingSide {
  team_number: number;
  totals: (number | null)[];
  points: number | null;
  games_won?: number[];
  games_forfeited?: number[];
}

interface ScoredPairing {
  lanes: number[];
  postponed_to?: string;
  board: Board | null;
  sides: PairingSide[];
}

/** A night of the season. It has no week if it is a date off. */
interface ScheduleEntry {
  date: string;
  week?: LeagueWeek;
}

/** A line of a blank recap. Only a pre-bowl has `scores` and `bowled_on`, and a vacancy has no member. */
interface BlankLine {
  position: number;
  member_number: number | null;
  average: number | null;
  handicap: number | null;
  blind?: number;
  blind_handicap?: number;
  scores?: (number | null)[];
  bowled_on?: string | null;
}

interface BlankTeam {
  teamNumber: number;
  lines: BlankLine[];
  /** The team's members who are not in its lineup. */
  reserves: Api["MemberFigures"][];
  hasUnreadPreBowls: boolean;
}

/** A column of a table of members, with the name that it has in the address and the value that it sorts by. */
type MemberColumn = import("../../parts/table.js").Column<MemberStanding> & {
  key: string;
  value: (member: MemberStanding) => string | number | null;
};
