// Starts a match even if the server cannot be reached. The request then waits in the outbox, and the match is bowled on
// a local board, under a local address that leads to the real match once the server has created it.

import { ApiError, fetchOwnMatchToken, hasErrorCode, randomKey, request } from "./api.js";
import { frameCountOf, shareOf } from "./board.js";
import { raiseFault } from "./connection.js";
import { isOwnName, ownLink } from "./credentials.js";
import { isSameText } from "./format.js";
import { t } from "./i18n.js";
import { isShared, linesOf, linesOfSide, rotationOf } from "./lineup.js";
import { loadLater } from "./loading.js";
import * as outbox from "./outbox.js";
import { nextBallOf } from "./predict.js";
import { ROUTES } from "./routes.js";
import { loadItem } from "./storage.js";
import { tally } from "./tally.js";
import { startingHandicap } from "./team-games.js";

/** A signal can be too weak to answer without ever failing. Nobody should have to wait for it to time out. */
const WAIT_FOR_SERVER_MS = 3000;
export const MAX_BOWLERS = 24;

// Plain HTTP has no service worker, so what scoring needs is fetched now, in case the network goes before the start.
const SCORE_VIEW = "views/score.js";
loadLater(SCORE_VIEW, ROUTES.find(({ script }) => script === SCORE_VIEW)?.styles);
for (const script of [
  "parts/correction.js",
  "parts/pin-deck.js",
  "parts/lineups.js",
  "manage/side.js",
  "parts/local-match-dialogs.js",
])
  loadLater(script);

/**
 * @typedef {{name: string, team?: string | null, average?: number | null, handicap?: number | null, guest?: boolean, bumpers?: boolean, bench?: boolean}} NewBowler
 * @typedef {object} NewMatch The body of `POST /matches`. It may have other settings, which only the server needs.
 * @property {NewBowler[]} bowlers
 * @property {string} rules
 * @property {number} [frame_count]
 * @property {string | null} [name]
 * @property {string} [started_at]
 * @property {number | null} [game_count]
 * @property {Board["format"]} [format]
 * @property {number | null} [best_of]
 * @property {Board["side_handicaps"]} [side_handicaps]
 * @property {Board["handicap_formula"]} [handicap_formula]
 * @property {Partial<Record<keyof Board["point_values"], number | null>>} [point_values]
 * @property {number | null} [legal_lineup]
 */

/** Returns true if a new match would be started with a bowler's own link, which makes a guest of everyone else. */
export const startsWithOwnLink = () => Boolean(ownLink()?.token) && !loadItem("key");

/**
 * Creates a match, and resolves to its path. It throws if the server refuses the match.
 * @param {object} fields The fields of a `NewMatch`.
 */
export async function startMatch(fields) {
  // The time is in the first attempt too, because a repeated idempotency key must come with the same body.
  const body = /** @type {NewMatch} */ ({ started_at: new Date().toISOString(), ...fields });
  const key = randomKey();
  const created = await createOnServer(body, key);
  if (created) {
    const path = `/matches/${created.id}`;
    // Nobody waits for this, because the first ball fetches the token if it has not come.
    if (startsWithOwnLink()) fetchOwnMatchToken(path).catch((error) => error instanceof ApiError || raiseFault(error));
    return path;
  }
  const localBoard = newLocalBoard(`local-${key}`, body);
  const board = `/matches/${localBoard.id}`;
  outbox.update([{ board, path: "/matches", body: /** @type {object} */ (body), label: "", key, localBoard }]);
  return board;
}

/**
 * Resolves to the new match, or to undefined if the server does not answer.
 * @type {(body: NewMatch, key: string) => Promise<Board | undefined>}
 */
async function createOnServer(body, key) {
  const post = (/** @type {boolean} */ noKeyPrompt) => request("POST", "/matches", { body, key, noKeyPrompt });
  const timeout = new Promise((resolve) => setTimeout(resolve, WAIT_FOR_SERVER_MS));
  try {
    // Typing the API key may take any time, so it is asked for outside the race.
    return await Promise.race([post(true), timeout]).catch((error) =>
      hasErrorCode(error, "unauthorized") ? post(false) : Promise.reject(error),
    );
  } catch (error) {
    if (!(error instanceof ApiError) || error.isPermanent) throw error;
  }
}

/** Lists the matches that were started on this device and that the server does not have yet, newest first. */
export const unsentMatches = () =>
  outbox
    .allWrites()
    .flatMap(({ board, localBoard, refusal }) => (localBoard ? { path: board, board: localBoard, refusal } : []))
    .reverse();

/**
 * Throws an error for the user if the match's formula has no average to work from. Someone on the bench needs none.
 * @type {(bowler: NewBowler, match: GameType & Pick<NewMatch, "handicap_formula">) => number}
 */
export function handicapOf({ name, average, handicap, bench }, match) {
  const formula = match.handicap_formula;
  if (handicap != null || !formula || (bench && average == null)) return handicap ?? 0;
  if (average == null) throw new Error(t("local.needs_average", { name }));
  const pins = Math.floor((Math.max(formula.basis - Math.floor(average), 0) * formula.percent) / 100);
  return shareOf(match, Math.min(pins, formula.max ?? pins));
}

/** @param {NewMatch} match */
const gameCountOf = (match) => match.best_of ?? match.game_count ?? 1;

/** @type {(match: NewMatch, firstTotal: number | null) => (number | null)[]} */
const newTotals = (match, firstTotal) => [firstTotal, ...Array(gameCountOf(match) - 1).fill(null)];

/** @type {(id: string, match: NewMatch, number: number, bowler?: NewBowler) => object[]} */
const newGames = (id, match, number, bowler) =>
  Array.from({ length: gameCountOf(match) }, (_, index) => ({
    ...tally(match, []),
    id: `${id}-${number}-${index + 1}`,
    bowler: bowler?.name.trim() ?? null,
    match_id: id,
    game_number: index + 1,
    rules: match.rules,
    frame_count: frameCountOf(match),
    bumpers: bowler?.bumpers,
    status: "in_progress",
    total_only: false,
    notation: "",
    tags: {},
  }));

/** @type {(id: string, match: NewMatch, bowler: NewBowler, number: number) => object} */
function newBowler(id, match, bowler, number) {
  const name = bowler.name.trim();
  const handicap = handicapOf(bowler, match);
  const inSide = {
    games: [],
    totals: newTotals(match, null),
    bench: Boolean(bowler.bench),
    frames: 0,
    strikes: 0,
    spares: 0,
  };
  return {
    number,
    position: number,
    name,
    team: bowler.team?.trim() || null,
    average: bowler.average ?? null,
    handicap: bowler.handicap ?? null,
    effective_average: null,
    effective_handicap: handicap,
    absent_games: [],
    skipped_games: [],
    blinds: newTotals(match, null),
    guest: bowler.guest || (startsWithOwnLink() && !isOwnName(name)),
    bumpers: Boolean(bowler.bumpers),
    vacant: false,
    away: false,
    withdrawn: false,
    points: 0,
    ...(isShared(match) ? inSide : { games: newGames(id, match, number, bowler), totals: newTotals(match, handicap) }),
  };
}

/**
 * Groups the bowlers into sides. Pins and points are left for the server to work out.
 * @param {NewMatch} match
 * @param {Bowler[]} bowlers
 */
function newStandings(match, bowlers) {
  /** @param {Bowler} bowler */
  const sideOf = (bowler) =>
    bowlers.filter((other) => other === bowler || (other.team && isSameText(other.team, bowler.team ?? "")));
  return bowlers
    .filter((bowler) => sideOf(bowler)[0] === bowler)
    .map((first) => ({
      name: first.team ?? first.name,
      bowler_numbers: sideOf(first).map(({ number }) => number),
      rank: 1,
      totals: newTotals(match, null),
      total: 0,
      points: 0,
      winner: false,
      games_won: [],
      games_forfeited: [],
      ...(match.best_of && { wins: 0 }),
      last_ball: null,
    }));
}

/**
 * Gives a Baker or Scotch side its games and its handicap, and its bowlers their positions.
 * @type {(board: Board, match: NewMatch, side: Standing) => void}
 */
function shareGames(board, match, side) {
  const rotation = rotationOf(board, side);
  for (const bowler of side.bowler_numbers.map((number) => board.bowlers[number - 1]))
    bowler.position = rotation.indexOf(bowler) + 1 || rotation.length + 1;
  const handicap = startingHandicap(board, side);
  const games = newGames(board.id, match, side.bowler_numbers[0]);
  Object.assign(side, { games, handicap, totals: newTotals(match, handicap) });
}

/**
 * Builds as much of a new match as the scoring view reads. It throws an error for the user if the server would be sure
 * to refuse the lineup, which is easier to put right before the first ball.
 * @type {(id: string, match: NewMatch) => Board}
 */
export function newLocalBoard(id, match) {
  if (match.bowlers.length > MAX_BOWLERS) throw new Error(t("local.too_many_bowlers", { max: MAX_BOWLERS }));
  const bowlers = match.bowlers.map((each, index) => /** @type {Bowler} */ (newBowler(id, match, each, index + 1)));
  const points = match.point_values;
  const board = /** @type {Board} */ (
    /** @type {object} */ ({
      id,
      name: match.name ?? null,
      rules: match.rules,
      frame_count: frameCountOf(match),
      started_at: match.started_at,
      status: "in_progress",
      league_id: null,
      week: null,
      tags: {},
      version: -1,
      ended: false,
      game_count: gameCountOf(match),
      format: match.format ?? "individual",
      best_of: match.best_of ?? null,
      side_handicaps: match.side_handicaps,
      handicap_formula: match.handicap_formula ?? null,
      point_values: {
        game: points?.game ?? 1,
        series: points?.series ?? 1,
        bowler_game: points?.bowler_game ?? 0,
        bowler_series: points?.bowler_series ?? 0,
      },
      legal_lineup: match.legal_lineup ?? 0,
      bowling_order: bowlers.map(({ number }) => number),
      last_ball: null,
      bowlers,
      standings: newStandings(match, bowlers),
    })
  );
  const count = board.standings.length;
  if (board.best_of && count !== 2) throw new Error(t("fault.best_of_needs_two_sides", { count }));
  for (const side of board.standings) {
    if (isShared(board)) shareGames(board, match, side);
    side.up = nextBallOf(board, linesOfSide(board, side)[0]);
  }
  return { ...board, up: nextBallOf(board, linesOf(board)[0]) };
}
