// Follows a game or match. Not `EventSource`, which hides heartbeats and so never notices a dead link.

import { asBoard } from "./board.js";
import { pause, report } from "./connection.js";

const SILENCE_MS = 35_000;

/**
 * Reports each state until the signal comes. It resolves early if there is no such thing any more.
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {(board: Board, isFirst: boolean) => void} onState
 */
export async function follow(path, signal, onState) {
  while (!signal.aborted) {
    const attempt = new AbortController();
    const giveUp = () => attempt.abort();
    signal.addEventListener("abort", giveUp, { signal: attempt.signal });
    addEventListener("offline", giveUp, { signal: attempt.signal });
    const isGone = await listen(path, attempt, onState).catch(() => false);
    giveUp();
    report("events", isGone || signal.aborted);
    if (isGone) return;
    await pause();
  }
}

/** @type {(path: string, attempt: AbortController, onState: Parameters<typeof follow>[2]) => Promise<boolean>} */
async function listen(path, attempt, onState) {
  const watchdog = () => setTimeout(() => attempt.abort(), SILENCE_MS);
  let timer = watchdog();
  const response = await fetch(`${path}/events`, { signal: attempt.signal, cache: "no-store" });
  if (!response.ok || !response.body) return response.status === 404;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  let isFirst = true;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    clearTimeout(timer);
    timer = watchdog();
    const events = (unread + chunk.value).split("\n\n");
    unread = events.pop() ?? "";
    for (const event of events.filter((text) => text.startsWith("event:"))) {
      if (event.startsWith("event: deleted")) return true;
      report("events", true);
      onState(asBoard(JSON.parse(event.slice(event.indexOf("data: ") + "data: ".length))), isFirst);
      isFirst = false;
    }
  }
  return false;
}
