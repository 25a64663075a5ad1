// Keeps the centre's name up to date on a screen that nobody reloads.

import { readCentre } from "../centre.js";
import { h, setText } from "../dom.js";

const REFRESH_MS = 60_000;

/**
 * The element is empty until the first refresh, and while the centre has no name.
 * @param {AbortSignal} signal
 */
export function centreName(signal) {
  const element = h("span", { class: "centre-name" });
  const refresh = async () => setText(element, (await readCentre())?.name ?? "");
  const timer = setInterval(refresh, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  return { element, refresh };
}
