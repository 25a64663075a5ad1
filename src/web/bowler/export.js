// Downloads the games that match a bowler's filter as a CSV file.

import { request } from "../api.js";
import { saveFile } from "../dom.js";
import { queryOf } from "./filter.js";

/** @param {import("./filter.js").Filter} filter */
export async function exportGames(filter) {
  const file = await request("GET", `/games/export?${queryOf(filter, { columns: "all" })}`, { download: true });
  saveFile(file, `${filter.bowler}.csv`);
}
