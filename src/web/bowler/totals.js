// Takes a night's totals. They go by the outbox, so each is stored once, whatever the network does.

import { button, card, field, h, hint, say, select } from "../dom.js";
import { form, numberIn, numberInput } from "../parts/forms.js";
import { tagFields } from "../parts/tags.js";
import { forget, recallJson, remember } from "../storage.js";
import { day, RULES } from "../words.js";
import { queueTotals, unsentTotals } from "./unsent.js";

const USUAL_GAMES = 3;
const MOST_GAMES = 12;

/** @type {(what: "typed" | "tags", bowler: string) => string} */
const storedAs = (what, bowler) => `${what}.${bowler.toLowerCase()}`;

/**
 * What this browser remembers for a bowler follows them to their new name.
 * @type {(from: string, to: string) => void}
 */
export function moveRemembered(from, to) {
  for (const what of /** @type {const} */ (["typed", "tags"])) {
    const kept = recallJson(storedAs(what, from));
    forget(storedAs(what, from));
    if (kept) remember(storedAs(what, to), JSON.stringify(kept));
  }
}

/** @type {(bowler: string, tagsUsed: () => Tags[], onStored: () => void, signal: AbortSignal) => HTMLElement} */
export function totalsEntry(bowler, tagsUsed, onStored, signal) {
  /** @type {HTMLInputElement[]} */
  const boxes = [];
  const row = h("div", { class: "series" });
  const more = button("Another game", () => addBox().focus());
  const save = h("button", { class: "primary" }, "Save scores");
  const time = h("input", { type: "datetime-local", max: "9999-12-31T23:59" });
  const rules = select(RULES);
  const tags = tagFields(recallJson(storedAs("tags", bowler)) ?? {}, tagsUsed);
  const summary = h("summary");
  const details = h(
    "details",
    {},
    summary,
    h("div", { class: "row" }, field("When, if not now", time), field("Scored as", rules)),
    hint("Tags, such as ball and Red pearl, are remembered for next time."),
    tags.element,
  );

  function addBox() {
    const box = numberInput(0, 300, { inputmode: "numeric", oninput: moveOn });
    // No score goes on from three digits, or from two above 30.
    function moveOn() {
      if (box.valueAsNumber > 30 && box.validity.valid) (boxes[boxes.indexOf(box) + 1] ?? save).focus();
    }
    more.hidden = boxes.push(box) >= MOST_GAMES;
    row.append(field(`Game ${boxes.length}`, box));
    return box;
  }

  function describe() {
    const when = time.value ? day(time.value) : "Today";
    const scoring = rules.value !== "standard" && rules.selectedOptions[0].text;
    say(summary, [when, scoring, tags.inWords() || "No tags"].filter(Boolean).join(" · "));
  }

  /** A phone may reload the page between one game and the next. */
  function keepTyped() {
    const typed = { scores: boxes.map((box) => box.value), time: time.value, rules: rules.value };
    remember(storedAs("typed", bowler), typed.scores.some(Boolean) ? JSON.stringify(typed) : null);
    describe();
  }

  function showTyped() {
    const typed = recallJson(storedAs("typed", bowler));
    while (boxes.length < (typed?.scores.length ?? USUAL_GAMES)) addBox();
    for (const [index, box] of boxes.entries()) box.value = typed?.scores[index] ?? "";
    time.value = typed?.time ?? "";
    rules.value = typed?.rules ?? rules.value;
    describe();
  }

  function submit() {
    const started_at = (time.value ? new Date(time.value) : new Date()).toISOString();
    const shared = { bowler, started_at, rules: rules.value, tags: tags.read() };
    const games = boxes.flatMap((box, index) => {
      const score = numberIn(box);
      return score === null ? [] : { ...shared, score, game_number: index + 1 };
    });
    if (!games.length) throw new Error("Type a score first.");
    queueTotals(games);
    remember(storedAs("tags", bowler), JSON.stringify(shared.tags));
    forget(storedAs("typed", bowler));
    details.open = false;
    showTyped();
  }

  const entry = form([row, details], [save, more], submit);
  entry.oninput = keepTyped;
  // Scores that another tab has saved must not be left here to save again.
  addEventListener("storage", ({ key }) => key?.endsWith(storedAs("typed", bowler)) && showTyped(), { signal });
  showTyped();
  return card("Add scores", entry, unsentTotals(bowler, onStored, signal));
}
