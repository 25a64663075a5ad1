// Queues balls, undos, corrections, changes of lineup, totals and new matches, and sends them one at a time in order.
// The queue survives a lost network or a reload.
//
// Each write is stored under its own storage key, so tabs never overwrite each other's writes. Any tab may send any
// write, because the server applies it only once.

import { ApiError, hasErrorCode, randomKey, readWithEtag, request } from "./api.js";
import { asBoard, cacheBoardIfNewer, hasBalls } from "./board.js";
import { raiseFault, reportConnection, retryDelay } from "./connection.js";
import { problemMessage } from "./error-messages.js";
import { linesOf } from "./lineup.js";
import { isPersisted, keysStartingWith, loadJson, removeItem, saveItem } from "./storage.js";
import { lineupRequest } from "./team-games.js";

/** Phones may still hold writes that an earlier release stored under this prefix, so it cannot change. */
const STORAGE_PREFIX = "parcel.";
const REVISION_PREFIX = "parcel-revised.";
/** A match that was started offline, and each of its games, has such an id until the server gives it a real one. */
const LOCAL_ID = /local-[\w-]+/g;

/** @type {{board: string, onChange: () => void} | undefined} */
let watcher;

/**
 * Registers the open view. `onChange` is called when any tab changes the pending writes or the cached board.
 * @type {(board: string, signal: AbortSignal, onChange: () => void) => void}
 */
export function watch(board, signal, onChange) {
  watcher = { board, onChange };
  signal.addEventListener("abort", () => {
    watcher = undefined;
  });
  flush();
}

/** @param {PendingWrite} write */
const storageKeyOf = (write) => STORAGE_PREFIX + write.key;

/** @param {PendingWrite} write */
const saveWrite = (write) => saveItem(storageKeyOf(write), JSON.stringify(write));

/**
 * Stores a change to a queued write under a second key, which counts only while the first exists. A tab hears late of
 * what other tabs remove, so saving the write itself again could bring back one that has been sent.
 * @param {PendingWrite} write
 */
const revise = (write) => saveItem(REVISION_PREFIX + write.key, JSON.stringify(write));

/** @param {{key: string}} write */
const isQueued = ({ key }) => loadJson(STORAGE_PREFIX + key) !== null;

function removeUnusedRevisions() {
  for (const name of keysStartingWith(REVISION_PREFIX))
    if (!isQueued({ key: name.slice(REVISION_PREFIX.length) })) removeItem(name);
}

/** @param {string} path */
export const isLocal = (path) => path.startsWith("/matches/local-");

/**
 * Returns a function that replaces the local ids of this match with the server's, as far as they are known.
 * @type {(path: string) => (text: string) => string}
 */
export function withRealIds(path) {
  const realIds = loadJson(`real-ids.${path}`) ?? {};
  return (text) => text.replace(LOCAL_ID, (id) => realIds[id] ?? id);
}

/**
 * Returns the server's path for a match that was started offline and has been sent since. Any other path is unchanged.
 * @param {string} path
 */
export const realPath = (path) => withRealIds(path)(path);

/**
 * Stores which ids the server gave to a local match. After a lost reply the lineup may have changed, so bowlers are
 * paired by name. The balls of a bowler who is not found are refused, and held for the user.
 * @type {(path: string, local: Board, real: Board) => void}
 */
function saveRealIds(path, local, real) {
  const pairs = [[local.id, real.id]];
  const unpaired = [...linesOf(real)];
  for (const { name, games } of linesOf(local)) {
    const index = unpaired.findIndex((other) => other.name === name);
    const realGames = index < 0 ? [] : unpaired.splice(index, 1)[0].games;
    pairs.push(...realGames.slice(0, games.length).map(({ id }, game) => [games[game].id, id]));
  }
  if (isLocal(realPath(path))) saveItem(`real-ids.${path}`, JSON.stringify(Object.fromEntries(pairs)));
}

/**
 * Local ids are replaced as a write is read, and not in storage. So one stored item switches all of a match's writes at
 * once, for every tab, and no reload can come halfway through.
 * @type {(name: string) => PendingWrite | []}
 */
function loadWrite(name) {
  const original = loadJson(name);
  if (!original) return [];
  /** @type {PendingWrite} */
  const stored = loadJson(REVISION_PREFIX + original.key) ?? original;
  const write = isLocal(stored.board) ? JSON.parse(withRealIds(stored.board)(JSON.stringify(stored))) : stored;
  return write.problem ? { ...write, refusal: problemMessage(write.problem) } : write;
}

export const allWrites = () =>
  keysStartingWith(STORAGE_PREFIX)
    .flatMap(loadWrite)
    .sort((one, other) => one.order - other.order || one.key.localeCompare(other.key));

/**
 * Returns a board's pending writes. They are all `waiting` to be sent, unless the server has rejected one. Then they
 * are all `blocked` until the user resolves them. The write that creates the match is apart, as `creation`, since
 * bowling can go on even if that has been rejected.
 * @param {string} board
 */
export function writesFor(board) {
  const own = allWrites().filter((write) => write.board === board);
  const changes = own.filter((write) => !write.localBoard);
  const isBlocked = changes.some((write) => write.refusal);
  return {
    creation: own.find((write) => write.localBoard),
    waiting: isBlocked ? [] : changes,
    blocked: isBlocked ? changes : [],
    arePersisted: own.map(storageKeyOf).every(isPersisted),
  };
}

/**
 * Adds some writes to the queue and removes others, and then notifies the view once.
 * @type {(added: NewWrite[], removed?: PendingWrite[]) => void}
 */
export function update(added, removed = []) {
  let order = Math.max(Date.now(), allWrites().at(-1)?.order ?? 0);
  for (const draft of added) saveWrite({ key: randomKey(), ...draft, order: ++order });
  // The rejected write is removed last, so that another tab never sees the writes behind it as unblocked.
  [...removed].reverse().map(storageKeyOf).forEach(removeItem);
  watcher?.onChange();
  flush();
}

/**
 * Sends rejected writes again. They keep their idempotency keys, because an earlier attempt may have arrived.
 * @param {PendingWrite[]} writes
 */
export function retry(writes) {
  for (const write of writes) revise({ ...write, refusal: undefined, problem: undefined });
  update([]);
}

/** @param {string} board */
export const retryBlocked = (board) => retry(writesFor(board).blocked);

/**
 * Migrates the single list in which earlier releases stored the queue. Its writes have no `expect`, and are sent
 * unchanged because the server may already have seen their idempotency keys.
 */
function migrateLegacyQueue() {
  const list = loadJson("outbox");
  if (!Array.isArray(list)) return;
  removeItem("outbox");
  for (const [order, write] of list.entries()) saveWrite({ ...write, order, wasTried: true });
}

let isFlushing = false;
let hasLastSendFailed = false;

/** Returns true while writes are waiting for the server to answer again. */
export const isStalled = () => hasLastSendFailed;

/** @param {boolean} isOnline */
function reportServer(isOnline) {
  hasLastSendFailed = !isOnline;
  reportConnection("outbox", isOnline);
}

/** Sends every write that can be sent, and keeps retrying while the server is unreachable. */
export async function flush() {
  if (isFlushing) return;
  isFlushing = true;
  migrateLegacyQueue();
  /** @type {Set<string>} */
  const boardsNeedingKey = new Set();
  try {
    for (let write = nextWrite(boardsNeedingKey); write; write = nextWrite(boardsNeedingKey)) {
      if ((await send(write)) === "needs-key") boardsNeedingKey.add(write.board);
      watcher?.onChange();
    }
  } catch (error) {
    // This is a fault in the page. The writes stay stored, and the next ball or reload tries them again.
    raiseFault(error);
  }
  removeUnusedRevisions();
  reportServer(true);
  isFlushing = false;
}

/**
 * Returns the next write to send. The open view's writes go first.
 * @param {Set<string>} boardsNeedingKey These are skipped, because only a board's own view may ask for the API key.
 */
function nextWrite(boardsNeedingKey) {
  const queue = allWrites();
  const blockedBoards = queue.filter((write) => write.refusal).map((write) => write.board);
  const sendable = queue.filter((write) => !blockedBoards.includes(write.board));
  return (
    sendable.find((write) => write.board === watcher?.board) ??
    sendable.find((write) => !boardsNeedingKey.has(write.board))
  );
}

/**
 * Sends one write. Resolves to "needs-key" if it needs the API key and its board is not the one on screen.
 * @param {PendingWrite} write
 */
async function send(write) {
  const noKeyPrompt = write.board !== watcher?.board;
  if (!write.wasTried) revise({ ...write, wasTried: true });
  try {
    const reply = await sendRequest(write, noKeyPrompt);
    // The board is cached before the write is removed, so that no tab briefly sees the ball in neither place.
    if (write.localBoard) {
      cacheBoardIfNewer(`/matches/${reply.id}`, reply);
      saveRealIds(write.board, write.localBoard, reply);
    } else await cacheBoardAfter(write, reply);
    removeItem(storageKeyOf(write));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (!error.isPermanent) {
      reportServer(false);
      return retryDelay();
    }
    if (noKeyPrompt && error.code === "unauthorized") return "needs-key";
    // The user will resolve the rejected write against the displayed board, so it is refreshed in case the stream lags.
    await cacheBoardAfter(write).catch((failure) => failure instanceof ApiError || raiseFault(failure));
    markRejected(write, error);
  }
  reportServer(true);
}

/** @type {(write: PendingWrite, noKeyPrompt: boolean) => Promise<any>} */
function sendRequest(write, noKeyPrompt) {
  if (write.replaces) return sendCorrection(write, write.replaces, noKeyPrompt);
  if (write.lineup) return sendLineupChange(write, write.lineup, noKeyPrompt);
  return request("POST", write.path, { body: write.body, key: write.key, noKeyPrompt });
}

/**
 * Makes a change of lineup if it still fits the match, and resolves to the match. One that is made already counts as done.
 * @type {(write: PendingWrite, change: LineupChange, noKeyPrompt: boolean) => Promise<Board>}
 */
async function sendLineupChange(write, change, noKeyPrompt) {
  for (;;) {
    const { state: board, etag } = await readWithEtag(write.board);
    const needed = isQueued(write) ? lineupRequest(board, change) : "done";
    if (needed === "done") return board;
    if (!needed) throw new ApiError(/** @type {Problem} */ ({ code: "out_of_step", reason: "page.lineup_changed" }));
    try {
      return await request(needed.method, write.board + needed.route, {
        body: needed.body,
        ifMatch: etag,
        noKeyPrompt,
      });
    } catch (error) {
      if (!hasErrorCode(error, "version_mismatch")) throw error;
    }
  }
}

/**
 * Replaces a frame if it still holds what the user saw, and resolves to the game. This request takes no idempotency
 * key, so a frame that already has the new balls counts as done.
 * @type {(write: PendingWrite, replaces: ReplacedFrame, noKeyPrompt: boolean) => Promise<Game>}
 */
async function sendCorrection(write, { game_id, frame, balls }, noKeyPrompt) {
  for (;;) {
    const { state: game, etag } = await readWithEtag(`/games/${game_id}`);
    // Another tab may have sent this correction meanwhile, and then a later one that puts the old balls back.
    if (!isQueued(write) || hasBalls(game, frame, write.body.rolls)) return game;
    if (!hasBalls(game, frame, balls)) throw new ApiError(/** @type {Problem} */ ({ code: "out_of_step", detail: "" }));
    try {
      return await request("PUT", write.path, { body: write.body, ifMatch: etag, noKeyPrompt });
    } catch (error) {
      if (!hasErrorCode(error, "version_mismatch")) throw error;
    }
  }
}

/**
 * Caches the board after a write. The board is refetched if the reply is only one of its games. A game entered as a
 * total has no board, and the server does not have a local match's.
 * @type {(write: PendingWrite, reply?: Game | Board) => Promise<void>}
 */
async function cacheBoardAfter({ path, board }, reply) {
  if (!board.startsWith("/") || isLocal(board)) return;
  cacheBoardIfNewer(board, asBoard(reply && path.startsWith(board) ? reply : await request("GET", board)));
}

/** @type {(rejected: PendingWrite, error: ApiError) => void} */
function markRejected(rejected, { message, problem }) {
  // Another tab may already have sent or dropped this write.
  if (!isQueued(rejected)) return;
  // If the user has already undone the rejected ball, both are dropped, since the undo would remove another ball.
  const undo = allWrites().find(({ undoes }) => undoes === rejected.key);
  if (undo) [undo, rejected].map(storageKeyOf).forEach(removeItem);
  else revise({ ...rejected, refusal: message, problem });
}

addEventListener("storage", () => watcher?.onChange());
