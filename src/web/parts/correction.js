// Provides the dialog that corrects the marks in one frame.

import { readWithEtag, request } from "../api.js";
import { field, h } from "../dom.js";
import * as outbox from "../outbox.js";
import { controlGroup } from "./controls.js";
import { formDialog } from "./forms.js";
import { KEYS, keyLabel } from "./keypad.js";
import { MARK_NAMES } from "./sheet.js";

const WAIT_FOR_BALLS_MS = 4000;

/** @param {Roll[]} rolls */
const toNotation = (rolls) => rolls.map((roll) => (roll.split ? `(${roll.mark})` : roll.mark)).join("");

/** @type {(shown: Game, stored: Game) => boolean} */
function hasSameBalls(shown, stored) {
  const [shownRolls, storedRolls] = [shown, stored].map((game) => game.frames.flatMap((frame) => frame.rolls));
  // A pending ball's split is not compared, because only the server works out whether a leave is a split.
  const isSame = (/** @type {Roll} */ roll, /** @type {number} */ index) =>
    roll.mark === storedRolls[index].mark &&
    (roll.pending || Boolean(roll.split) === Boolean(storedRolls[index].split));
  return shownRolls.length === storedRolls.length && shownRolls.every(isSame);
}

/**
 * Waits for the outbox to empty. The sheet included the unsent balls, so they must arrive before the correction.
 * @param {string} path
 */
async function waitUntilSent(path) {
  const deadline = Date.now() + WAIT_FOR_BALLS_MS;
  while (outbox.writesFor(path).waiting.length) {
    if (Date.now() > deadline)
      throw new Error("Some balls have yet to be sent. Save again once the network is back, or cancel and use Undo.");
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

/** @param {HTMLInputElement} marks */
function keysFor(marks) {
  let isSplit = false;
  const hint = h("p", { class: "hint", role: "status" });
  const { add, update } = controlGroup((text) => {
    hint.textContent = text;
  });
  /** @param {string} key */
  function type(key) {
    marks.setRangeText(isSplit ? `(${key})` : key, marks.selectionStart ?? 0, marks.selectionEnd ?? 0, "end");
    isSplit = false;
  }
  function toggleSplit() {
    isSplit = !isSplit;
  }
  const keys = h(
    "div",
    { class: "keys" },
    KEYS.map((key) =>
      add(keyLabel(key), {
        act: () => type(key),
        disabledReason: () => (isSplit && !/[1-8]/.test(key) ? "A split has from 1 to 8 pins down." : ""),
        state: () => ({ class: MARK_NAMES[key] ?? "", "aria-label": MARK_NAMES[key] ?? key }),
      }),
    ),
    add("Split", { act: toggleSplit, state: () => ({ class: "text-key", "aria-pressed": isSplit }) }),
    add("Clear", {
      act: () => marks.setRangeText("", 0, marks.value.length),
      state: () => ({ class: "text-key wide" }),
    }),
  );
  update();
  return [keys, hint];
}

/** @type {(path: string, game: Game, frame: Frame) => Promise<boolean>} */
export function correctFrame(path, game, frame) {
  let shown = game;
  const shownMarks = () => toNotation(shown.frames[frame.number - 1]?.rolls ?? []);
  const marks = h("input", {
    class: "marks",
    value: shownMarks(),
    // This hides the phone's own keyboard, which would cover the dialog's keys.
    inputmode: "none",
    autocomplete: "off",
    spellcheck: "false",
  });

  async function save() {
    // Unchanged marks are not saved, because that would erase the record of which pins were left.
    if (marks.value === shownMarks()) return;
    if (!marks.value.trim()) throw new Error("Enter this frame's balls. To take a ball back, cancel and use Undo.");
    await waitUntilSent(path);
    const { state, etag } = await readWithEtag(`/games/${game.id}`);
    if (!hasSameBalls(shown, state)) {
      shown = state;
      if (marks.value === shownMarks()) return;
      const now = `Frame ${frame.number} is now ${shownMarks() || "empty"}`;
      throw new Error(`Someone else has changed this game meanwhile. ${now}. Save again to replace it.`);
    }
    await request("PUT", `/games/${game.id}/frames/${frame.number}`, {
      body: { notation: marks.value },
      ifMatch: etag,
    });
  }

  const title = `Correct frame ${frame.number}${game.bowler ? ` for ${game.bowler}` : ""}`;
  const content = h("div", { class: "correction" }, field("Marks, such as X, 7/ or (8)1", marks), keysFor(marks));
  const wasSaved = formDialog(title, content, "Save", save);
  marks.select();
  return wasSaved;
}
