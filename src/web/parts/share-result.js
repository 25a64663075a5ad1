// Provides the dialog that shares a result as a picture or as text.

import { button, h, saveFile } from "../dom.js";
import { localDate, shownTime } from "../format.js";
import { t } from "../i18n.js";
import { showDialog } from "./forms.js";
import { copyButton } from "./qr.js";
import { resultPicture } from "./result-picture.js";
import { resultText, summarizeResult } from "./result-summary.js";

/** @param {Board} board */
export async function openResultDialog(board) {
  const summary = summarizeResult(board);
  // The picture is made first, because a browser opens its share sheet only straight after a tap.
  const picture = await resultPicture(board, summary);
  // The second half of a double tap may have opened the dialog meanwhile.
  if (document.querySelector("dialog[open]")) return;
  const file = new File([picture], `tenpin-${localDate(new Date(shownTime(board)))}.png`, { type: picture.type });
  const src = URL.createObjectURL(file);
  const save = () => saveFile(file, file.name);
  // Closing the share sheet is an `AbortError`, and a second tap while it is open is an `InvalidStateError`.
  const share = () =>
    navigator
      .share({ files: [file] })
      .catch(({ name }) => name === "AbortError" || name === "InvalidStateError" || save());
  const text = h("textarea", { readonly: true, rows: 4, "aria-label": t("result.text") }, resultText(summary));

  const content = h(
    "div",
    { class: "stack shared-result" },
    h("img", { src, alt: t("result.picture") }),
    navigator.canShare?.({ files: [file] })
      ? button(t("result.share_picture"), share, { class: "primary" })
      : button(t("result.save_picture"), save, { class: "primary" }),
    text,
    copyButton(t("result.copy_text"), text),
    button(t("action.close"), () => dialog.close(), { class: "quiet" }),
  );
  const dialog = showDialog(t("result.share"), content);
  dialog.addEventListener("close", () => URL.revokeObjectURL(src));
}
