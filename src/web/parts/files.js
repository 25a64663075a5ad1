// Import and export, on a bowler's page.

import { request } from "../api.js";
import { card, h } from "../dom.js";
import { importer } from "../import/importer.js";
import { form } from "./forms.js";

/** @type {(bowler: string, rules: HTMLSelectElement, onImported: () => void) => HTMLElement} */
export function files(bowler, rules, onImported) {
  async function download() {
    const href = URL.createObjectURL(
      await request("GET", `/games/export?${new URLSearchParams({ bowler })}`, { download: true }),
    );
    h("a", { href, download: `${bowler}.csv` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  return card(
    "Import and export",
    importer(() => ({ bowler, rules: rules.value }), onImported),
    form(null, h("button", {}, "Export as CSV"), download),
  );
}
