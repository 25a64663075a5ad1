// Lists the matches, games, leagues and tournaments that this browser has opened or has a link for. It keeps a summary
// of each, so that the list can be shown with no network.

import { ApiError, request } from "./api.js";
import { cachedBoard } from "./board.js";
import { pathsWithTokens } from "./credentials.js";
import { sideName } from "./format.js";
import { keysStartingWith, loadJson, removeItem, saveItem } from "./storage.js";

/** This many leagues and tournaments are listed, and this many matches and games. */
const MAX_LISTED = 8;

/**
 * What a list shows of a match, a game, a league or a tournament.
 * @typedef {object} Summary
 * @property {string | null} name
 * @property {number} version
 * @property {string} [started_at]
 * @property {string} [plain_date]
 * @property {string} [status]
 * @property {string | null} [league_id]
 * @property {string | null} [tournament_id]
 * @property {boolean} [head_to_head]
 * @property {number | null} [seed]
 * @property {number} [score]
 * @property {Pick<Standing, "name" | "bowler_numbers" | "total">[]} [standings]
 */

/** @typedef {{path: string, isWatching?: boolean, summary?: Summary}} ListedItem */

/** @type {(state: any) => Summary} */
export function summarize(state) {
  const { name, bowler, version, started_at, plain_date, status, league_id, seed, score, standings } = state;
  const { tournament_id, head_to_head } = state;
  const sides = /** @type {Standing[] | undefined} */ (standings)?.map((side) => ({
    name: sideName(state, side),
    bowler_numbers: side.bowler_numbers,
    // Wins are the result of a best of.
    total: side.wins ?? side.total,
  }));
  // A game has a score of its own, and is named after its bowler.
  return score === undefined
    ? { name, version, started_at, status, league_id, tournament_id, head_to_head, standings: sides }
    : { name: bowler, version, started_at, plain_date, status, seed, score };
}

/** @param {string} prefix */
const pathsUnder = (prefix) => keysStartingWith(prefix).map((name) => name.slice(prefix.length));

/**
 * Reads what `navigation.js` noted when this was last opened. A match that was started offline has never been opened
 * under its real address, so it goes by when its board was last seen.
 * @type {(path: string) => {at: number, isWatching?: boolean}}
 */
const visitTo = (path) => loadJson(`visit.${path}`) ?? { at: loadJson(`board.${path}`)?.seenAt ?? 0 };

/** @param {string} path */
function forget(path) {
  removeItem(`visit.${path}`);
  removeItem(`summary.${path}`);
}

/** @type {(path: string) => ListedItem} */
function itemAt(path) {
  /** @type {Summary | undefined} */
  const stored = loadJson(`summary.${path}`) ?? undefined;
  const board = cachedBoard(path);
  const summary = board && board.version > (stored?.version ?? -1) ? summarize(board) : stored;
  return { path, summary, isWatching: visitTo(path).isWatching };
}

/** @param {string[]} paths */
function newestOf(paths) {
  const sorted = [...new Set(paths)].sort((one, other) => visitTo(other).at - visitTo(one).at);
  sorted.slice(MAX_LISTED).forEach(forget);
  return sorted.slice(0, MAX_LISTED).map(itemAt);
}

/** @param {ListedItem} item */
export const isCompetition = ({ path }) => /^\/(leagues|tournaments)\//.test(path);

/** Returns the leagues and tournaments, and then the matches and games, as they were last seen. */
export function storedItems() {
  const paths = [
    ...pathsUnder("visit."),
    ...pathsUnder("board."),
    ...pathsWithTokens("leagues"),
    ...pathsWithTokens("tournaments"),
    ...pathsWithTokens("matches"),
  ];
  const competitions = paths.filter((path) => isCompetition({ path }));
  return [...newestOf(competitions), ...newestOf(paths.filter((path) => !competitions.includes(path)))];
}

/**
 * Reads each item again, which needs no key. One that has been deleted is left out, and one that cannot be read stays.
 * @type {(items: ListedItem[]) => Promise<ListedItem[]>}
 */
export async function refreshItems(items) {
  const refreshed = items.map(async (item) => {
    try {
      const summary = summarize(await request("GET", item.path, { noKeyPrompt: true }));
      saveItem(`summary.${item.path}`, JSON.stringify(summary));
      return [{ ...item, summary }];
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code !== "not_found") return [item];
      forget(item.path);
      return [];
    }
  });
  return (await Promise.all(refreshed)).flat();
}
