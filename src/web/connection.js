// Shows when the server is out of reach.

/** @type {Set<string>} */
const failing = new Set();

/** @type {(part: string, isOnline: boolean) => void} */
export function report(part, isOnline) {
  if (isOnline) failing.delete(part);
  else failing.add(part);
  const banner = document.getElementById("connection");
  const text = failing.size ? "Offline. Reconnecting…" : "";
  if (banner && banner.textContent !== text) banner.textContent = text;
}

export const pause = () => new Promise((resolve) => setTimeout(resolve, 700 + 600 * Math.random()));
