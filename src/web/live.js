// Follows anything that has an ETag and `/events`: by a stream if the browser can spare a connection, else by asking.

import { asProblem } from "./api.js";
import { asBoard } from "./board.js";
import { pause, report } from "./connection.js";
import { queueForStream } from "./stream-queue.js";

const ANSWER_WITHIN_MS = 10_000;
/** More than two heartbeats. */
const SILENCE_MS = 35_000;

/** @type {(path: string, signal: AbortSignal, onState: (board: Board, isFirst: boolean) => void) => Promise<void>} */
export const follow = (path, signal, onState) =>
  followResource(path, signal, (state, isFirst) => onState(asBoard(state), isFirst));

/**
 * Reports each state until the signal comes. It resolves early if there is no such thing any more.
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {(state: any, isFirst: boolean) => void} onState `isFirst` is true at the start and after an outage, when
 *   the version may have gone back, as it does with a restored backup.
 */
export async function followResource(path, signal, onState) {
  const place = queueForStream();
  /** @type {{json: string, version: number, etag: string | null} | undefined} */
  let last;

  /** @type {Deliver} */
  function deliver(json, etag) {
    const state = JSON.parse(json);
    if (typeof state.version !== "number") throw new Error("Something other than tenpin answered.");
    if (json !== last?.json && !signal.aborted) onState(state, !last || state.version < last.version);
    last = { json, version: state.version, etag };
  }

  while (!signal.aborted) {
    const answer = await ask(path, last?.etag, signal, deliver).catch(() => "failed");
    if (answer === "gone") break;
    if (answer === "failed") last = undefined;
    report("events", answer !== "failed" || signal.aborted);
    // Whatever ends a stream, the next question finds out whether the server or the thing itself has gone.
    if (last && place.mayStream()) await listen(path, [signal, place.lost()], deliver).catch(() => {});
    if (!signal.aborted) await pause();
  }
  place.leave();
  report("events", true);
}

/** @typedef {(json: string, etag: string | null) => void} Deliver */

/** @type {(path: string, etag: string | null | undefined, signal: AbortSignal, deliver: Deliver) => Promise<string>} */
async function ask(path, etag, signal, deliver) {
  const response = await fetch(path, {
    headers: etag ? { "If-None-Match": etag } : {},
    signal: AbortSignal.any([signal, AbortSignal.timeout(ANSWER_WITHIN_MS)]),
    cache: "no-store",
  });
  // A proxy answers 404 too, while the server behind it restarts.
  if (response.status === 404 && asProblem(await response.json())) return "gone";
  if (response.ok) deliver(await response.text(), response.headers.get("ETag"));
  return response.ok || response.status === 304 ? "answered" : "failed";
}

/**
 * Not `EventSource`, which hides heartbeats and so never notices a dead link.
 * @type {(path: string, signals: AbortSignal[], deliver: Deliver) => Promise<void>}
 */
async function listen(path, signals, deliver) {
  const attempt = new AbortController();
  const giveUp = () => attempt.abort();
  addEventListener("offline", giveUp, { signal: attempt.signal });
  let watchdog = setTimeout(giveUp, ANSWER_WITHIN_MS);
  try {
    const signal = AbortSignal.any([attempt.signal, ...signals]);
    const response = await fetch(`${path}/events`, { signal, cache: "no-store" });
    if (!response.ok || !response.body) return;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unread = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(giveUp, SILENCE_MS);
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
