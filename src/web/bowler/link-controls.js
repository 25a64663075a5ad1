// Provides what a bowler's page shows about links: the button that hands them out or forgets one, and a note on the link
// that this phone holds. It also keeps the page on the right name after a rename.

import { isOwnName, linkFor } from "../credentials.js";
import { button, h, setText } from "../dom.js";
import { bowlerLink } from "../format.js";
import { t } from "../i18n.js";
import { loadLater } from "../loading.js";
import { accessTo } from "./access.js";
import { refreshLink } from "./links.js";

/** @type {() => Promise<typeof import("./link-dialogs.js")>} */
const loadDialogs = loadLater("bowler/link-dialogs.js");

/**
 * @param {string} bowler
 * @param {AbortSignal} signal
 * @param {<Script>(load: () => Promise<Script>, open: (script: Script) => unknown) => unknown} openDialog
 */
export function linkControls(bowler, signal, openDialog) {
  const link = linkFor(bowler);
  const note = h("p", { class: "hint", role: "status" });

  /** @param {import("../credentials.js").BowlerLink} current */
  function showNote({ isRevoked }) {
    const { mayEdit } = accessTo(bowler);
    setText(note, !mayEdit ? t("link.read_only") : isRevoked && isOwnName(bowler) ? t("link.revoked_note") : "");
  }

  async function refresh() {
    if (!link || document.hidden) return;
    const current = await refreshLink(link);
    if (signal.aborted) return;
    if (current.name !== link.name) location.replace(bowlerLink(current.name));
    else showNote(current);
  }

  if (link) showNote(link);
  refresh();
  document.addEventListener("visibilitychange", refresh, { signal });
  for (const type of ["online", "bowler-link-refused"]) addEventListener(type, refresh, { signal });

  const { mayManage } = accessTo(bowler);
  const open = () => openDialog(loadDialogs, (script) => (mayManage ? script.handOut : script.askToForget)(bowler));
  return { button: button(t(mayManage ? "link.hand_out" : "link.forget"), open, { class: "quiet" }), note };
}
