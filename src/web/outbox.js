// Sends balls, undos and totals one at a time and in order, and keeps them through a lost network or a reload.
//
// Each parcel is stored under its own name, so no tab writes over another's. Any tab may send any parcel: its key
// makes it count once.

import { newKey, Refusal, request } from "./api.js";
import { asBoard } from "./board.js";
import { pause, report } from "./connection.js";
import { keepBoardIfNewer } from "./last-board.js";
import { forget, namesStarting, outlastsReload, recallJson, remember } from "./storage.js";

/** How long another tab has to send its own parcels before this one helps. */
const HELP_AFTER_MS = 3000;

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

/** @param {Parcel} parcel */
const nameOf = (parcel) => `parcel.${parcel.key}`;

/** @param {Parcel} parcel */
const keep = (parcel) => remember(nameOf(parcel), JSON.stringify(parcel));

/** @type {() => Parcel[]} */
const all = () =>
  namesStarting("parcel.")
    .flatMap((name) => recallJson(name) ?? [])
    .sort((one, other) => one.order - other.order || one.key.localeCompare(other.key));

/**
 * What a board has yet to send, and what it holds: a refused parcel and those behind it.
 * @param {string} board
 */
export function parcels(board) {
  const own = all().filter((parcel) => parcel.board === board);
  const isHeld = own.some((parcel) => parcel.refusal);
  return { waiting: isHeld ? [] : own, held: isHeld ? own : [], areSaved: own.map(nameOf).every(outlastsReload) };
}

/**
 * Queues some parcels and removes others, as one change.
 * @type {(added: Draft[], removed?: Parcel[]) => void}
 */
export function change(added, removed = []) {
  let order = Math.max(Date.now(), all().at(-1)?.order ?? 0);
  for (const draft of added) keep({ ...draft, key: newKey(), order: ++order });
  // The refused parcel goes last, so that another tab never takes those behind it to be free.
  removed.toReversed().map(nameOf).forEach(forget);
  watcher?.onChange();
  flush();
}

/**
 * Sends what is held again, under the same keys, since an earlier try may have arrived.
 * @param {string} board
 */
export function release(board) {
  for (const parcel of parcels(board).held) keep({ ...parcel, refusal: undefined });
  change([]);
}

/** Earlier releases kept one list, of parcels that name no place. They are sent unchanged, since they may be repeats. */
function adoptOldList() {
  const list = recallJson("outbox");
  if (!Array.isArray(list)) return;
  forget("outbox");
  for (const [order, parcel] of list.entries()) keep({ ...parcel, order, wasTried: true });
}

let isFlushing = false;

export async function flush() {
  if (isFlushing) return;
  isFlushing = true;
  adoptOldList();
  /**
   * Boards that want the API key, which only their own view asks for.
   * @type {Set<string>}
   */
  const locked = new Set();
  for (let parcel = nextParcel(locked); parcel; parcel = nextParcel(locked)) {
    if ((await deliver(parcel)) === "locked") locked.add(parcel.board);
    watcher?.onChange();
  }
  report("outbox", true);
  isFlushing = false;
}

/** @param {Set<string>} locked */
function nextParcel(locked) {
  const queue = all();
  const stopped = queue.filter((parcel) => parcel.refusal).map((parcel) => parcel.board);
  const free = queue.filter((parcel) => !stopped.includes(parcel.board));
  return free.find((parcel) => parcel.board === watcher?.board) ?? free.find((parcel) => !locked.has(parcel.board));
}

/** @param {Parcel} parcel */
async function deliver(parcel) {
  const quietly = parcel.board !== watcher?.board;
  if (!parcel.wasTried) keep({ ...parcel, wasTried: true });
  try {
    const reply = await request("POST", parcel.path, { body: parcel.body, key: parcel.key, quietly });
    // The board first, so that no tab sees a moment with the ball in neither.
    await keepBoardAfter(parcel, reply);
    forget(nameOf(parcel));
  } catch (error) {
    if (!(error instanceof Refusal && error.isFinal)) {
      report("outbox", false);
      return pause();
    }
    if (quietly && error.code === "unauthorized") return "locked";
    // The stream may lag, and the ball is mended against the board on show.
    await keepBoardAfter(parcel).catch(() => {});
    hold(parcel, error.message);
  }
  report("outbox", true);
}

/**
 * A game's own route answers with that game, which may be only part of the board. A total has no board.
 * @type {(parcel: Parcel, reply?: Game | Board) => Promise<void>}
 */
async function keepBoardAfter({ path, board }, reply) {
  if (path === "/games") return;
  keepBoardIfNewer(board, asBoard(reply && path.startsWith(board) ? reply : await request("GET", board)));
}

/** @type {(refused: Parcel, refusal: string) => void} */
function hold(refused, refusal) {
  const queue = all();
  // Another tab may have dealt with it meanwhile.
  if (!queue.some(({ key }) => key === refused.key)) return;
  // A ball that was already taken back is not wanted, and its undo would take someone else's.
  const undo = queue.find(({ undoes }) => undoes === refused.key);
  if (undo) [undo, refused].map(nameOf).forEach(forget);
  else keep({ ...refused, refusal });
}

addEventListener("storage", () => {
  watcher?.onChange();
  setTimeout(flush, HELP_AFTER_MS);
});
