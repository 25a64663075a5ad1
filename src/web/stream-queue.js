// Shares out streams among a browser's tabs. Over HTTP/1.1 they have six connections to a host between them, and
// each stream keeps one. Web Locks would do this, but plain http has none.

import { randomKey } from "./api.js";

const MAX_STREAMS = 3;
const HEARTBEAT_MS = 2_000;
/** A tab that crashed never says that it left. */
const TICKET_EXPIRY_MS = 7_000;
/** Time for the tabs ahead to answer a newcomer. */
const JOIN_DELAY_MS = 500;

/** The longest-waiting followers in visible tabs may stream. A hidden tab could be frozen with its stream open. */
export function queueForStream() {
  const channel = new BroadcastChannel("streams");
  const lifetime = new AbortController();
  /**
   * When each ticket ahead of ours was last heard.
   * @type {Map<string, number>}
   */
  const ahead = new Map();
  /** Tickets sort by age. It is empty while we are out of the queue. */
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
    /** A signal for the stream about to open, which comes when it must make way. */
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
