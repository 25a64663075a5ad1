// Shares out streams among a browser's tabs. Over HTTP/1.1 they have six connections to a host between them, and
// each stream keeps one. Web Locks would do this, but plain http has none.

import { newKey } from "./api.js";

const MOST_STREAMS = 3;
const CALL_EVERY_MS = 2_000;
/** A tab that crashed never says that it left. */
const FORGET_AFTER_MS = 7_000;
/** Time for the tabs ahead to answer a newcomer. */
const SETTLE_MS = 500;

/** The longest-waiting followers in visible tabs may stream. A hidden tab could be frozen with its stream open. */
export function queueForStream() {
  const channel = new BroadcastChannel("streams");
  const left = new AbortController();
  /**
   * When each ticket ahead of ours was last heard.
   * @type {Map<string, number>}
   */
  const ahead = new Map();
  /** Tickets sort by age. It is empty while we are out of the queue. */
  let ticket = "";
  let joinedAt = 0;
  let turn = new AbortController();

  const call = () => ticket && channel.postMessage({ ticket });

  function stepOut() {
    if (ticket) channel.postMessage({ ticket, hasLeft: true });
    ticket = "";
    ahead.clear();
    turn.abort();
  }

  function rejoin() {
    stepOut();
    if (document.hidden) return;
    ticket = `${Date.now()} ${newKey()}`;
    joinedAt = performance.now();
    channel.postMessage({ ticket, isNew: true });
  }

  function mayStream() {
    const now = performance.now();
    for (const [other, heardAt] of ahead) if (now - heardAt > FORGET_AFTER_MS) ahead.delete(other);
    return ticket !== "" && now - joinedAt > SETTLE_MS && ahead.size < MOST_STREAMS;
  }

  channel.onmessage = ({ data }) => {
    if (data.isNew) call();
    if (data.hasLeft) ahead.delete(data.ticket);
    else if (data.ticket < ticket) ahead.set(data.ticket, performance.now());
    if (!mayStream()) turn.abort();
  };
  const calling = setInterval(call, CALL_EVERY_MS);
  document.addEventListener("visibilitychange", rejoin, { signal: left.signal });
  addEventListener("pagehide", stepOut, { signal: left.signal });
  rejoin();

  return {
    mayStream,
    /** A signal for the stream about to open, which comes when it must make way. */
    lost() {
      turn = new AbortController();
      return turn.signal;
    },
    leave() {
      stepOut();
      left.abort();
      clearInterval(calling);
      channel.close();
    },
  };
}
