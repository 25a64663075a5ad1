// Shows the offline banner while any part of the page cannot reach the server.

/** @type {Set<string>} */
const offlineSources = new Set();

/** @type {(source: string, isOnline: boolean) => void} */
export function reportConnection(source, isOnline) {
  if (isOnline) offlineSources.delete(source);
  else offlineSources.add(source);
  const banner = document.getElementById("connection");
  const text = offlineSources.size ? "Offline. Reconnecting…" : "";
  if (banner && banner.textContent !== text) banner.textContent = text;
}

/** Waits about a second. The jitter stops many devices from retrying at the same moment. */
export const retryDelay = () => new Promise((resolve) => setTimeout(resolve, 700 + 600 * Math.random()));
