// The scoring pad: who is up, undo, the keys or the pin deck, and what has yet to reach the server.

import { button, draw, h, say } from "../dom.js";
import { markAt } from "../parcels.js";
import { fault, gameAt, isSamePlace, rackOf } from "../predict.js";
import { recall, remember } from "../storage.js";
import { controls, DOUBLE_TAP_MS, onKey } from "./controls.js";
import { deck } from "./deck.js";
import { alertLine } from "./forms.js";
import { heldSummary } from "./held.js";
import { keypad } from "./keypad.js";
import { turn } from "./sheet.js";

const HINT_MS = 4000;
const LISTED = 8;
const HELD = "First mend or drop what was not recorded.";

/**
 * @typedef {object} Play What the pad faces.
 * @property {Board} board With the waiting balls.
 * @property {Up | null} up
 * @property {Place | null} last
 * @property {Parcel[]} waiting
 * @property {Parcel[]} held
 * @property {boolean} areSaved
 */

/**
 * @param {{onBall: (play: Play, ball: Ball) => void, onUndo: (play: Play) => void, onMend: () => void}} actions
 * @param {AbortSignal} signal
 */
export function pad({ onBall, onUndo, onMend }, signal) {
  /** @type {Play | undefined} */
  let play;
  const status = h("p", { class: "turn", role: "status" });
  const hint = h("p", { class: "why", role: "status" });
  const queue = h("p", { class: "queue" });
  const refusal = alertLine();

  let hintTimer = 0;
  const buttons = controls((text) => {
    say(hint, text);
    clearTimeout(hintTimer);
    hintTimer = setTimeout(() => say(hint, ""), HINT_MS);
  });

  const rack = () => (play?.up ? rackOf(gameAt(play.board, play.up)) : null);
  /** @param {Ball} ball */
  function objection(ball) {
    const facing = rack();
    if (play?.held.length) return HELD;
    return facing ? fault(facing, ball) : "There are no balls left to bowl. Tap a frame to correct it.";
  }
  const bowling = { rack, objection, send: (/** @type {Ball} */ ball) => play && onBall(play, ball) };
  const keys = keypad(buttons, bowling, signal);
  const pins = deck(buttons, bowling);

  /** @param {string | null} mode */
  function showMode(mode) {
    keys.element.hidden = mode === "Pins left";
    pins.element.hidden = !keys.element.hidden;
    keys.reset();
    pins.reset();
  }
  const otherMode = () => (keys.element.hidden ? "Keypad" : "Pins left");
  const modeButton = buttons.add("", {
    act() {
      remember("entry", otherMode());
      showMode(otherMode());
    },
    text: otherMode,
    state: () => ({ class: "mode" }),
  });
  showMode(recall("entry"));

  const undo = {
    act: () => play && onUndo(play),
    objection: () => (play?.held.length ? HELD : play?.last ? "" : "There is no ball to take back."),
  };
  const undoButton = buttons.add("", {
    ...undo,
    state: () => ({ class: "undo", "aria-label": play ? undoWords(play).join("") : "Undo" }),
    restMs: DOUBLE_TAP_MS,
  });
  onKey(signal, (key) => {
    if (key === "BACKSPACE") buttons.attempt(undo.objection(), undo.act);
    return key === "BACKSPACE";
  });

  const mend = button("Mend or drop", onMend, { class: "primary" });
  const entry = h("div", { class: "entry" }, keys.element, pins.element, modeButton);
  const holding = h("div", { class: "holding" }, refusal, mend);
  const element = h(
    "section",
    { class: "card pad", "aria-label": "Enter a ball" },
    h("div", { class: "pad-top" }, status, undoButton),
    entry,
    holding,
    h("div", { class: "pad-notes" }, hint, queue),
  );

  /** @param {Play} next */
  function face(next) {
    // Pins or a split chosen for one ball must not be recorded for another.
    if (!isSamePlace(play?.up, next.up)) for (const each of [keys, pins]) each.reset();
    play = next;
    const { held } = next;
    sayNamed(status, turnWords(next));
    sayNamed(undoButton, undoWords(next));
    say(queue, queueText(next));
    say(refusal, held.length ? heldSummary(held) : "");
    entry.hidden = held.length > 0;
    mend.hidden = !entry.hidden;
    buttons.update();
  }
  return { element, face };
}

/** @typedef {[before: string, name: string, after: string]} Named */

/** @type {(play: Play) => Named} */
function turnWords({ board, up, waiting }) {
  if (!up) return [waiting.length ? "Finished, once the last balls are sent" : turn(board, up), "", ""];
  return ["", board.bowlers[up.bowler_number - 1].name, ` is up:\nframe ${up.frame}, ball ${up.ball}`];
}

/** @type {(play: Play) => Named} */
function undoWords({ board, last }) {
  if (!last) return ["Undo", "", ""];
  if (board.bowlers.length === 1) return [`Undo ${markAt(board, last)}`, "", ""];
  return ["Undo ", board.bowlers[last.bowler_number - 1].name, `'s ${markAt(board, last)}`];
}

/**
 * The name has its own element, so that a long one is cut short and the words around it are not.
 * @type {(element: Element, words: Named) => void}
 */
function sayNamed(element, [before, name, after]) {
  if (element.textContent !== before + name + after) draw(element, before, name && h("span", {}, name), after);
}

/** @param {Play} play */
function queueText({ waiting, areSaved }) {
  if (!waiting.length) return "";
  const labels = waiting.slice(-LISTED).map(({ label }) => label);
  const earlier = waiting.length > LISTED ? `${waiting.length - LISTED} more, then ` : "";
  const warning = areSaved ? "" : ". Keep this page open: the browser cannot save them.";
  return `Sending: ${earlier}${labels.join(", ")}${warning}`;
}
