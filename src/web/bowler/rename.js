// Provides the dialog that renames a bowler in every game, or merges two spellings of one name.

import { request } from "../api.js";
import { field, h, hint } from "../dom.js";
import { isSameText } from "../format.js";
import { formDialog } from "../parts/forms.js";
import { bowlerLink } from "../parts/sheet.js";
import { renameStoredItems } from "./totals.js";
import { hasUnsentTotals } from "./unsent.js";

/** @param {string} bowler */
const hasGames = async (bowler) =>
  (await request("GET", `/games?${new URLSearchParams({ bowler, limit: "1" })}`)).games.length > 0;

/** @param {string} from */
export function rename(from) {
  const name = h("input", { value: from, required: true, pattern: ".*\\S.*", autocomplete: "off" });
  const note = hint("This changes the name in every game and match. Give another bowler's name to merge the two.");
  return formDialog("Rename or merge", [field("New name", name), note], "Rename", async () => {
    const to = name.value.trim();
    if (hasUnsentTotals(from)) throw new Error("Some scores are not saved yet. Rename once they are.");
    async function send() {
      await request("POST", "/bowlers/rename", { body: { from, to } });
      renameStoredItems(from, to);
      location.replace(bowlerLink(to));
    }
    // If the old name has no games, an earlier rename may have succeeded and lost its reply, so this is not a merge.
    const isMerge = !isSameText(from, to) && (await hasGames(to)) && (await hasGames(from));
    if (!isMerge) return send();
    const warning = `${to} already has games. All of ${from}'s will join them, and cannot be told apart afterwards.`;
    await formDialog(`Merge into ${to}`, h("p", {}, warning), "Merge", send);
  });
}
