// Import, with a dry run first, and export.

import { Refusal, request } from "../api.js";
import { button, card, draw, field, h, select } from "../dom.js";
import { counted } from "../words.js";
import { reason } from "./forms.js";

const MOST_LINES_SHOWN = 100;

/** @param {LineNote[]} notes */
const lines = (notes) =>
  h(
    "ul",
    { class: "notes" },
    notes.slice(0, MOST_LINES_SHOWN).map((note) => h("li", {}, `Line ${note.line}: ${note.detail}`)),
  );

/** @type {(bowler: string, rules: HTMLSelectElement, onImported: () => void) => HTMLElement} */
export function files(bowler, rules, onImported) {
  const picker = h("input", { type: "file", onchange: () => send(true), onclick: () => reset() });
  const dates = select({ "": "Tell from the file", dmy: "Day first", mdy: "Month first" });
  dates.onchange = () => send(true);
  const result = h("div", { role: "status" });
  let latest = 0;

  /** Choosing the same file again, after mending it, must count as a change. */
  function reset() {
    picker.value = "";
    draw(result);
  }

  /** @param {unknown} error */
  function fail(error) {
    const notes = error instanceof Refusal ? error.lines : [];
    draw(
      result,
      h(
        "p",
        { class: "error" },
        notes.length ? "Nothing was imported. Mend these lines, then choose the file again." : reason(error),
      ),
      lines(notes),
    );
  }

  /** @param {boolean} isDryRun */
  async function send(isDryRun) {
    const body = picker.files?.[0];
    if (!body) return;
    const attempt = ++latest;
    const progress = h("progress", { value: 0 });
    draw(result, field(isDryRun ? "Checking…" : "Importing…", progress));
    /** @param {number} share */
    const onUpload = (share) =>
      share < 1 ? progress.setAttribute("value", String(share)) : progress.removeAttribute("value");
    const query = new URLSearchParams({
      bowler,
      rules: rules.value,
      dry_run: String(isDryRun),
      ...(dates.value && { dates: dates.value }),
    });
    try {
      const { imported, duplicates, left_out } = await request("POST", `/games/import?${query}`, { body, onUpload });
      if (attempt !== latest) return;
      const summary = `${counted(imported, "game")} ${isDryRun ? "ready to import" : "imported"}, ${duplicates} already here, ${left_out.length} left out.`;
      const confirm =
        isDryRun &&
        imported > 0 &&
        button(`Import ${counted(imported, "game")}`, () => send(false), { class: "primary" });
      draw(result, h("p", {}, summary), lines(left_out), confirm);
      if (!isDryRun) onImported();
    } catch (error) {
      if (attempt === latest) fail(error);
    }
  }

  async function download() {
    const href = URL.createObjectURL(
      await request("GET", `/games/export?${new URLSearchParams({ bowler })}`, { download: true }),
    );
    h("a", { href, download: `${bowler}.csv` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  return card(
    "Import and export",
    h(
      "p",
      { class: "hint" },
      "Bring games from a spreadsheet saved as CSV, or a text file with a game on each line. It is checked before anything is stored.",
    ),
    h(
      "div",
      { class: "row" },
      field("File to import", picker),
      field("Dates", dates),
      button("Export as CSV", () => download().catch(fail)),
    ),
    result,
  );
}
