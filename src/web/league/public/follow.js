// Keeps a league's or a tournament's page up to date. A browser allows only six connections to a host, which is too few
// to stream every match. One stream of standings signals when to reread the rest, and unfinished matches are polled.

import { ApiError } from "../../api.js";
import { raiseFault, reportConnection } from "../../connection.js";
import { queueForStream } from "../../stream-queue.js";
import { cachingReader } from "./reader.js";

const POLL_EVERY_MS = 2_500;
/** A dead connection looks like a quiet stream, so everything is reread this often even while the stream is open. */
const TRUST_STREAM_MS = 30_000;

/** @typedef {(get: GetResource) => Promise<boolean>} Show */

/** @type {(path: string, signal: AbortSignal, show: Show) => Promise<void>} */
export const followLeague = (path, signal, show) => followStandings(() => `${path}/standings`, signal, show);

/**
 * Calls `show` whenever what it reads may have changed, until `signal` aborts or `show` resolves to false.
 * @param {() => string | undefined} standingsPath The standings to stream, which may differ after each `show`. Without
 *   any, everything is polled.
 * @param {AbortSignal} signal
 * @param {Show} show
 */
export async function followStandings(standingsPath, signal, show) {
  const reader = cachingReader();
  const streamSlot = queueForStream();
  const lifetime = new AbortController();
  /** @type {EventSource | undefined} */
  let stream;
  let streamedPath = "";
  /** The latest standings that the stream has brought. They can be large, so they are not fetched a second time. */
  let streamedJson = "";
  let trustedUntil = 0;
  let wake = () => {};

  function readAgain() {
    trustedUntil = 0;
    wake();
  }

  /** @param {string} path */
  function listen(path) {
    streamedPath = path;
    streamedJson = "";
    const opened = new EventSource(path.replace("/standings", "/standings/events"));
    opened.onopen = readAgain;
    opened.addEventListener("standings", ({ data }) => {
      streamedJson = data;
      readAgain();
    });
    // `EventSource` would reconnect by itself, but only a normal request can tell an outage from a deleted league.
    opened.onerror = () => opened.close();
    streamSlot.revokedSignal().onabort = () => opened.close();
    return opened;
  }

  /** Resolves to false if there is no longer anything to show. */
  async function refresh() {
    const isOpen = stream?.readyState === EventSource.OPEN;
    const isTrusted = isOpen && performance.now() < trustedUntil;
    if (!isTrusted) trustedUntil = performance.now() + TRUST_STREAM_MS;
    reader.expire((state) => !isTrusted || state.status === "in_progress");
    if (isOpen && streamedJson) reader.put(streamedPath, JSON.parse(streamedJson));
    streamedJson = "";
    try {
      if (!(await show(reader.get))) return false;
      reportConnection("league", true);
      const path = standingsPath();
      if (path !== streamedPath) stream?.close();
      if (path && (!stream || stream.readyState === EventSource.CLOSED) && streamSlot.mayStream())
        stream = listen(path);
    } catch (error) {
      const isOutage = error instanceof ApiError && !error.isPermanent;
      if (!isOutage) raiseFault(error);
      stream?.close();
      reportConnection("league", !isOutage || signal.aborted);
    }
    return true;
  }

  function leave() {
    lifetime.abort();
    streamSlot.leave();
    reportConnection("league", true);
  }

  signal.addEventListener("abort", leave, { signal: lifetime.signal });
  for (const event of ["online", "offline", "visibilitychange"])
    addEventListener(event, readAgain, { signal: lifetime.signal });

  let exists = await refresh();
  while (exists && !signal.aborted) {
    // An event that arrived during the refresh has reset `trustedUntil`, so the next refresh starts without a wait.
    if (trustedUntil || document.hidden)
      await new Promise((resolve) => {
        wake = () => resolve(null);
        setTimeout(resolve, POLL_EVERY_MS);
      });
    if (!document.hidden && !signal.aborted) exists = await refresh();
  }
  if (!lifetime.signal.aborted) leave();
}
