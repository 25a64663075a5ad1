// Draws the scoring pad: whose turn it is, the undo button, the keypad or pin deck, and the balls not yet sent.

import { button, draw, h, setText } from "../dom.js";
import { markAt } from "../pending-writes.js";
import { gameAt, isSamePlace, rackOf, whyIllegal } from "../predict.js";
import { loadItem, saveItem } from "../storage.js";
import { blockedSummary } from "./blocked-writes.js";
import { controlGroup, DOUBLE_TAP_MS, onKey } from "./controls.js";
import { alertLine } from "./forms.js";
import { keypad } from "./keypad.js";
import { pinDeck } from "./pin-deck.js";
import { turnText } from "./sheet.js";

const HINT_MS = 4000;
const MAX_LISTED_WRITES = 8;
const BLOCKED_MESSAGE = "First mend or drop what was not recorded.";

/**
 * @typedef {object} PadState The state that the pad shows.
 * @property {Board} board The predicted board, which includes the unsent balls.
 * @property {Turn | null} up
 * @property {BallPlace | null} last
 * @property {PendingWrite[]} waiting
 * @property {PendingWrite[]} blocked
 * @property {boolean} arePersisted
 */

/**
 * @param {{onBall: (padState: PadState, ball: Ball) => void, onUndo: (padState: PadState) => void, onResolveBlocked: () => void}} actions
 * @param {AbortSignal} signal
 */
export function pad({ onBall, onUndo, onResolveBlocked }, signal) {
  /** @type {PadState | undefined} */
  let padState;
  const status = h("p", { class: "turn", role: "status" });
  const hint = h("p", { class: "pad-hint", role: "status" });
  const queue = h("p", { class: "queue" });
  const blockedAlert = alertLine();

  let hintTimer = 0;
  const buttons = controlGroup((text) => {
    setText(hint, text);
    clearTimeout(hintTimer);
    hintTimer = setTimeout(() => setText(hint, ""), HINT_MS);
  });

  const rack = () => (padState?.up ? rackOf(gameAt(padState.board, padState.up)) : null);
  /** @param {Ball} ball */
  function disabledReason(ball) {
    const currentRack = rack();
    if (padState?.blocked.length) return BLOCKED_MESSAGE;
    return currentRack ? whyIllegal(currentRack, ball) : "There are no balls left to bowl. Tap a frame to correct it.";
  }
  const target = { rack, disabledReason, send: (/** @type {Ball} */ ball) => padState && onBall(padState, ball) };
  const keys = keypad(buttons, target, signal);
  const pins = pinDeck(buttons, target);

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
      saveItem("entry", otherMode());
      showMode(otherMode());
    },
    text: otherMode,
    state: () => ({ class: "mode" }),
  });
  showMode(loadItem("entry"));

  const undo = {
    act: () => padState && onUndo(padState),
    disabledReason: () =>
      padState?.blocked.length ? BLOCKED_MESSAGE : padState?.last ? "" : "There is no ball to take back.",
  };
  const undoButton = buttons.add("", {
    ...undo,
    state: () => ({ class: "undo", "aria-label": padState ? undoLabel(padState).join("") : "Undo" }),
    cooldownMs: DOUBLE_TAP_MS,
  });
  onKey(signal, (key) => {
    if (key === "BACKSPACE") buttons.tryAction(undo.disabledReason(), undo.act);
    return key === "BACKSPACE";
  });

  const resolveButton = button("Mend or drop", onResolveBlocked, { class: "primary" });
  const entry = h("div", { class: "entry" }, keys.element, pins.element, modeButton);
  const blockedPanel = h("div", { class: "blocked-panel" }, blockedAlert, resolveButton);
  const element = h(
    "section",
    { class: "card pad", "aria-label": "Enter a ball" },
    h("div", { class: "pad-top" }, status, undoButton),
    entry,
    blockedPanel,
    h("div", { class: "pad-notes" }, hint, queue),
  );

  /** @param {PadState} next */
  function show(next) {
    // When the turn changes, the selected pins and the split are cleared so that they are not recorded for another
    // ball.
    if (!isSamePlace(padState?.up, next.up)) for (const each of [keys, pins]) each.reset();
    padState = next;
    const { blocked } = next;
    setTextWithName(status, turnLabel(next));
    setTextWithName(undoButton, undoLabel(next));
    setText(queue, queueText(next));
    setText(blockedAlert, blocked.length ? blockedSummary(blocked) : "");
    entry.hidden = blocked.length > 0;
    resolveButton.hidden = !entry.hidden;
    buttons.update();
  }
  return { element, show };
}

/** @typedef {[before: string, name: string, after: string]} TextWithName */

/** @type {(padState: PadState) => TextWithName} */
function turnLabel({ board, up, waiting }) {
  if (!up) return [waiting.length ? "Finished, once the last balls are sent" : turnText(board, up), "", ""];
  return ["", board.bowlers[up.bowler_number - 1].name, ` is up:\nframe ${up.frame}, ball ${up.ball}`];
}

/** @type {(padState: PadState) => TextWithName} */
function undoLabel({ board, last }) {
  if (!last) return ["Undo", "", ""];
  if (board.bowlers.length === 1) return [`Undo ${markAt(board, last)}`, "", ""];
  return ["Undo ", board.bowlers[last.bowler_number - 1].name, `'s ${markAt(board, last)}`];
}

/**
 * Puts the name in its own element, so that CSS can shorten a long name without cutting the text around it.
 * @type {(element: Element, text: TextWithName) => void}
 */
function setTextWithName(element, [before, name, after]) {
  if (element.textContent !== before + name + after) draw(element, before, name && h("span", {}, name), after);
}

/** @param {PadState} padState */
function queueText({ waiting, arePersisted }) {
  if (!waiting.length) return "";
  const labels = waiting.slice(-MAX_LISTED_WRITES).map(({ label }) => label);
  const earlier = waiting.length > MAX_LISTED_WRITES ? `${waiting.length - MAX_LISTED_WRITES} more, then ` : "";
  const warning = arePersisted ? "" : ". Keep this page open: the browser cannot save them.";
  return `Sending: ${earlier}${labels.join(", ")}${warning}`;
}
