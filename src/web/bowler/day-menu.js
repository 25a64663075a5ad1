// Provides the menu that tags or moves all of one day's games at once.

import { request } from "../api.js";
import { field, h, hint } from "../dom.js";
import { localDate, pluralize } from "../format.js";
import { showMenu } from "../manage/menu.js";
import { editTags } from "../manage/tags.js";
import { formDialog } from "../parts/forms.js";
import { tagValue } from "../parts/tags.js";

/** @type {(games: Game[]) => Tags} */
export const sharedTags = (games) =>
  Object.fromEntries(
    Object.entries(games[0].tags).filter(([key, value]) => games.every((game) => tagValue(game.tags, key) === value)),
  );

/** @type {(title: string, games: Game[], tagsUsed: Tags[]) => Promise<void>} */
export function dayMenu(title, games, tagsUsed) {
  const standalone = games.filter((game) => !game.match_id);
  const paths = games.map((game) => `/games/${game.id}`);
  const note = `For all ${games.length} games.${standalone.length < games.length ? " Only a match can remove its own tags." : ""}`;
  return showMenu(title, [
    ["Tag these games", () => editTags(paths, sharedTags(games), note, tagsUsed)],
    standalone.length > 0 && ["Move to another date", () => move(standalone, standalone.length < games.length)],
  ]);
}

/**
 * Moves games to another date. Each keeps its time of day, so their order stays the same.
 * @type {(games: Game[], leavesSome: boolean) => Promise<boolean>}
 */
function move(games, leavesSome) {
  const date = h("input", { type: "date", required: true, value: localDate(new Date(games[0].started_at)) });
  const content = [field("Date", date), leavesSome && hint("Games in a match move only with their match.")];
  return formDialog(`Move ${pluralize(games.length, "game")}`, content, "Move", async () => {
    const [year, month, day] = date.value.split("-").map(Number);
    for (const game of games) {
      const started_at = new Date(new Date(game.started_at).setFullYear(year, month - 1, day)).toISOString();
      await request("PATCH", `/games/${game.id}`, { body: { started_at } });
    }
  });
}
