// The parts of the API's replies that the page reads.

interface Roll {
  pins: number;
  mark: string;
  split?: boolean;
  standing?: number[];
}
interface Next {
  frame: number;
  ball: number;
  pins_standing: number;
}
interface Up extends Next {
  bowler_number: number;
  game_number: number;
  game_id: string;
}
interface Frame {
  number: number;
  kind: string;
  rolls: Roll[];
  bonus_pending: number;
  total: number | null;
}

interface Game {
  id: string;
  bowler: string | null;
  started_at: string;
  match_id: string | null;
  seed: number | null;
  version: number;
  rules: string;
  status: string;
  score: number;
  max_score: number;
  next: Next | null;
  notation: string;
  frames: Frame[];
}

interface Bowler {
  number: number;
  name: string;
  team: string | null;
  effective_handicap: number;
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
  up: Up | null;
}

/** A match, or a lone game dressed as one. */
interface Board {
  name: string | null;
  started_at: string;
  version: number;
  game_count: number;
  up: Up | null;
  bowlers: Bowler[];
  standings: Standing[];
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

interface Stats {
  games: number;
  average: number;
  high_game: number;
  clean_games: number;
  first_ball_average: number;
  strikes: Rate;
  spares: Rate;
  single_pin_spares: Rate;
  splits: Rate;
  leaves: (Rate & { standing: number[] })[];
}

/** A ball or an undo on its way to the server. */
interface Parcel {
  board: string;
  path: string;
  body: object;
  key: string;
  label: string;
}

type Child = Node | string | number | null | undefined | false | Child[];
