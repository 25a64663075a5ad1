// Provides the new match form's choice of ready formats. Baker and Scotch doubles bring their own fields for two sides.

import { field, h } from "../dom.js";
import { t } from "../i18n.js";
import { isShared } from "../lineup.js";
import { loadLater } from "../loading.js";
import { bestOfField } from "../manage/settings.js";
import { alertLine, errorMessage } from "./forms.js";

/** @type {() => Promise<typeof import("./side-fields.js")>} */
const loadSideFields = loadLater("parts/side-fields.js");

/** @typedef {Pick<Board, "format" | "best_of">} MatchKind */

/** @type {(MatchKind & {label: string})[]} */
const READY_FORMATS = [
  { label: t("format.usual"), format: "individual", best_of: null },
  { label: t("format.head_to_head"), format: "individual", best_of: 3 },
  { label: t("format.school"), format: "baker", best_of: 7 },
  { label: t("format.baker"), format: "baker", best_of: null },
  { label: t("format.scotch_doubles"), format: "scotch_doubles", best_of: null },
];

/**
 * @param {HTMLElement} afterNames What takes the focus after the last name.
 * @param {import("./draft.js").FormDraft} draft
 * @param {(kind: MatchKind, hasSides: boolean) => void} onChange
 */
export function formatChoice(afterNames, draft, onChange) {
  const choice = h(
    "select",
    { name: "format", onchange: choose },
    READY_FORMATS.map(({ label }, value) => h("option", { value }, label)),
  );
  const bestOf = bestOfField();
  bestOf.choice.name = "best_of";
  const choiceField = field(t("format.title"), choice);
  const element = h("div", { class: "row formats" }, choiceField, bestOf.element);
  const error = alertLine();
  const sides = h("div", { hidden: true });
  /** @type {ReturnType<typeof import("./side-fields.js").sideFields> | undefined} */
  let sideFields;
  let [shown] = READY_FORMATS;
  let maxGames = Infinity;

  /** A draft may have filled in the hidden choice, if its own format could not be loaded. */
  const readBestOf = () => (bestOf.element.hidden ? null : bestOf.read());

  function report() {
    onChange({ format: shown.format, best_of: readBestOf() }, isShared(shown));
  }

  async function choose() {
    error.remove();
    try {
      const script = isShared(READY_FORMATS[choice.selectedIndex]) && (await loadSideFields());
      if (script) sideFields ??= script.sideFields(sides, afterNames, draft);
    } catch (thrown) {
      choice.selectedIndex = READY_FORMATS.indexOf(shown);
      error.textContent = errorMessage(thrown);
      return element.after(error);
    }
    // The choice is read again, since it may have changed while the script was loading.
    const chosen = READY_FORMATS[choice.selectedIndex];
    if (isShared(chosen) && !sideFields) return;
    shown = chosen;
    // A visit may allow fewer games than the format has, and a best of needs an odd number.
    bestOf.choice.value = String(shown.best_of ? Math.min(shown.best_of, maxGames - 1 + (maxGames % 2)) : "");
    bestOf.element.hidden = shown === READY_FORMATS[0];
    sides.hidden = !isShared(shown);
    sideFields?.fitFormat(shown.format);
    report();
    // The choice's own event came before these fields had changed, and the draft must have them as they are now.
    element.dispatchEvent(new Event("input", { bubbles: true }));
  }
  bestOf.element.hidden = true;
  bestOf.choice.oninput = report;

  /** Shows the draft's format, so that its fields are there to be filled in. */
  async function restore() {
    if (draft.restore(choiceField).length) await choose();
  }

  /** @param {number} count */
  function setMaxGames(count) {
    maxGames = count;
    for (const option of bestOf.choice.options) option.disabled = Number(option.value) > count;
  }

  /** @returns {Partial<MatchKind & ReturnType<NonNullable<typeof sideFields>["read"]>>} */
  function read() {
    const best_of = readBestOf();
    return { ...(best_of && { best_of }), ...(isShared(shown) && { format: shown.format, ...sideFields?.read() }) };
  }
  return { element, sides, restore, setMaxGames, read };
}
