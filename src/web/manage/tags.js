// Provides the dialogs that edit the tags of a match or of games.

import { request } from "../api.js";
import { hint } from "../dom.js";
import { formDialog } from "../parts/forms.js";
import { formatTags, tagChanges, tagFields, tagsNotIn } from "../parts/tags.js";

/**
 * @param {string[]} paths The matches or games, which all have `tags`.
 * @param {Tags} tags
 * @param {string} note
 * @param {Tags[]} [usedBefore]
 */
export function editTags(paths, tags, note, usedBefore = []) {
  const fields = tagFields(tags, () => usedBefore);
  return formDialog("Tags", [hint(note), fields.element], "Save", async () => {
    const body = { tags: tagChanges(tags, fields.read()) };
    for (const path of paths) await request("PATCH", path, { body });
  });
}

/**
 * Edits a game's own tags. Those inherited from its match are left out, because only the match can remove them.
 * @type {(game: Game, usedBefore?: Tags[]) => Promise<boolean>}
 */
export async function tagGame(game, usedBefore) {
  const inherited = game.match_id ? (await request("GET", `/matches/${game.match_id}`)).tags : {};
  const note = formatTags(inherited)
    ? `From its match: ${formatTags(inherited)}. A tag of the same name here takes its place.`
    : "Note the ball, the centre or the event, and compare by them on the bowler's page.";
  return editTags([`/games/${game.id}`], tagsNotIn(game.tags, inherited), note, usedBefore);
}
