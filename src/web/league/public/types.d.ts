type GetResource = import("./reader.js").GetResource;

/** What a public page of a league is drawn from. */
interface LeaguePageContext {
  league: League;
  /** The latest ones. */
  standings: LeagueStandings;
  /** The week, team or member that the address names. */
  number: number | undefined;
  get: GetResource;
}

/** Null if the league has no such week, team or member. */
type LeaguePage = (context: LeaguePageContext) => Promise<{ title: string; content: Child } | null>;

interface LeagueColumn<Row> {
  label: string;
  /** For where the label does not fit. */
  short?: string;
  cell: (row: Row) => Child;
  /** A `name` heads its row and takes the spare width. A phone leaves a `minor` column out. */
  kind?: "name" | "minor" | "games";
}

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
