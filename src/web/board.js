// A `Board` is a match, or a standalone game converted to that shape so that the views need to handle only one. The
// most recently viewed boards are cached in the browser, so that scoring can continue while the server is unreachable.

import { h, mount } from "./dom.js";
import { t } from "./i18n.js";
import { keysStartingWith, loadJson, removeItem, saveItem } from "./storage.js";

const MAX_CACHED_BOARDS = 4;
export const FULL_GAME_FRAMES = 10;

/** @param {Pick<GameType, "frame_count">} type */
export const frameCountOf = (type) => type.frame_count ?? FULL_GAME_FRAMES;

/** @param {Pick<GameType, "frame_count">} type */
export const isShort = (type) => frameCountOf(type) < FULL_GAME_FRAMES;

/**
 * Scales a ten-frame figure, such as a handicap or a perfect score, to a game's length. It rounds down.
 * @type {(type: GameType, pins: number) => number}
 */
export const shareOf = (type, pins) => Math.floor((pins * frameCountOf(type)) / FULL_GAME_FRAMES);

/** @param {GameType} type */
export const perfectScore = (type) => shareOf(type, 300);

/**
 * Returns true for a game whose score can be compared with others, as the server's statistics require.
 * @param {Pick<Game, "frame_count" | "bumpers">} game
 */
export const isRegulation = (game) => !game.bumpers && !isShort(game);

/**
 * Returns the frame that has a game's last ball. A free strike may follow it.
 * @param {Pick<Game, "frames">} game
 */
export const lastBowledFrame = (game) => game.frames.filter((frame) => !frame.free).at(-1);

/**
 * @param {Game | Board} state
 * @returns {Board}
 */
export function asBoard(state) {
  if ("bowlers" in state) return state;
  const name = state.bowler ?? t(state.seed === null ? "game.unnamed_bowler" : "game.random_bowler");
  const place = { bowler_number: 1, game_number: 1, game_id: state.id };
  const last = lastBowledFrame(state);
  /** @type {Bowler} */
  const bowler = {
    number: 1,
    position: 1,
    name,
    team: null,
    member_number: null,
    average: null,
    handicap: null,
    effective_average: null,
    effective_handicap: 0,
    absent_games: [],
    blinds: [null],
    skipped_games: [],
    guest: Boolean(state.guest),
    bumpers: Boolean(state.bumpers),
    vacant: false,
    away: false,
    withdrawn: false,
    points: 0,
    games: [state],
    totals: [state.score],
  };
  return {
    ...state,
    name: state.seed === null ? t("game.title", { name }) : t("game.random"),
    week: null,
    tournament_id: state.tournament_id ?? null,
    game_count: 1,
    format: "individual",
    best_of: null,
    handicap_formula: null,
    point_values: { game: 0, series: 0, bowler_game: 0, bowler_series: 0 },
    blind_deduction: 0,
    vacancy_score: 0,
    legal_lineup: 0,
    ended: false,
    bowling_order: [1],
    up: state.next && { ...state.next, ...place, bumpers: bowler.bumpers },
    last_ball: last ? { ...place, frame: last.number, ball: last.rolls.length } : null,
    bowlers: [bowler],
    standings: [],
  };
}

/** @type {(path: string) => Board | undefined} */
export const cachedBoard = (path) => loadJson(`board.${path}`)?.board;

/** @type {(path: string, board: Board) => void} */
export function cacheBoard(path, board) {
  const name = `board.${path}`;
  const others = keysStartingWith("board.").filter((other) => other !== name);
  if (others.length >= MAX_CACHED_BOARDS) {
    others.sort((one, other) => loadJson(other)?.seenAt - loadJson(one)?.seenAt);
    others.slice(MAX_CACHED_BOARDS - 1).forEach(removeItem);
  }
  saveItem(name, JSON.stringify({ board, seenAt: Date.now() }));
}

/** @type {(path: string, board: Board) => void} */
export function cacheBoardIfNewer(path, board) {
  if (board.version > (cachedBoard(path)?.version ?? -1)) cacheBoard(path, board);
}

/**
 * Returns the ball that would record this roll again. Equal rolls give equal balls, whether or not the server has seen
 * them. So the split is left out where the pins are known, since only the server works out which leaves are splits.
 * @type {(roll: Roll) => Ball}
 */
export function asBall({ mark, pins, split, standing }) {
  if (mark === "F") return { mark };
  if (standing) return { standing: [...standing].sort((one, other) => one - other) };
  return split ? { pins, split } : { pins };
}

/** @type {(game: Pick<Game, "frames">, frame: number) => Ball[]} */
export const ballsIn = (game, frame) => game.frames[frame - 1]?.rolls.map(asBall) ?? [];

/** @type {(game: Game, frame: number, balls?: Ball[]) => boolean} */
export const hasBalls = (game, frame, balls) => JSON.stringify(ballsIn(game, frame)) === JSON.stringify(balls);

/** @param {HTMLElement} main */
export function showGameGone(main) {
  document.body.className = "";
  const startLink = h("a", { href: "#/" }, t("game.start_another"));
  mount(main, h("h1", {}, t("game.gone")), h("p", {}, t("game.gone_why"), " ", startLink));
}
