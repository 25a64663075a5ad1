// Queues balls, undos and totals, and sends them one at a time in order. The queue survives a lost network or a reload.
//
// Each write is stored under its own storage key, so tabs never overwrite each other's writes. Any tab may send any
// write, because its idempotency key makes the server apply it only once.

import { ApiError, randomKey, request } from "./api.js";
import { asBoard } from "./board.js";
import { cacheBoardIfNewer } from "./board-cache.js";
import { reportConnection, retryDelay } from "./connection.js";
import { isPersisted, keysStartingWith, loadJson, removeItem, saveItem } from "./storage.js";

/** How long this tab waits for another tab to send its own writes before sending them itself. */
const OTHER_TAB_GRACE_MS = 3000;
/** Phones may still hold writes that an earlier release stored under this prefix, so it cannot change. */
const STORAGE_PREFIX = "parcel.";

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

/** @type {() => PendingWrite[]} */
const allWrites = () =>
  keysStartingWith(STORAGE_PREFIX)
    .flatMap((name) => loadJson(name) ?? [])
    .sort((one, other) => one.order - other.order || one.key.localeCompare(other.key));

/**
 * Returns a board's pending writes. They are all `waiting` to be sent, unless the server has rejected one. Then they
 * are all `blocked` until the user resolves them.
 * @param {string} board
 */
export function writesFor(board) {
  const own = allWrites().filter((write) => write.board === board);
  const isBlocked = own.some((write) => write.refusal);
  return {
    waiting: isBlocked ? [] : own,
    blocked: isBlocked ? own : [],
    arePersisted: own.map(storageKeyOf).every(isPersisted),
  };
}

/**
 * Adds some writes to the queue and removes others, and then notifies the view once.
 * @type {(added: NewWrite[], removed?: PendingWrite[]) => void}
 */
export function update(added, removed = []) {
  let order = Math.max(Date.now(), allWrites().at(-1)?.order ?? 0);
  for (const draft of added) saveWrite({ ...draft, key: randomKey(), order: ++order });
  // The rejected write is removed last, so that another tab never sees the writes behind it as unblocked.
  removed.toReversed().map(storageKeyOf).forEach(removeItem);
  watcher?.onChange();
  flush();
}

/**
 * Retries a board's blocked writes. They keep their idempotency keys, because an earlier attempt may have arrived.
 * @param {string} board
 */
export function retryBlocked(board) {
  for (const write of writesFor(board).blocked) saveWrite({ ...write, refusal: undefined });
  update([]);
}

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

/** Sends every write that can be sent, and keeps retrying while the server is unreachable. */
export async function flush() {
  if (isFlushing) return;
  isFlushing = true;
  migrateLegacyQueue();
  /**
   * Boards that need the API key are skipped, because only a board's own view may ask for it.
   * @type {Set<string>}
   */
  const boardsNeedingKey = new Set();
  for (let write = nextWrite(boardsNeedingKey); write; write = nextWrite(boardsNeedingKey)) {
    if ((await send(write)) === "needs-key") boardsNeedingKey.add(write.board);
    watcher?.onChange();
  }
  reportConnection("outbox", true);
  isFlushing = false;
}

/**
 * Returns the next write to send. The open view's writes go first.
 * @param {Set<string>} boardsNeedingKey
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
  if (!write.wasTried) saveWrite({ ...write, wasTried: true });
  try {
    const reply = await request("POST", write.path, { body: write.body, key: write.key, noKeyPrompt });
    // The board is cached before the write is removed, so that no tab briefly sees the ball in neither place.
    await cacheBoardAfter(write, reply);
    removeItem(storageKeyOf(write));
  } catch (error) {
    if (!(error instanceof ApiError && error.isPermanent)) {
      reportConnection("outbox", false);
      return retryDelay();
    }
    if (noKeyPrompt && error.code === "unauthorized") return "needs-key";
    // The user will resolve the rejected write against the displayed board, so it is refreshed in case the stream lags.
    await cacheBoardAfter(write).catch(() => {});
    markRejected(write, error.message);
  }
  reportConnection("outbox", true);
}

/**
 * Caches the board after a write. The board is refetched if the reply is only one of its games. A game entered as a
 * total has no board.
 * @type {(write: PendingWrite, reply?: Game | Board) => Promise<void>}
 */
async function cacheBoardAfter({ path, board }, reply) {
  if (path === "/games" || path === "/games/batch") return;
  cacheBoardIfNewer(board, asBoard(reply && path.startsWith(board) ? reply : await request("GET", board)));
}

/** @type {(rejected: PendingWrite, refusal: string) => void} */
function markRejected(rejected, refusal) {
  const queue = allWrites();
  // Another tab may already have sent or dropped this write.
  if (!queue.some(({ key }) => key === rejected.key)) return;
  // If the user has already undone the rejected ball, both are dropped, since the undo would remove another ball.
  const undo = queue.find(({ undoes }) => undoes === rejected.key);
  if (undo) [undo, rejected].map(storageKeyOf).forEach(removeItem);
  else saveWrite({ ...rejected, refusal });
}

addEventListener("storage", () => {
  watcher?.onChange();
  setTimeout(flush, OTHER_TAB_GRACE_MS);
});
