// Finds the games that two bowlers bowled side by side: in the same match, with the same game number.

import { request } from "../api.js";
import { isRegulation } from "../board.js";
import { queryOf } from "../bowler/filter.js";

const PAGE_SIZE = 500;
/** A listed game comes with all its frames, so a long career would be too much for a phone to fetch. */
export const MAX_GAMES = 2000;

/** @typedef {import("../bowler/filter.js").Filter} Filter */
/** @typedef {import("../api.js").RequestOptions} RequestOptions */
/** @typedef {{own: Game, friend: Game}} Meeting */

/**
 * Lists a bowler's latest finished games, and keeps those that are in matches. If there are too many to read them all,
 * `stoppedAt` is the start of the oldest one that was read.
 * @type {(filter: Filter, options: RequestOptions, signal: AbortSignal) => Promise<{games: Game[], stoppedAt?: string}>}
 */
async function matchGames(filter, options, signal) {
  /** @type {Game[]} */
  const games = [];
  let cursor = "";
  do {
    const query = queryOf(filter, {
      rules: filter.rules || "standard",
      status: "complete",
      limit: `${PAGE_SIZE}`,
      cursor,
    });
    const page = await request("GET", `/games?${query}`, options);
    games.push(...page.games);
    cursor = page.next_cursor;
  } while (cursor && games.length < MAX_GAMES && !signal.aborted);
  return {
    games: games.filter((game) => game.match_id && isRegulation(game)),
    stoppedAt: cursor ? games.at(-1)?.started_at : undefined,
  };
}

/** @param {Game} game */
export const placeInMatch = (game) => `${game.match_id} ${game.game_number}`;

/**
 * Resolves to the meetings of the filter's bowler with a friend, the latest first. If `stoppedAt` is set, any from
 * before that time are missing.
 * @param {Filter} filter
 * @param {{name: string, options: RequestOptions}} friend
 * @param {AbortSignal} signal Stops the paging early, when the result is no longer wanted.
 * @returns {Promise<{meetings: Meeting[], stoppedAt?: string}>}
 */
export async function headToHead(filter, friend, signal) {
  const own = await matchGames(filter, { noKeyPrompt: true }, signal);
  if (!own.games.length || signal.aborted) return { meetings: [], stoppedAt: own.stoppedAt };
  // The filter's tags choose among the bowler's own games. The friend need not have used the same ball.
  const span = { from: own.games[own.games.length - 1].started_at, to: own.games[0].started_at, tags: [] };
  const theirs = await matchGames({ ...filter, ...span, bowler: friend.name }, friend.options, signal);
  const friendsGames = new Map(theirs.games.map((game) => [placeInMatch(game), game]));
  const meetings = own.games.flatMap((game) => {
    const other = friendsGames.get(placeInMatch(game));
    return other ? [{ own: game, friend: other }] : [];
  });
  return { meetings, stoppedAt: theirs.stoppedAt ?? own.stoppedAt };
}
