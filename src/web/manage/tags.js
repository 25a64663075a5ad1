// Provides the dialogs that edit the tags of a match or of games.

import { request } from "../api.js";
import { hint } from "../dom.js";
import { t } from "../i18n.js";
import { formDialog } from "../parts/forms.js";
import { formatTags, tagChanges, tagFields, tagsNotIn } from "../parts/tags.js";

/**
 * @param {string[]} paths One match or game, or several games, which all have `tags`.
 * @param {Tags} tags
 * @param {string} note
 * @param {Tags[]} [usedBefore]
 */
export function editTags(paths, tags, note, usedBefore = []) {
  const fields = tagFields(tags, () => usedBefore);
  return formDialog(t("tags.title"), [hint(note), fields.element], t("action.save"), () => {
    const changes = { tags: tagChanges(tags, fields.read()) };
    // A scoring link cannot send a batch, so a single path keeps its own route.
    if (paths.length === 1) return request("PATCH", paths[0], { body: changes });
    const update = paths.map((path) => ({ id: path.split("/").pop(), changes }));
    return request("POST", "/games/batch", { body: { update } });
  });
}

/**
 * Edits a game's own tags. Those inherited from its match are left out, because only the match can remove them.
 * @type {(game: Game, usedBefore?: Tags[]) => Promise<boolean>}
 */
export async function tagGame(game, usedBefore) {
  const inherited = game.match_id ? (await request("GET", `/matches/${game.match_id}`)).tags : {};
  const note = formatTags(inherited) ? t("tags.inherited", { tags: formatTags(inherited) }) : t("tags.game_hint");
  return editTags([`/games/${game.id}`], tagsNotIn(game.tags, inherited), note, usedBefore);
}
