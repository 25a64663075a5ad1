// Follows a game, match or lane live. It uses the event stream when the browser can spare a connection, and polls with
// the ETag otherwise.

import { asProblem } from "./api.js";
import { asBoard } from "./board.js";
import { noteServerTime, raiseFault, reportConnection, retryDelay } from "./connection.js";
import { queueForStream } from "./stream-queue.js";

const REQUEST_TIMEOUT_MS = 10_000;
/** A stream that is silent for longer than two of the server's heartbeats is treated as dead. */
const STREAM_IDLE_TIMEOUT_MS = 35_000;

/** @type {(path: string, signal: AbortSignal, onState: (board: Board, isFirst: boolean) => void) => Promise<void>} */
export const followBoard = (path, signal, onState) =>
  followResource(path, signal, (state, isFirst) => onState(asBoard(state), isFirst));

/**
 * Calls `onState` with each new state until `signal` aborts. It resolves early if the resource is deleted.
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {(state: any, isFirst: boolean) => void} onState `isFirst` is true at the start and after an outage.
 *   The version may then be lower than before, as it is when a backup has been restored.
 */
export async function followResource(path, signal, onState) {
  const streamSlot = queueForStream();
  /** @type {{json: string, version: number, etag: string | null} | undefined} */
  let last;

  /** @type {Deliver} */
  function deliver(json, etag) {
    const state = JSON.parse(json);
    if (typeof state.version !== "number") throw new Error("Something other than tenpin answered.");
    try {
      if (json !== last?.json && !signal.aborted) onState(state, !last || state.version < last.version);
    } catch (error) {
      raiseFault(error);
    }
    last = { json, version: state.version, etag };
  }

  while (!signal.aborted) {
    const result = await poll(path, last?.etag, signal, deliver).catch(() => "failed");
    if (result === "gone") break;
    if (result === "failed") last = undefined;
    reportConnection("events", result !== "failed" || signal.aborted);
    // Errors are ignored here, because the next poll finds out whether the server is down or the resource is deleted.
    if (last && streamSlot.mayStream())
      await readStream(path, [signal, streamSlot.revokedSignal()], deliver).catch(() => {});
    if (!signal.aborted) await retryDelay();
  }
  streamSlot.leave();
  reportConnection("events", true);
}

/**
 * Returns a controller that also aborts when any of these signals does. `AbortSignal.any` is too new for televisions.
 * @param {AbortSignal[]} signals
 */
export function abortedWith(...signals) {
  const controller = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) controller.abort();
    signal.addEventListener("abort", () => controller.abort(), { signal: controller.signal });
  }
  return controller;
}

/** @typedef {(json: string, etag: string | null) => void} Deliver */

/** @type {(path: string, etag: string | null | undefined, signal: AbortSignal, deliver: Deliver) => Promise<string>} */
async function poll(path, etag, signal, deliver) {
  const attempt = abortedWith(signal);
  setTimeout(() => attempt.abort(), REQUEST_TIMEOUT_MS);
  const headers = new Headers(etag ? { "If-None-Match": etag } : {});
  const response = await fetch(path, { headers, signal: attempt.signal, cache: "no-store" });
  noteServerTime(response.headers.get("Date"));
  // A proxy may answer 404 while the server restarts, so only the server's own 404 means that the resource is gone.
  if (response.status === 404 && asProblem(await response.json())) return "gone";
  if (response.ok) deliver(await response.text(), response.headers.get("ETag"));
  return response.ok || response.status === 304 ? "answered" : "failed";
}

/**
 * Reads the event stream until it ends. It uses `fetch` because `EventSource` hides heartbeats, and so cannot detect a
 * dead connection.
 * @type {(path: string, signals: AbortSignal[], deliver: Deliver) => Promise<void>}
 */
async function readStream(path, signals, deliver) {
  const attempt = abortedWith(...signals);
  const giveUp = () => attempt.abort();
  addEventListener("offline", giveUp, { signal: attempt.signal });
  let watchdog = setTimeout(giveUp, REQUEST_TIMEOUT_MS);
  try {
    const response = await fetch(`${path}/events`, { signal: attempt.signal, cache: "no-store" });
    if (!response.ok || !response.body) return;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unread = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(giveUp, STREAM_IDLE_TIMEOUT_MS);
      const events = (unread + chunk.value).split("\n\n");
      unread = events.pop() ?? "";
      for (const event of events.filter((text) => text.startsWith("event:"))) {
        if (event.startsWith("event: deleted")) return;
        deliver(event.slice(event.indexOf("data: ") + "data: ".length), null);
      }
    }
  } finally {
    clearTimeout(watchdog);
    giveUp();
  }
}
