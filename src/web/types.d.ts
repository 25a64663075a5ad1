// The parts of the API's replies that the page reads.

interface Roll {
  pins: number;
  mark: string;
  split?: boolean;
  standing?: number[];
  /** Set by the page, on a ball that the server has yet to accept. */
  pending?: boolean;
}
interface NextBall {
  frame: number;
  ball: number;
  pins_standing: number;
}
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
  /** For each game, a blind that was typed in. */
  blinds: (number | null)[];
  skipped_games: number[];
  vacant: boolean;
  away: boolean;
  withdrawn: boolean;
  points: number;
  games: Game[];
  totals: (number | null)[];
}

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
  /** These four are only in a league. */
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

/** A match, or a lone game dressed as one. */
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
  /** Left out of lists. */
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

/** A ball as it is entered. */
interface Ball {
  mark?: string;
  split?: boolean;
  standing?: number[];
}
/** What the next ball faces. */
interface Rack {
  standing: number;
  /** The rack's first ball, when this is its second. */
  firstBall?: Roll;
}
/** Which ball of whose game. */
type BallPlace = LastBall;
type ExpectedPlace = Pick<BallPlace, "game_id" | "frame" | "ball">;

/** A way of entering balls. */
interface BallInput {
  element: HTMLElement;
  reset: () => void;
}

/** A new game that is known only by its score. */
type TotalOnlyGame = Pick<Game, "started_at" | "rules" | "tags" | "score" | "game_number"> & { bowler: string };

/** A ball, an undo or a total, ready to be queued. Those that an earlier release queued have no `expect` or `whose`. */
interface NewWrite {
  /** The path of its match or game, or for a total, the name of its bowler's queue. */
  board: string;
  path: string;
  body: Ball & Partial<TotalOnlyGame> & { expect?: ExpectedPlace; team?: string; bowler_number?: number };
  label: string;
  whose?: string;
  /** The key of the waiting ball that this undo takes back. */
  undoes?: string;
}
/** One on its way to the server. */
interface PendingWrite extends NewWrite {
  key: string;
  order: number;
  /** It may have arrived, so only an undo can take it back. */
  wasTried?: boolean;
  refusal?: string;
}

type Child = Node | string | number | null | undefined | false | Child[];
