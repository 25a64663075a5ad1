// Provides an input for spreadsheet rows, pasted or from a file, and lists the errors that the server finds in them.

import { ApiError } from "../../api.js";
import { button, draw, field, h, hint, select } from "../../dom.js";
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
  const picker = h("input", { type: "file", hidden: true, "aria-label": "File to read", onchange: takeFile });
  const sheet = h("input", { placeholder: "The first that fits", autocomplete: "off", oninput: edited });
  const encoding = select({ "": "Detect it", ...ENCODINGS });
  const chosen = h("div", { class: "stack", hidden: true });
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
    const options = h("div", { class: "office-fields" }, field("Sheet", sheet), field("Encoding", encoding));
    const drop = button("Paste instead", () => useFile(), { class: "quiet" });
    draw(
      chosen,
      h("div", { class: "office-bar" }, h("strong", {}, file?.name), drop),
      h("details", {}, h("summary", {}, "Wrong sheet, or garbled letters?"), options),
    );
    edited();
  }

  function takeFile() {
    const [picked] = picker.files ?? [];
    // The picker is cleared below so that it fires again when the same file is chosen after an edit.
    if (picked) useFile(new ChosenFile(picked));
    picker.value = "";
  }

  pasted.oninput = encoding.oninput = edited;
  const choose = button("Choose a file", () => picker.click());
  return {
    element: [pasting, chosen, h("div", { class: "office-bar" }, picker, choose, hint("CSV, xlsx, xls or ods"))],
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

export const ADD_MEMBERS = "Add bowlers who are not in the league yet";

/**
 * Rewords the server's advice, which names a query parameter, to refer to this page's checkbox.
 * @param {string} detail
 */
const rewordAdvice = (detail) => detail.replace(/set `?add_members=true`?/, `tick “${ADD_MEMBERS}”`);

/** @type {(error: unknown, retry: () => unknown) => Child} */
export function lineErrors(error, retry) {
  const lines = (error instanceof ApiError && error.problem?.errors) || [];
  if (!lines.length) return errorWithRetry(error, retry);
  return [
    h("p", { class: "error", role: "alert" }, "These lines need mending first."),
    h(
      "ul",
      { class: "notes" },
      lines.map(({ line, detail }) => h("li", {}, h("b", {}, `Line ${line}: `), rewordAdvice(detail))),
    ),
  ];
}
