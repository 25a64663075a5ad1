// Saves the games on show as a file.

import { request } from "../api.js";
import { h } from "../dom.js";
import { queryOf } from "./filter.js";

/** @param {import("./filter.js").Filter} filter */
export async function exportGames(filter) {
  const file = await request("GET", `/games/export?${queryOf(filter, { columns: "all" })}`, { download: true });
  const href = URL.createObjectURL(file);
  h("a", { href, download: `${filter.bowler}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
