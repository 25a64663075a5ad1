// Provides the form for entering a night's scores as totals. They are sent through the outbox, so each is stored
// exactly once even on a bad network.

import { button, card, field, h, hint, select, setText } from "../dom.js";
import { formatDay, RULE_LABELS } from "../format.js";
import { t } from "../i18n.js";
import { absorbDoubleTap, form, numberInput, readNumber } from "../parts/forms.js";
import { tagFields } from "../parts/tags.js";
import { loadJson, removeItem, saveItem } from "../storage.js";
import { queueTotals, unsentTotals } from "./unsent.js";

const DEFAULT_GAME_COUNT = 3;
const MAX_GAMES = 12;

/** @type {(what: "typed" | "typed-tags" | "tags", bowler: string) => string} */
const storageKey = (what, bowler) => `${what}.${bowler.toLowerCase()}`;

/**
 * Returns true if scores have been typed on this bowler's page and not saved.
 * @param {string} bowler
 */
export const hasDraft = (bowler) => loadJson(storageKey("typed", bowler)) !== null;

/**
 * Moves a bowler's locally stored draft and tags to their new name.
 * @type {(from: string, to: string) => void}
 */
export function renameStoredItems(from, to) {
  for (const what of /** @type {const} */ (["typed", "typed-tags", "tags"])) {
    const item = loadJson(storageKey(what, from));
    removeItem(storageKey(what, from));
    if (item) saveItem(storageKey(what, to), JSON.stringify(item));
  }
}

/** @type {(bowler: string, tagsUsed: () => Tags[], onStored: () => void, signal: AbortSignal) => HTMLElement} */
export function totalsEntry(bowler, tagsUsed, onStored, signal) {
  /** @type {HTMLInputElement[]} */
  const inputs = [];
  const row = h("div", { class: "series" });
  const more = button(t("totals.another"), () => addInput().focus());
  const save = h("button", { class: "primary" }, t("totals.save"));
  const time = h("input", { type: "datetime-local", max: "9999-12-31T23:59" });
  const rules = select(RULE_LABELS);
  const tags = tagFields(
    loadJson(storageKey("typed-tags", bowler)) ?? loadJson(storageKey("tags", bowler)) ?? {},
    tagsUsed,
  );
  const summary = h("summary");
  const timeField = field(t("totals.when"), time);
  timeField.classList.add("when");
  const details = h(
    "details",
    {},
    summary,
    h("div", { class: "row" }, timeField, field(t("totals.rules"), rules)),
    hint(t("totals.tags_hint")),
    tags.element,
  );

  function addInput() {
    const input = numberInput(0, 300, { inputmode: "numeric", oninput: moveOn });
    // The focus moves on only after three digits. Moving it after two would turn a slip such as 310 into 31 and 0.
    function moveOn() {
      if (input.value.length === 3 && input.validity.valid) (inputs[inputs.indexOf(input) + 1] ?? save).focus();
    }
    inputs.push(input);
    more.hidden = inputs.length >= MAX_GAMES;
    row.append(field(t("term.game_number", { number: inputs.length }), input));
    return input;
  }

  function updateSummary() {
    const when = time.value ? formatDay(time.value) : t("totals.today");
    const scoring = rules.value !== "standard" && rules.selectedOptions[0].text;
    setText(summary, [when, scoring, tags.asText() || t("totals.no_tags")].filter(Boolean).join(" · "));
  }

  /** Stores what has been typed, because a phone may reload the page between games. */
  function saveDraft() {
    const typed = { scores: inputs.map((input) => input.value), time: time.value, rules: rules.value };
    saveItem(storageKey("typed", bowler), typed.scores.some(Boolean) ? JSON.stringify(typed) : null);
    updateSummary();
  }

  function restoreDraft() {
    const typed = loadJson(storageKey("typed", bowler));
    while (inputs.length < (typed?.scores.length ?? DEFAULT_GAME_COUNT)) addInput();
    for (const [index, input] of inputs.entries()) input.value = typed?.scores[index] ?? "";
    time.value = typed?.time ?? "";
    rules.value = typed?.rules ?? rules.value;
    updateSummary();
  }

  function submit() {
    const started_at = (time.value ? new Date(time.value) : new Date()).toISOString();
    const shared = { bowler, started_at, rules: /** @type {Rules} */ (rules.value), tags: tags.read() };
    const games = inputs.flatMap((input, index) => {
      const score = readNumber(input);
      return score === null ? [] : { ...shared, score, game_number: index + 1 };
    });
    if (!games.length) throw new Error(t("totals.none_typed"));
    queueTotals(bowler, games);
    saveItem(storageKey("tags", bowler), JSON.stringify(shared.tags));
    removeItem(storageKey("typed-tags", bowler));
    removeItem(storageKey("typed", bowler));
    // The form is about to be emptied, so a second tap would be told that no score was typed.
    absorbDoubleTap();
    details.open = false;
    restoreDraft();
  }

  const entry = form([row, details], [save, more], submit);
  entry.oninput = saveDraft;
  tags.element.oninput = () => saveItem(storageKey("typed-tags", bowler), JSON.stringify(tags.typedRows()));
  // When another tab saves these scores, this tab clears them too, so that they are not saved twice.
  addEventListener("storage", ({ key }) => key?.endsWith(storageKey("typed", bowler)) && restoreDraft(), { signal });
  restoreDraft();
  return card(t("totals.title"), entry, unsentTotals(bowler, onStored, signal));
}
