// Sends balls, undos and totals one at a time and in order, and keeps them through a lost network or a reload.
//
// Each parcel is stored under its own name, so no tab writes over another's. Any tab may send any parcel: its key
// makes it count once.

import { ApiError, randomKey, request } from "./api.js";
import { asBoard } from "./board.js";
import { cacheBoardIfNewer } from "./board-cache.js";
import { reportConnection, retryDelay } from "./connection.js";
import { isPersisted, keysStartingWith, loadJson, removeItem, saveItem } from "./storage.js";

/** How long another tab has to send its own parcels before this one helps. */
const OTHER_TAB_GRACE_MS = 3000;

/** @type {{board: string, onChange: () => void} | undefined} */
let watcher;

/**
 * Tells the open view of each change to the parcels or to the last board, by any tab.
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
const storageKeyOf = (write) => `parcel.${write.key}`;

/** @param {PendingWrite} write */
const saveWrite = (write) => saveItem(storageKeyOf(write), JSON.stringify(write));

/** @type {() => PendingWrite[]} */
const allWrites = () =>
  keysStartingWith("parcel.")
    .flatMap((name) => loadJson(name) ?? [])
    .sort((one, other) => one.order - other.order || one.key.localeCompare(other.key));

/**
 * What a board has yet to send, and what it holds: a refused parcel and those behind it.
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
 * Queues some parcels and removes others, as one change.
 * @type {(added: NewWrite[], removed?: PendingWrite[]) => void}
 */
export function update(added, removed = []) {
  let order = Math.max(Date.now(), allWrites().at(-1)?.order ?? 0);
  for (const draft of added) saveWrite({ ...draft, key: randomKey(), order: ++order });
  // The refused parcel goes last, so that another tab never takes those behind it to be free.
  removed.toReversed().map(storageKeyOf).forEach(removeItem);
  watcher?.onChange();
  flush();
}

/**
 * Sends what is held again, under the same keys, since an earlier try may have arrived.
 * @param {string} board
 */
export function retryBlocked(board) {
  for (const write of writesFor(board).blocked) saveWrite({ ...write, refusal: undefined });
  update([]);
}

/** Earlier releases kept one list, of parcels that name no place. They are sent unchanged, since they may be repeats. */
function migrateLegacyQueue() {
  const list = loadJson("outbox");
  if (!Array.isArray(list)) return;
  removeItem("outbox");
  for (const [order, write] of list.entries()) saveWrite({ ...write, order, wasTried: true });
}

let isFlushing = false;

export async function flush() {
  if (isFlushing) return;
  isFlushing = true;
  migrateLegacyQueue();
  /**
   * Boards that want the API key, which only their own view asks for.
   * @type {Set<string>}
   */
  const boardsNeedingKey = new Set();
  for (let write = nextWrite(boardsNeedingKey); write; write = nextWrite(boardsNeedingKey)) {
    if ((await send(write)) === "locked") boardsNeedingKey.add(write.board);
    watcher?.onChange();
  }
  reportConnection("outbox", true);
  isFlushing = false;
}

/** @param {Set<string>} boardsNeedingKey */
function nextWrite(boardsNeedingKey) {
  const queue = allWrites();
  const blockedBoards = queue.filter((write) => write.refusal).map((write) => write.board);
  const sendable = queue.filter((write) => !blockedBoards.includes(write.board));
  return (
    sendable.find((write) => write.board === watcher?.board) ??
    sendable.find((write) => !boardsNeedingKey.has(write.board))
  );
}

/** @param {PendingWrite} write */
async function send(write) {
  const noKeyPrompt = write.board !== watcher?.board;
  if (!write.wasTried) saveWrite({ ...write, wasTried: true });
  try {
    const reply = await request("POST", write.path, { body: write.body, key: write.key, noKeyPrompt });
    // The board first, so that no tab sees a moment with the ball in neither.
    await cacheBoardAfter(write, reply);
    removeItem(storageKeyOf(write));
  } catch (error) {
    if (!(error instanceof ApiError && error.isPermanent)) {
      reportConnection("outbox", false);
      return retryDelay();
    }
    if (noKeyPrompt && error.code === "unauthorized") return "locked";
    // The stream may lag, and the ball is mended against the board on show.
    await cacheBoardAfter(write).catch(() => {});
    markRejected(write, error.message);
  }
  reportConnection("outbox", true);
}

/**
 * A game's own route answers with that game, which may be only part of the board. A total has no board.
 * @type {(write: PendingWrite, reply?: Game | Board) => Promise<void>}
 */
async function cacheBoardAfter({ path, board }, reply) {
  if (path === "/games") return;
  cacheBoardIfNewer(board, asBoard(reply && path.startsWith(board) ? reply : await request("GET", board)));
}

/** @type {(rejected: PendingWrite, refusal: string) => void} */
function markRejected(rejected, refusal) {
  const queue = allWrites();
  // Another tab may have dealt with it meanwhile.
  if (!queue.some(({ key }) => key === rejected.key)) return;
  // A ball that was already taken back is not wanted, and its undo would take someone else's.
  const undo = queue.find(({ undoes }) => undoes === rejected.key);
  if (undo) [undo, rejected].map(storageKeyOf).forEach(removeItem);
  else saveWrite({ ...rejected, refusal });
}

addEventListener("storage", () => {
  watcher?.onChange();
  setTimeout(flush, OTHER_TAB_GRACE_MS);
});
