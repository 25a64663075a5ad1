// Remembers the bowlers whose pages this browser has opened, each with a short copy of their record, so that they can
// be found and shown with no network.

import { EXPENDABLE, keysStartingWith, loadJson, removeItem, saveItem } from "../storage.js";

const PREFIX = `${EXPENDABLE}bowler.`;
const MAX_BOWLERS = 8;
const MAX_RECORD_LENGTH = 12_000;
const MAX_LISTED_GAMES = 30;
const MAX_CHARTED_GAMES = 100;

/** @typedef {import("./record.js").BowlerRecord} BowlerRecord */
/** @typedef {{name: string, openedAt: number, record?: BowlerRecord}} Visit */

/** @param {string} bowler */
const storageKey = (bowler) => PREFIX + bowler.toLowerCase();

/**
 * Lists the latest visit first.
 * @type {() => Visit[]}
 */
export const visits = () =>
  keysStartingWith(PREFIX)
    .flatMap((name) => loadJson(name) ?? [])
    .sort((one, other) => other.openedAt - one.openedAt);

/** @type {(bowler: string) => BowlerRecord | undefined} */
export const savedRecord = (bowler) => loadJson(storageKey(bowler))?.record;

/** @param {string} bowler */
export const forgetVisit = (bowler) => removeItem(storageKey(bowler));

/**
 * Notes that a bowler's page is open. Without a new record, the one from before is kept.
 * @type {(bowler: string, record?: BowlerRecord) => void}
 */
export function saveVisit(bowler, record) {
  const visit = { name: bowler, openedAt: Date.now(), record: record ? shortened(record) : savedRecord(bowler) };
  saveItem(storageKey(bowler), JSON.stringify(visit));
  for (const { name } of visits().slice(MAX_BOWLERS)) forgetVisit(name);
}

/**
 * Keeps as many of the latest games as fit. Games with many long tags take much more room than others.
 * @type {(record: BowlerRecord) => BowlerRecord | undefined}
 */
function shortened({ listing, charted, ...rest }) {
  for (let count = MAX_LISTED_GAMES; count > 0; count--) {
    const games = listing.games.slice(0, count);
    const hasEarlier = listing.hasEarlier || games.length < listing.games.length;
    const record = { ...rest, listing: { games, hasEarlier }, charted: charted.slice(-MAX_CHARTED_GAMES) };
    if (JSON.stringify(record).length <= MAX_RECORD_LENGTH) return record;
  }
}
