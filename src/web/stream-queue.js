// Limits how many of a browser's tabs hold an event stream. Over HTTP/1.1, all tabs share six connections to a host,
// and each stream occupies one. The tabs queue over a BroadcastChannel, because Web Locks are not available over plain
// HTTP.

import { randomKey } from "./api.js";

const MAX_STREAMS = 3;
const HEARTBEAT_MS = 2_000;
/** Tickets expire, because a tab that crashed never announces that it has left. */
const TICKET_EXPIRY_MS = 7_000;
/** A tab that joins waits this long, so that the tabs ahead of it have time to announce themselves. */
const JOIN_DELAY_MS = 500;

/**
 * Joins the queue. The visible tabs that have waited longest may stream. A hidden tab leaves the queue, because the
 * browser could freeze it with its stream still open.
 */
export function queueForStream() {
  const channel = new BroadcastChannel("streams");
  const lifetime = new AbortController();
  /**
   * The tickets ahead of ours, with the time at which each was last announced.
   * @type {Map<string, number>}
   */
  const ahead = new Map();
  /** Our place in the queue. Tickets sort by age, and ours is empty while we are out of the queue. */
  let ticket = "";
  let joinedAt = 0;
  let streamPermit = new AbortController();

  const announce = () => ticket && channel.postMessage({ ticket });

  function leaveQueue() {
    if (ticket) channel.postMessage({ ticket, hasLeft: true });
    ticket = "";
    ahead.clear();
    streamPermit.abort();
  }

  function rejoin() {
    leaveQueue();
    if (document.hidden) return;
    ticket = `${Date.now()} ${randomKey()}`;
    joinedAt = performance.now();
    channel.postMessage({ ticket, isNew: true });
  }

  function mayStream() {
    const now = performance.now();
    for (const [other, heardAt] of ahead) if (now - heardAt > TICKET_EXPIRY_MS) ahead.delete(other);
    return ticket !== "" && now - joinedAt > JOIN_DELAY_MS && ahead.size < MAX_STREAMS;
  }

  channel.onmessage = ({ data }) => {
    if (data.isNew) announce();
    if (data.hasLeft) ahead.delete(data.ticket);
    else if (data.ticket < ticket) ahead.set(data.ticket, performance.now());
    if (!mayStream()) streamPermit.abort();
  };
  const heartbeat = setInterval(announce, HEARTBEAT_MS);
  document.addEventListener("visibilitychange", rejoin, { signal: lifetime.signal });
  addEventListener("pagehide", leaveQueue, { signal: lifetime.signal });
  rejoin();

  return {
    mayStream,
    /** Returns a signal for the stream about to open. It aborts when this tab has to give up its stream. */
    revokedSignal() {
      streamPermit = new AbortController();
      return streamPermit.signal;
    },
    leave() {
      leaveQueue();
      lifetime.abort();
      clearInterval(heartbeat);
      channel.close();
    },
  };
}
