// Declares the types that a tournament's public pages share.

interface TournamentPageContext {
  tournament: Tournament;
  /** The event or bowler number in the address. It is 0 if the address has none. */
  number: number;
  get: GetResource;
  /** Puts choices that need nothing from the server into the address, and draws the page again. */
  choose: (changes: Record<string, string>) => void;
}

interface TournamentPageContent {
  title: string;
  /** It is called only when something has changed, since a large field takes a phone a while to draw. */
  draw: () => Child;
  isSheet?: boolean;
  /** The standings whose stream says when to read the page again. */
  standingsPath?: string;
}

/** Builds a page, or resolves to null if the tournament has no such event or bowler. */
type TournamentPage = (context: TournamentPageContext) => Promise<TournamentPageContent | null>;

/** An event's standings, with the choices that they were read for. */
interface EventResults {
  tournament: Tournament;
  event: TournamentEvent;
  standings: Api["EventStandings"];
  path: string;
  stage?: number;
  division?: string;
}

type Divider = import("../../parts/table.js").Divider;
/** A row of an event's standings, or a line across them. */
type StandingsLine = Api["EntryStanding"] | Divider;
type Medium = "screen" | "paper" | "monitor";

/** An entry as a score card or a lane card shows it. */
type CardEntry = TournamentEntry & {
  title: string;
  /** One for each bowler, or one for a Baker or Scotch side. */
  lines: CardLine[];
};

interface CardLine {
  name: string;
  /** True for a Baker or Scotch side, which has no average. */
  isShared: boolean;
  average: number | null;
  /** Null in a scratch event. */
  handicap: number | null;
  scores: (number | null)[];
}
