// Fetches a bowler's record: their statistics, their latest games and the scores to chart.

import { request } from "../api.js";
import { isRegulation } from "../board.js";
import { queryOf } from "./filter.js";

const MAX_PAGE_SIZE = 500;
const LEAVES_SHOWN = 8;
const LISTED_FIELDS = /** @type {const} */ ([
  "id",
  "version",
  "started_at",
  "plain_date",
  "game_number",
  "match_id",
  "status",
  "rules",
  "frame_count",
  "bumpers",
  "seed",
  "score",
  "notation",
  "tags",
]);

/** @typedef {import("./filter.js").Filter} Filter */
/** @typedef {Pick<Game, (typeof LISTED_FIELDS)[number]>} ListedGame */
/** @typedef {Pick<Game, "score" | "started_at" | "plain_date">} ChartedGame */
/** @typedef {{games: ListedGame[], hasEarlier: boolean}} Listing The games are listed latest first. */

/**
 * It holds only what the page shows, because a copy is stored in the browser.
 * @typedef {object} BowlerRecord
 * @property {number} fetchedAt
 * @property {Stats} stats
 * @property {Listing} listing
 * @property {ChartedGame[]} charted Oldest first.
 */

/**
 * Also returns the tags of all the games that it read, to suggest for the next ones.
 * @type {(filter: Filter, listedCount: number) => Promise<{record: BowlerRecord, tagsUsed: Tags[]}>}
 */
export async function fetchRecord(filter, listedCount) {
  const finished = { rules: filter.rules || "standard", status: "complete", limit: `${MAX_PAGE_SIZE}` };
  /** @type {[Stats, Listing, {games: Game[]}]} */
  const [allStats, listing, { games }] = await Promise.all([
    request("GET", `/stats?${queryOf(filter)}`),
    latestGames(filter, listedCount),
    request("GET", `/games?${queryOf(filter, finished)}`),
  ]);
  const stats = { ...allStats, leaves: allStats.leaves.slice(0, LEAVES_SHOWN) };
  const charted = games
    .filter((game) => game.seed === null && isRegulation(game))
    .map(({ score, started_at, plain_date }) => ({ score, started_at, plain_date }));
  return {
    record: { fetchedAt: Date.now(), stats, listing, charted: charted.reverse() },
    tagsUsed: [...listing.games, ...games].map((game) => game.tags),
  };
}

/** @param {Game} game */
const asListed = (game) =>
  /** @type {ListedGame} */ (Object.fromEntries(LISTED_FIELDS.map((name) => [name, game[name]])));

/** @type {(filter: Filter, count: number) => Promise<Listing>} */
async function latestGames(filter, count) {
  /** @type {ListedGame[]} */
  const games = [];
  let cursor = "";
  do {
    const limit = String(Math.min(MAX_PAGE_SIZE, count - games.length));
    const page = await request("GET", `/games?${queryOf(filter, { limit, cursor })}`);
    games.push(...page.games.map(asListed));
    cursor = page.next_cursor;
  } while (cursor && games.length < count);
  return { games, hasEarlier: Boolean(cursor) };
}
