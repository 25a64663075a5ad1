// Lists the matches that were started offline and are not sent yet, for the start page.

import { card, h, redraw } from "../dom.js";
import { formatDay, matchTitle } from "../format.js";
import { t } from "../i18n.js";
import { unsentMatches } from "../local-match.js";
import * as outbox from "../outbox.js";

/**
 * Returns an element that is hidden while there are none.
 * @param {AbortSignal} signal
 * @param {() => void} onSent It is called when a match leaves the list.
 */
export function unsentMatchesCard(signal, onSent) {
  const list = h("ul", { class: "recent" });
  const element = card(t("local.list_title"), list);
  function show() {
    const rows = unsentMatches().map(({ path, board, refusal }) =>
      h(
        "li",
        { "data-key": path },
        h(
          "a",
          { href: `#${path}` },
          h("strong", {}, matchTitle(board)),
          h("small", {}, formatDay(board.started_at)),
          h("b", {}, t(refusal ? "local.state_refused" : "local.state_waiting")),
        ),
      ),
    );
    if (rows.length < list.childElementCount) onSent();
    element.hidden = rows.length === 0;
    redraw(list, rows);
  }
  // No board is named, so no match's writes ask for the API key from here.
  outbox.watch("", signal, show);
  show();
  return element;
}
