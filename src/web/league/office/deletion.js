// Deletes a league or a tournament, once the user has typed its name.

import { hasErrorCode, request } from "../../api.js";
import { removeToken } from "../../credentials.js";
import { field, h } from "../../dom.js";
import { isSameText } from "../../format.js";
import { t } from "../../i18n.js";
import { withLatest } from "../../manage/changes.js";
import { formDialog } from "../../parts/forms.js";

/**
 * @param {"leagues" | "tournaments"} kind
 * @param {{id: string, name: string}} doomed
 * @param {{title: string, warnings: string[], typeName: string, wrongName: string}} texts
 */
export async function askToDelete(kind, doomed, texts) {
  const path = `/${kind}/${doomed.id}`;
  const name = h("input", { required: true, autocomplete: "off" });
  const content = [texts.warnings.map((warning) => h("p", {}, warning)), field(texts.typeName, name)];
  const isDeleted = await formDialog(texts.title, content, t("office.delete.confirm"), async () => {
    if (!isSameText(name.value.trim(), doomed.name)) throw new Error(texts.wrongName);
    try {
      await withLatest(path, (_, ifMatch) => request("DELETE", path, { ifMatch, needsKey: true }));
    } catch (error) {
      // If it is already gone, an earlier attempt succeeded.
      if (!hasErrorCode(error, "not_found")) throw error;
    }
  });
  if (!isDeleted) return;
  removeToken(path);
  location.replace(`#/${kind}`);
}
