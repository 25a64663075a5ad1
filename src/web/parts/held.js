// The dialog that mends or drops a refused ball and those behind it.

import { button, field, h } from "../dom.js";
import * as outbox from "../outbox.js";
import { ballParcel, markAt, undoParcel, whose } from "../parcels.js";
import { fault, gameAt, isSamePlace, isUndo, lastBallsOf, nextBallOf, predict, rackOf } from "../predict.js";
import { leave } from "./deck.js";
import { ask } from "./forms.js";
import { keyLabel } from "./keypad.js";

const MARKS = ["X", "/", "9", "8", "7", "6", "5", "4", "3", "2", "1", "-", "F"];
const KEEP = "keep";
const DROP = "drop";

/** @param {Parcel} parcel */
const described = (parcel) => `${parcel.whose ?? "Whoever was up"}: ${parcel.label}`;

/** @param {Parcel[]} held */
export const heldSummary = (held) =>
  `${held.find((parcel) => parcel.refusal)?.refusal} Not recorded:\n${held.map(described).join("\n")}`;

/** @type {(value: string | number, label: string) => HTMLOptionElement} */
const option = (value, label) => h("option", { value }, label);

/**
 * Where a parcel was meant to go, if that game is still there.
 * @type {(board: Board, parcel: Parcel) => Place | undefined}
 */
function meantPlace(board, { body: { expect } }) {
  for (const bowler of board.bowlers) {
    const index = bowler.games.findIndex((game) => game.id === expect?.game_id);
    if (expect && index >= 0) return { ...expect, bowler_number: bowler.number, game_number: index + 1 };
  }
}

/**
 * What a row's choices come to: a parcel to send, or why there can be none.
 * @typedef {{draft?: Draft, text: string}} Outcome
 */

/** @type {(board: Board, parcel: Parcel, bowler: Bowler | undefined, ball: Ball) => Outcome} */
function mendedBall(board, parcel, bowler, ball) {
  const place = bowler ? nextBallOf(bowler) : board.up;
  if (!place) return { text: `${bowler ? `${bowler.name} has` : "There are"} no balls left to bowl.` };
  const objection = fault(rackOf(gameAt(board, place)), ball);
  if (objection) return { text: `Does not fit ${whose(board, place)}. ${objection}` };
  return { draft: ballParcel(parcel.board, board, place, ball), text: `Goes to ${whose(board, place)}.` };
}

/** @type {(board: Board, parcel: Parcel) => Outcome} */
function mendedUndo(board, parcel) {
  const place = board.bowlers.flatMap(lastBallsOf).find((last) => isSamePlace(last, parcel.body.expect));
  if (!place) return { text: "That is no longer their last ball. Drop this, and tap the frame to correct it." };
  // The match's own undo would refuse again, since others have bowled after it.
  const draft = { ...undoParcel(parcel.board, board, place), path: `/games/${place.game_id}/undo` };
  return { draft, text: `Takes back the ${markAt(board, place)}.` };
}

/** @type {(board: Board, parcel: Parcel, isBehindUndo: boolean) => {element: Element, resolve: (board: Board) => Outcome | undefined}} */
function row(board, parcel, isBehindUndo) {
  const { mark, split, standing } = parcel.body;
  const meant = meantPlace(board, parcel);
  const there = meant && !isUndo(parcel) && markAt(board, meant);
  const kept = isUndo(parcel) ? "Undo it" : standing ? leave(standing) : parcel.label + (split ? " split" : "");
  const others = isUndo(parcel) ? [] : MARKS.filter((other) => other !== kept);
  const what = h(
    "select",
    {},
    option(KEEP, kept),
    option(DROP, "Drop it"),
    others.map((other) => option(other, keyLabel(other))),
  );
  // Two phones often score the same ball.
  if (there === parcel.label && !isBehindUndo) what.value = DROP;
  const who = h(
    "select",
    {},
    board.bowlers.map((bowler) => option(bowler.games[0].id, bowler.name)),
    option("", "Whoever is up"),
  );
  who.value = meant ? board.bowlers[meant.bowler_number - 1].games[0].id : "";
  const result = h("small");
  const element = h(
    "div",
    { class: "held", role: "group", "aria-label": described(parcel) },
    h("strong", {}, described(parcel)),
    there && h("small", {}, `The sheet already has ${there} there.`),
    h("div", { class: "row" }, field("Ball", what), !isUndo(parcel) && board.bowlers.length > 1 && field("For", who)),
    result,
  );

  /** @param {Board} before */
  function resolve(before) {
    const ball = what.value === KEEP ? { mark, split, standing } : { mark: what.value };
    const bowler = before.bowlers.find(({ games }) => games[0].id === who.value);
    const mend = () => (isUndo(parcel) ? mendedUndo(before, parcel) : mendedBall(before, parcel, bowler, ball));
    const outcome = what.value === DROP ? undefined : mend();
    result.textContent = outcome?.text ?? "Will be dropped.";
    result.className = outcome && !outcome.draft ? "error" : "";
    return outcome;
  }
  return { element, resolve };
}

/** @type {(path: string, latest: () => Board) => Promise<boolean>} */
export function mendHeld(path, latest) {
  const { held } = outbox.parcels(path);
  const rows = held.map((parcel, index) => row(latest(), parcel, held.slice(0, index).some(isUndo)));

  /** Each row is placed after those above it. */
  function plan() {
    let board = latest();
    return rows.flatMap(({ resolve }) => {
      const outcome = resolve(board);
      if (outcome?.draft) board = predict(board, [outcome.draft]);
      return outcome ?? [];
    });
  }
  let shown = plan();
  function replan() {
    shown = plan();
  }

  function dropAll() {
    for (const choice of list.querySelectorAll("select")) {
      if (choice.options[0].value === KEEP) choice.value = DROP;
    }
    replan();
  }
  const list = h(
    "div",
    { class: "stack", onchange: replan },
    rows.map(({ element }) => element),
  );

  return ask("Not recorded", [held.length > 1 && button("Drop all", dropAll), list], "Save", () => {
    // Another tab may have dealt with them.
    if (!outbox.parcels(path).held.some(({ key }) => key === held[0].key)) return;
    const agreed = JSON.stringify(shown);
    replan();
    if (JSON.stringify(shown) !== agreed) throw new Error("The score has moved on. Check these again, and then save.");
    const drafts = shown.flatMap(({ draft }) => draft ?? []);
    if (drafts.length < shown.length) throw new Error("Change or drop each one that does not fit.");
    outbox.change(drafts, held);
  });
}
