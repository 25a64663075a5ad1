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
  /** True for the standings sheet, which prints with nothing around it. */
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
  board: Board | null;
  sides: PairingSide[];
}
