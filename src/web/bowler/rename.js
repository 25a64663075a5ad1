// Provides the dialog that renames a bowler in every game, or merges two spellings of one name.

import { request } from "../api.js";
import { field, h, hint } from "../dom.js";
import { bowlerLink, isSameText } from "../format.js";
import { t } from "../i18n.js";
import { formDialog } from "../parts/forms.js";
import { loadItem } from "../storage.js";
import { renameLink } from "./links.js";
import { hasDraft, renameStoredItems } from "./totals.js";
import { hasUnsentTotals } from "./unsent.js";
import { forgetVisit } from "./visits.js";

/** @param {string} bowler */
const hasGames = async (bowler) =>
  (await request("GET", `/games?${new URLSearchParams({ bowler, limit: "1" })}`)).games.length > 0;

/** @param {string} from */
export function rename(from) {
  const name = h("input", { value: from, required: true, pattern: ".*\\S.*", autocomplete: "off" });
  // Only a server with a key has links that can be revoked.
  const hasLinks = Boolean(loadItem("key"));
  const content = [field(t("rename.new_name"), name), hint(t("rename.hint")), hasLinks && hint(t("rename.links"))];
  return formDialog(t("rename.title"), content, t("rename.action"), async () => {
    const to = name.value.trim();
    const isOtherName = !isSameText(from, to);
    if (hasUnsentTotals(from)) throw new Error(t("rename.unsent"));
    // A page has room for one night's typed scores, so one of the two would be lost.
    if (isOtherName && hasDraft(from) && hasDraft(to)) throw new Error(t("rename.both_typed", { name: to }));
    async function send() {
      await request("POST", "/bowlers/rename", { body: { from, to } });
      renameStoredItems(from, to);
      renameLink(from, to);
      forgetVisit(from);
      location.replace(bowlerLink(to));
    }
    // If the old name has no games, an earlier rename may have succeeded and lost its reply, so this is not a merge.
    const isMerge = isOtherName && (await hasGames(to)) && (await hasGames(from));
    if (!isMerge) return send();
    const warning = [
      h("p", {}, t("rename.merge_warning", { from, to })),
      hasLinks && h("p", {}, t("rename.merge_links")),
    ];
    await formDialog(t("rename.merge_title", { to }), warning, t("rename.merge"), send);
  });
}
