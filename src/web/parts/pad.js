// Draws the scoring pad: whose turn it is, the undo button, the keypad or pin deck, and the balls not yet sent.

import { button, h, redraw } from "../dom.js";
import { t, tParts } from "../i18n.js";
import { lineOf, linesOf } from "../lineup.js";
import { loadLater } from "../loading.js";
import { gameAt, gameIdOf, isUndo, markAt, marksOf } from "../predict.js";
import { loadItem, saveItem } from "../storage.js";
import { rackOf, whyIllegal } from "../tally.js";
import { controlGroup, DOUBLE_TAP_MS, onKey } from "./controls.js";
import { absorbDoubleTap, errorMessage } from "./forms.js";
import { keypad } from "./keypad.js";
import { turnText } from "./sheet.js";

const MAX_LISTED_WRITES = 8;

/** @type {() => Promise<typeof import("./pin-deck.js")>} */
const loadPinDeck = loadLater("parts/pin-deck.js");

/**
 * @typedef {object} PadState The state that the pad shows.
 * @property {Board} board The predicted board, which includes the unsent balls.
 * @property {Turn | null} up
 * @property {BallPlace | null} last
 * @property {PendingWrite} [creation] The write that creates the match, until the server has it.
 * @property {PendingWrite[]} waiting
 * @property {PendingWrite[]} blocked
 * @property {boolean} arePersisted
 * @property {string} [whyNoUndo]
 */

/**
 * Identifies a ball without its game's id, which changes when a match that was started offline reaches the server.
 * @param {BallPlace | null} [place]
 */
export const placeKey = (place) => String(place && [place.bowler_number, place.game_number, place.frame, place.ball]);

/**
 * @param {{onBall: (padState: PadState, ball: Ball) => void, onUndo: (padState: PadState) => void, onResolveBlocked: () => void}} actions
 * @param {AbortSignal} signal
 */
export function pad({ onBall, onUndo, onResolveBlocked }, signal) {
  /** @type {PadState | undefined} */
  let padState;
  const element = h("section", { class: "card pad", "aria-label": t("pad.title") });
  const controls = controlGroup(render);

  const rack = () => (padState?.up ? rackOf(gameAt(padState.board, padState.up)) : null);
  /** @param {Ball} ball */
  function disabledReason(ball) {
    const currentRack = rack();
    if (padState?.blocked.length) return t("pad.blocked");
    return currentRack ? whyIllegal(currentRack, ball) : t("pad.no_balls_left");
  }
  const target = { rack, disabledReason, send: (/** @type {Ball} */ ball) => padState && onBall(padState, ball) };
  const keys = keypad(controls, target, signal);
  /**
   * The pin deck, while it is shown in place of the keypad.
   * @type {BallInput | undefined}
   */
  let deck;

  /** @param {boolean} wantsDeck */
  async function chooseInput(wantsDeck) {
    try {
      deck = wantsDeck ? (await loadPinDeck()).pinDeck(controls, target) : undefined;
      saveItem("entry", wantsDeck ? "pins" : "keypad");
      keys.reset();
      render();
    } catch (error) {
      controls.showHint(errorMessage(error));
    }
  }
  // Earlier releases stored the button's English label.
  if (["pins", "Pins left"].includes(loadItem("entry") ?? "")) chooseInput(true);

  /** @type {(state: PadState) => import("./controls.js").Control} */
  const undoControl = (state) => ({
    label: undoLabel(state),
    act: () => onUndo(state),
    disabledReason: state.blocked.length
      ? t("pad.blocked")
      : state.last
        ? (state.whyNoUndo ?? "")
        : t("pad.nothing_to_undo"),
    // The name is a flex item, so a browser would otherwise put spaces around it in the button's name.
    attributes: { class: "undo", "aria-label": h("span", {}, undoLabel(state)).textContent ?? "" },
    cooldownMs: DOUBLE_TAP_MS,
  });
  onKey(signal, (key) => {
    if (key === "BACKSPACE" && padState) controls.use(undoControl(padState));
    return key === "BACKSPACE";
  });

  function render() {
    if (!padState) return;
    const isBlocked = padState.blocked.length > 0;
    const modeButton = controls.describe("mode", {
      label: t(deck ? "pad.keypad" : "pad.pins_left"),
      act: () => chooseInput(!deck),
      attributes: { class: "mode" },
    });
    redraw(
      element,
      h(
        "div",
        { class: "pad-top" },
        h("p", { class: "turn", role: "status" }, turnLabel(padState)),
        controls.describe("undo", undoControl(padState)),
      ),
      h("div", { class: deck ? "entry with-deck" : "entry", hidden: isBlocked }, (deck ?? keys).describe(), modeButton),
      h(
        "div",
        { class: "blocked-panel" },
        // A long message scrolls, which a keyboard can do only if the message takes the focus.
        h("p", { class: "error", role: "alert", tabindex: isBlocked && 0 }, isBlocked && blockedSummary(padState)),
        isBlocked && button(t("blocked.resolve"), onResolveBlocked, { class: "primary" }),
      ),
      h(
        "div",
        { class: "pad-notes" },
        h("p", { class: "pad-hint", role: "status" }, controls.hint() || null),
        h("p", { class: "queue" }, queueText(padState)),
      ),
    );
  }

  /** @param {PadState} next */
  function show(next) {
    // The selected pins and the split are cleared with the turn, so that they are not recorded for another ball.
    if (placeKey(padState?.up) !== placeKey(next.up)) for (const input of [keys, deck]) input?.reset();
    // A phone puts the keys away when no ball is left, so something else is then under the finger.
    if (padState && Boolean(padState.up) !== Boolean(next.up)) absorbDoubleTap();
    element.classList.toggle("finished", !next.up);
    padState = next;
    render();
  }
  return { element, show, showHint: controls.showHint };
}

/**
 * Puts the name in its own element, so that CSS can shorten a long name without cutting the text around it.
 * @type {(board: Board, place: BallPlace) => HTMLElement}
 */
const nameAt = (board, place) => h("span", {}, board.bowlers[place.bowler_number - 1].name);

/** @param {PadState} padState */
function turnLabel({ board, up, waiting }) {
  if (!up) return waiting.length ? t("pad.finished_unsent") : turnText(board, up);
  return tParts("pad.turn", { name: nameAt(board, up), frame: up.frame, ball: up.ball });
}

/** @param {PadState} padState */
function undoLabel({ board, last }) {
  if (!last) return t("pad.undo");
  const mark = markAt(board, last) ?? "";
  if (board.bowlers.length === 1) return t("pad.undo_mark", { mark });
  return tParts("pad.undo_bowlers_mark", { name: nameAt(board, last), mark });
}

/** @param {NewWrite} write */
function writeLabel(write) {
  const { incoming, outgoing, order } = write.lineup ?? {};
  if (order) return t("write.order", { names: order.map(({ name }) => name).join("·") });
  if (incoming && outgoing) return t("write.substitution", { incoming: incoming.name, outgoing: outgoing.name });
  const marks = marksOf(write);
  if (write.replaces) return t("write.correction", { frame: write.replaces.frame, marks });
  return isUndo(write) ? t("write.undo", { marks }) : marks;
}

/** @param {PadState} padState */
function queueText({ creation, waiting, arePersisted }) {
  if (!waiting.length) return null;
  const list = waiting.slice(-MAX_LISTED_WRITES).map(writeLabel).join(", ");
  const count = waiting.length - MAX_LISTED_WRITES;
  const sending = count > 0 ? t("pad.sending_many", { count, list }) : t("pad.sending", { list });
  const text = creation?.refusal ? t("pad.match_refused") : sending;
  return arePersisted ? text : `${text}\n${t("pad.not_stored")}`;
}

/**
 * Returns the place that a write was meant for, if that game still exists. A correction's ball is 0.
 * @type {(board: Board, write: NewWrite) => BallPlace | undefined}
 */
export function intendedPlace(board, write) {
  const place = write.replaces ?? write.body.expect;
  for (const line of linesOf(board)) {
    const index = line.games.findIndex((game) => game.id === gameIdOf(write));
    if (place && index >= 0) return { ball: 0, ...place, bowler_number: line.number, game_number: index + 1 };
  }
}

/** @type {(board: Board, place: BallPlace) => string} */
export function describePlace(board, { bowler_number, game_number, frame, ball }) {
  const values = { name: lineOf(board, bowler_number).name, game: game_number, frame, ball };
  if (!ball) return board.game_count > 1 ? t("write.game_in_series", values) : values.name;
  return t(board.game_count > 1 ? "write.place_in_series" : "write.place", values);
}

/** @type {(board: Board, write: NewWrite) => string} */
export function describeWrite(board, write) {
  if (write.lineup) return t("write.line", { place: t("side.lineup"), what: writeLabel(write) });
  const intended = intendedPlace(board, write);
  const unknown = gameIdOf(write) ? "write.game_gone" : "write.whoever_was_up";
  return t("write.line", { place: intended ? describePlace(board, intended) : t(unknown), what: writeLabel(write) });
}

/** @param {PadState} padState */
function blockedSummary({ board, blocked }) {
  const refusal = blocked.find((write) => write.refusal)?.refusal ?? "";
  return [t("blocked.summary", { refusal }), ...blocked.map((write) => describeWrite(board, write))].join("\n");
}
