// Gives short names to the API's replies, and declares the page's own shared types.

/** The schemas in openapi.yaml, which explains each field. `npm run types`, in tests/browser, generates them. */
type Api = import("tenpin-api").components["schemas"];

/** `Base` with some of its fields given other types. */
type Override<Base, Fields> = Omit<Base, keyof Fields> & Fields;

type Roll = Api["MarkedRoll"] & {
  /** The page sets this on a ball that the server has not yet accepted. */
  pending?: boolean;
};
type NextBall = Api["Next"];
/** The next ball to be bowled in a match, and whose it is. */
type Turn = Api["Up"];
type LastBall = Api["LastBall"];
type Tags = Api["Tags"];
type Rules = Api["Rules"];
/** What a game or a match is scored by. One that an earlier release cached has no `frame_count`. */
type GameType = { rules: string; frame_count?: number };

// The page also builds these itself, with pending balls. The fields that it does not work out are omitted.
type Frame = Override<Omit<Api["Frame"], "pins" | "bonus" | "score">, { rolls: Roll[] }>;
type Game = Override<Api["Game"], { frames: Frame[] }>;
type Bowler = Override<Omit<Api["MatchBowler"], "scratch" | "total">, { games: Game[] }> & {
  /** The page sets this on a substitute whom the server does not have yet, so their number is only a guess. */
  pending?: boolean;
};
/** One line of the score sheet: a bowler, or a Baker or Scotch side in a bowler's shape. `linesOf` makes them. */
type Line = Bowler;

/** One side's place in a match. A side is a team, or a bowler who competes alone. */
type Standing = Override<Api["Standing"], { games?: Game[] }>;
type MatchSettings = Pick<
  Api["Match"],
  "handicap_formula" | "point_values" | "blind_deduction" | "vacancy_score" | "legal_lineup"
>;
/** What a score sheet shows: a match, or a standalone game that `asBoard` has converted to the same shape. */
type Board = Override<Api["Match"], { bowlers: Bowler[]; standings: Standing[] }>;
type Lane = Api["Lane"];
type Booking = Api["Booking"];

type Chances = Api["Chances"];
type SideOdds = Api["SideOdds"];
type Target = Api["TargetOdds"];
type Rate = Api["Rate"];
type Stats = Api["Stats"];
type LineNote = Api["LineNote"];
type Problem = Api["Problem"];

/** A ball as the user enters it: a mark, a count of pins, or the pins left standing. */
interface Ball {
  pins?: number;
  mark?: string;
  split?: boolean;
  standing?: number[];
}
/** The pins that the next ball is bowled at. */
interface Rack {
  frame: number;
  standing: number;
  /** The mark for each number of pins that the ball can knock down. */
  marks: string[];
  /** The first ball at this rack, if the next ball is the second. */
  firstBall?: Roll;
}
/** Identifies one ball by its bowler, game, frame and number in the frame. */
type BallPlace = LastBall;
type ExpectedPlace = Pick<BallPlace, "game_id" | "frame" | "ball"> & { frame_pins?: number[] };
/** The frame that a correction replaces, with the balls that the user saw in it. */
interface ReplacedFrame {
  game_id: string;
  frame: number;
  balls: Ball[];
}

type BowlerRef = { name: string; number?: number };
/** A substitution or a new order, in a Baker or Scotch side. */
interface LineupChange {
  /** The side's first game, which identifies it even if it is renamed. */
  game_id: string;
  incoming?: BowlerRef;
  outgoing?: BowlerRef;
  /** The details of an incoming bowler who is new to the match. */
  newcomer?: Pick<Bowler, "average" | "handicap" | "bumpers"> & { guest?: boolean };
  /** What that bowler brings to the side's handicap. */
  effective_handicap?: number;
  order?: BowlerRef[];
}

/** A control for entering balls: the keypad or the pin deck. */
interface BallInput {
  describe: () => HTMLElement;
  reset: () => void;
}

/** A new game that is known only by its score. */
type TotalOnlyGame = Pick<Game, "started_at" | "rules" | "tags" | "score" | "game_number"> & { bowler: string };

/**
 * A ball, an undo, a correction, a change of lineup, a total or a new match that is ready to be queued. Writes queued by
 * an earlier release may have no `expect`, or no `frame_pins` in it.
 */
interface NewWrite {
  /** The queue that it belongs to: the path of its match or game, or `bowler:NAME` for a total. */
  board: string;
  path: string;
  body: Ball &
    Partial<TotalOnlyGame> & { expect?: ExpectedPlace; team?: string; bowler_number?: number; rolls?: Ball[] };
  /** The marks that it adds or takes back, or its total. */
  label: string;
  /** The idempotency key, if a request has already been sent with one. */
  key?: string;
  replaces?: ReplacedFrame;
  /** Its request is built when it is sent, so it has an empty `body`. */
  lineup?: LineupChange;
  /** For a new match, the board to show until the server has created it. */
  localBoard?: Board;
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
  /** The error itself, so that `refusal` can be worded again in another language. */
  problem?: Problem;
}

/** Anything that `h` and `redraw` accept as content. Null, undefined and false draw nothing. */
type Child = Node | string | number | null | undefined | false | Child[];

/** What the server writes into `index.html` about the page's files. */
interface PageIndex {
  /** The path that every file's address starts with. It includes the page's version. */
  base: string;
  /** What each script imports, relative to itself. */
  imports: Record<string, string[]>;
  /** The scripts whose messages, with those of their imports, are in the first part of a catalogue. */
  firstScripts: string[];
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
    allArrive: (files: string[]) => Promise<boolean>;
    serverBase: () => Promise<string>;
    reloadWhenItHelps: (files: string[], signal?: AbortSignal) => void;
    waitForServer: () => void;
  };
  trustedTypes?: { createPolicy: (name: string, rules: object) => { createScriptURL: (address: string) => string } };
}

/** The server defines these two for `service-worker.js`. */
declare const VERSION: string;
declare const FILES: string[];
