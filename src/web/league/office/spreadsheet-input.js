// Provides an input for spreadsheet rows, pasted or from a file, and lists the errors that the server finds in them.

import { ApiError } from "../../api.js";
import { button, field, h, hint, select, setText } from "../../dom.js";
import { noteMessage } from "../../error-messages.js";
import { t } from "../../i18n.js";
import { ChosenFile } from "../../import/chosen-file.js";
import { ENCODINGS } from "../../import/format-fields.js";
import { errorWithRetry } from "../../parts/forms.js";

const TYPING_PAUSE_MS = 400;

/** @typedef {{body: Blob, query: Record<string, string>}} Rows */

/**
 * @param {string} label
 * @param {string} example
 * @param {{onEdit: () => void, onPause: () => void}} listeners `onPause` is called once the typing stops.
 */
export function spreadsheetInput(label, example, { onEdit, onPause }) {
  const pasted = h("textarea", { name: "pasted", rows: 6, wrap: "off", spellcheck: "false", placeholder: example });
  const picker = h("input", { type: "file", hidden: true, "aria-label": t("office.file.picker"), onchange: takeFile });
  const sheet = h("input", { placeholder: t("office.file.first_sheet"), autocomplete: "off", oninput: edited });
  const encoding = select({ "": t("office.file.detect"), ...ENCODINGS });
  const fileName = h("strong");
  const drop = button(t("office.file.paste_instead"), () => useFile(), { class: "quiet" });
  const options = h(
    "div",
    { class: "office-fields" },
    field(t("office.file.sheet"), sheet),
    field(t("office.file.encoding"), encoding),
  );
  const chosen = h(
    "div",
    { class: "stack", hidden: true },
    h("div", { class: "office-bar" }, fileName, drop),
    h("details", {}, h("summary", {}, t("office.file.options")), options),
  );
  const pasting = field(label, pasted);
  /** @type {ChosenFile | undefined} */
  let file;
  let debounceTimer = 0;

  function edited() {
    onEdit();
    clearTimeout(debounceTimer);
    debounceTimer = setTimeout(() => pasted.isConnected && onPause(), TYPING_PAUSE_MS);
  }

  /** @param {ChosenFile} [next] */
  function useFile(next) {
    file = next;
    sheet.value = "";
    encoding.value = "";
    pasting.hidden = Boolean(file);
    chosen.hidden = !file;
    setText(fileName, file?.name ?? "");
    edited();
  }

  function takeFile() {
    const [picked] = picker.files ?? [];
    // The picker is cleared below so that it fires again when the same file is chosen after an edit.
    if (picked) useFile(new ChosenFile(picked));
    picker.value = "";
  }

  pasted.oninput = encoding.oninput = edited;
  const choose = button(t("office.file.choose"), () => picker.click());
  return {
    element: [pasting, chosen, h("div", { class: "office-bar" }, picker, choose, hint(t("office.file.formats")))],
    fileName: () => file?.name,
    /** @returns {Promise<Rows | null>} */
    async read() {
      if (!file) return pasted.value.trim() ? { body: new Blob([pasted.value]), query: {} } : null;
      const choices = Object.entries({ sheet: sheet.value.trim(), encoding: encoding.value });
      return { body: await file.read(), query: Object.fromEntries(choices.filter(([, value]) => value)) };
    },
    clear() {
      pasted.value = "";
      useFile();
      pasted.dispatchEvent(new Event("input", { bubbles: true }));
    },
  };
}

/** @type {(error: unknown, retry: () => unknown) => Child} */
export function lineErrors(error, retry) {
  const lines = (error instanceof ApiError && error.problem?.errors) || [];
  if (!lines.length) return errorWithRetry(error, retry);
  return [
    h("p", { class: "error", role: "alert" }, t("office.file.mend")),
    h(
      "ul",
      { class: "notes" },
      lines.map((note) => h("li", {}, t("fault.with.at_line", { at_line: note.line, fault: noteMessage(note) }))),
    ),
  ];
}
