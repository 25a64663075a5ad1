// Keeps a league's page up to date. A browser allows only six connections to a host, which is too few to stream every
// match. One stream of the standings signals when to reread the league, and unfinished matches are polled.

import { ApiError } from "../../api.js";
import { raiseFault, reportConnection } from "../../connection.js";
import { queueForStream } from "../../stream-queue.js";
import { cachingReader } from "./reader.js";

const POLL_EVERY_MS = 2_500;
/** A dead connection looks like a quiet stream, so everything is reread this often even while the stream is open. */
const TRUST_STREAM_MS = 30_000;

/**
 * Calls `show` whenever the league may have changed, until `signal` aborts or `show` resolves to false.
 * @type {(path: string, signal: AbortSignal, show: (get: GetResource) => Promise<boolean>) => Promise<void>}
 */
export async function followLeague(path, signal, show) {
  const reader = cachingReader();
  const streamSlot = queueForStream();
  const lifetime = new AbortController();
  /** @type {EventSource | undefined} */
  let stream;
  let trustedUntil = 0;
  let wake = () => {};

  function readAgain() {
    trustedUntil = 0;
    wake();
  }

  function listen() {
    const opened = new EventSource(`${path}/standings/events`);
    opened.onopen = readAgain;
    opened.addEventListener("standings", readAgain);
    // `EventSource` would reconnect by itself, but only a normal request can tell an outage from a deleted league.
    opened.onerror = () => opened.close();
    streamSlot.revokedSignal().onabort = () => opened.close();
    return opened;
  }

  /** Resolves to false if the league no longer exists. */
  async function refresh() {
    const isTrusted = stream?.readyState === EventSource.OPEN && performance.now() < trustedUntil;
    if (!isTrusted) trustedUntil = performance.now() + TRUST_STREAM_MS;
    reader.expire((state) => !isTrusted || state.status === "in_progress");
    try {
      if (!(await show(reader.get))) return false;
      reportConnection("league", true);
      if ((!stream || stream.readyState === EventSource.CLOSED) && streamSlot.mayStream()) stream = listen();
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

  let leagueExists = await refresh();
  while (leagueExists && !signal.aborted) {
    // An event that arrived during the refresh has reset `trustedUntil`, so the next refresh starts without a wait.
    if (trustedUntil || document.hidden)
      await new Promise((resolve) => {
        wake = () => resolve(null);
        setTimeout(resolve, POLL_EVERY_MS);
      });
    if (!document.hidden && !signal.aborted) leagueExists = await refresh();
  }
  if (!lifetime.signal.aborted) leave();
}
