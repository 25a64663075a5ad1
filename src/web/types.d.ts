// Declares the parts of the API's replies that the page reads, and the page's own shared types.

interface Roll {
  pins: number;
  mark: string;
  split?: boolean;
  standing?: number[];
  /** The page sets this on a ball that the server has not yet accepted. */
  pending?: boolean;
}
interface NextBall {
  frame: number;
  ball: number;
  pins_standing: number;
}
/** The next ball to be bowled in a match, and whose it is. */
interface Turn extends NextBall {
  bowler_number: number;
  game_number: number;
  game_id: string;
}
interface LastBall {
  bowler_number: number;
  game_number: number;
  game_id: string;
  frame: number;
  ball: number;
}
interface Frame {
  number: number;
  kind: string;
  rolls: Roll[];
  bonus_pending: number;
  total: number | null;
}

type Tags = Record<string, string>;

interface Game {
  id: string;
  bowler: string | null;
  started_at: string;
  match_id: string | null;
  league_id: string | null;
  game_number: number | null;
  tags: Tags;
  seed: number | null;
  version: number;
  rules: string;
  status: "in_progress" | "complete" | "absent" | "skipped" | "abandoned";
  total_only: boolean;
  score: number;
  max_score: number;
  next: NextBall | null;
  notation: string;
  frames: Frame[];
}

interface Bowler {
  number: number;
  name: string;
  team: string | null;
  position: number;
  member_number: number | null;
  average: number | null;
  handicap: number | null;
  effective_average: number | null;
  effective_handicap: number;
  absent_games: number[];
  /** For each game, the blind score that was typed in, if any. */
  blinds: (number | null)[];
  skipped_games: number[];
  vacant: boolean;
  away: boolean;
  withdrawn: boolean;
  points: number;
  games: Game[];
  totals: (number | null)[];
}

/** One side's place in a match. A side is a team, or a bowler who competes alone. */
interface Standing {
  name: string;
  bowler_numbers: number[];
  rank: number;
  totals: (number | null)[];
  total: number;
  points: number;
  winner: boolean;
  games_won: number[];
  games_forfeited: number[];
  up: Turn | null;
  last_ball: LastBall | null;
  /** The next four fields are present only in a league match. */
  team_number?: number;
  points_lost?: number;
  points_unearned?: number;
  points_override?: number | null;
}

interface MatchSettings {
  handicap_formula: { basis: number; percent: number; max: number | null } | null;
  point_values: { game: number; series: number; bowler_game: number; bowler_series: number };
  blind_deduction: number;
  vacancy_score: number;
  legal_lineup: number;
}

/** What a score sheet shows: a match, or a standalone game that `asBoard` has converted to the same shape. */
interface Board extends MatchSettings {
  id: string;
  rules: string;
  status: Game["status"];
  league_id: string | null;
  week: number | null;
  ended: boolean;
  bowling_order: number[];
  last_ball: LastBall | null;
  name: string | null;
  tags: Tags;
  started_at: string;
  version: number;
  game_count: number;
  up: Turn | null;
  bowlers: Bowler[];
  standings: Standing[];
}

interface Lane {
  id: string;
  name: string;
  version: number;
  match_id: string | null;
  team: string | null;
  cross_lane: boolean;
  debounce_seconds: number;
  up: (Turn & { bowler: string }) | null;
  /** The list of lanes omits this field. */
  match?: (Board & { status: string }) | null;
}

interface Chances {
  win: number;
  tie: number;
}
interface SideOdds {
  bowler_numbers: number[];
  game: Chances;
  series: Chances;
}
interface Target {
  status: "clinched" | "possible" | "out_of_reach";
  summary: string | null;
  probability: number;
  needs: { strikes: number; spares: number; rolls: number[] } | null;
}
interface Rate {
  made: number;
  chances: number;
}
interface LineNote {
  line: number;
  detail: string;
}

interface Problem {
  code: string;
  detail: string;
  reason?: string;
  values?: Record<string, string | number>;
  field?: string;
  errors?: LineNote[];
}

interface Stats {
  games: number;
  games_with_balls: number;
  average: number;
  high_game: number;
  high_series: number | null;
  tag_keys: string[];
  clean_games: number;
  first_ball_average: number | null;
  strikes: Rate;
  spares: Rate;
  single_pin_spares: Rate;
  splits: Rate;
  leaves: (Rate & { standing: number[] })[];
}

/** A ball as the user enters it: either a mark or the pins left standing. */
interface Ball {
  mark?: string;
  split?: boolean;
  standing?: number[];
}
/** The pins that the next ball is bowled at. */
interface Rack {
  standing: number;
  /** The first ball at this rack, if the next ball is the second. */
  firstBall?: Roll;
}
/** Identifies one ball by its bowler, game, frame and number in the frame. */
type BallPlace = LastBall;
type ExpectedPlace = Pick<BallPlace, "game_id" | "frame" | "ball">;

/** A control for entering balls: the keypad or the pin deck. */
interface BallInput {
  element: HTMLElement;
  reset: () => void;
}

/** A new game that is known only by its score. */
type TotalOnlyGame = Pick<Game, "started_at" | "rules" | "tags" | "score" | "game_number"> & { bowler: string };

/**
 * A ball, an undo or a total that is ready to be queued. Writes queued by an earlier release have no `expect` or
 * `whose`.
 */
interface NewWrite {
  /** The queue that it belongs to: the path of its match or game, or `bowler:NAME` for a total. */
  board: string;
  path: string;
  body: Ball & Partial<TotalOnlyGame> & { expect?: ExpectedPlace; team?: string; bowler_number?: number };
  /** The text that the user sees for it, such as "X" or "undo 7". */
  label: string;
  /** Its place in words, such as "Ana, frame 3, ball 1". */
  whose?: string;
  /** The idempotency key of the queued ball that this undo takes back. */
  undoes?: string;
}
/** A write in the outbox. It is kept in localStorage in this shape, so renaming a field would strand queued balls. */
interface PendingWrite extends NewWrite {
  /** The idempotency key. */
  key: string;
  order: number;
  /** True once sending has been attempted. The server may then have it, so only an undo can take it back. */
  wasTried?: boolean;
  /** The error message, if the server has rejected it. */
  refusal?: string;
}

/** Anything that `h` and `draw` accept as content. Null, undefined and false draw nothing. */
type Child = Node | string | number | null | undefined | false | Child[];

/** What the server writes into `index.html` about the page's files. */
interface PageIndex {
  /** The path that every file's address starts with. It includes the page's version. */
  base: string;
  /** What each script imports, relative to itself. */
  imports: Record<string, string[]>;
  /** For each language, the few messages that are needed before its catalogue has loaded. */
  languages: Record<string, Record<string, string>>;
}

interface Window {
  /** What `boot.js` lends to the modules. It is missing in a browser that is too old. */
  boot: {
    index: PageIndex;
    preloaded: Record<string, boolean>;
    withImports: (script: string) => string[];
    preload: (script: string) => void;
    reloadWhenServerAnswers: (signal?: AbortSignal) => void;
    waitForServer: () => void;
  };
  trustedTypes?: { createPolicy: (name: string, rules: object) => { createScriptURL: (address: string) => string } };
}

/** The server defines these two for `service-worker.js`. */
declare const VERSION: string;
declare const FILES: string[];
