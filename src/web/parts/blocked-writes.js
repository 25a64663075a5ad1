// Provides the dialog for correcting or dropping a ball that the server rejected, and the writes queued behind it.

import { button, field, h } from "../dom.js";
import * as outbox from "../outbox.js";
import { ballWrite, describePlace, markAt, undoWrite } from "../pending-writes.js";
import { gameAt, isSamePlace, isUndo, lastBallsOf, nextBallOf, predict, rackOf, whyIllegal } from "../predict.js";
import { formDialog } from "./forms.js";
import { keyLabel } from "./keypad.js";
import { describeLeave } from "./pin-deck.js";

const MARKS = ["X", "/", "9", "8", "7", "6", "5", "4", "3", "2", "1", "-", "F"];
const KEEP = "keep";
const DROP = "drop";

/** @param {PendingWrite} write */
const describeWrite = (write) => `${write.whose ?? "Whoever was up"}: ${write.label}`;

/** @param {PendingWrite[]} blocked */
export const blockedSummary = (blocked) =>
  `${blocked.find((write) => write.refusal)?.refusal} Not recorded:\n${blocked.map(describeWrite).join("\n")}`;

/** @type {(value: string | number, label: string) => HTMLOptionElement} */
const option = (value, label) => h("option", { value }, label);

/**
 * Returns the place that a write was meant for, if that game still exists.
 * @type {(board: Board, write: PendingWrite) => BallPlace | undefined}
 */
function intendedPlace(board, { body: { expect } }) {
  for (const bowler of board.bowlers) {
    const index = bowler.games.findIndex((game) => game.id === expect?.game_id);
    if (expect && index >= 0) return { ...expect, bowler_number: bowler.number, game_number: index + 1 };
  }
}

/**
 * The result of a row's choices: a write to send, or only the text that explains why none can be sent.
 * @typedef {{draft?: NewWrite, text: string}} Resolution
 */

/** @type {(board: Board, write: PendingWrite, bowler: Bowler | undefined, ball: Ball) => Resolution} */
function resolveBall(board, write, bowler, ball) {
  const place = bowler ? nextBallOf(bowler) : board.up;
  if (!place) return { text: `${bowler ? `${bowler.name} has` : "There are"} no balls left to bowl.` };
  const problem = whyIllegal(rackOf(gameAt(board, place)), ball);
  if (problem) return { text: `Does not fit ${describePlace(board, place)}. ${problem}` };
  return { draft: ballWrite(write.board, board, place, ball), text: `Goes to ${describePlace(board, place)}.` };
}

/** @type {(board: Board, write: PendingWrite) => Resolution} */
function resolveUndo(board, write) {
  const place = board.bowlers.flatMap(lastBallsOf).find((last) => isSamePlace(last, write.body.expect));
  if (!place) return { text: "That is no longer their last ball. Drop this, and tap the frame to correct it." };
  // This uses the game's undo route. The match's would be rejected again, because others have bowled since.
  const draft = { ...undoWrite(write.board, board, place), path: `/games/${place.game_id}/undo` };
  return { draft, text: `Takes back the ${markAt(board, place)}.` };
}

/** @type {(board: Board, write: PendingWrite, isBehindUndo: boolean) => {element: Element, resolve: (board: Board) => Resolution | undefined}} */
function writeRow(board, write, isBehindUndo) {
  const { mark, split, standing } = write.body;
  const intended = intendedPlace(board, write);
  const existingMark = intended && !isUndo(write) && markAt(board, intended);
  const keepLabel = isUndo(write)
    ? "Undo it"
    : standing
      ? describeLeave(standing)
      : write.label + (split ? " split" : "");
  const others = isUndo(write) ? [] : MARKS.filter((other) => other !== keepLabel);
  const ballSelect = h(
    "select",
    {},
    option(KEEP, keepLabel),
    option(DROP, "Drop it"),
    others.map((other) => option(other, keyLabel(other))),
  );
  // Two phones often score the same ball, so a ball that the sheet already has is dropped by default.
  if (existingMark === write.label && !isBehindUndo) ballSelect.value = DROP;
  const bowlerSelect = h(
    "select",
    {},
    board.bowlers.map((bowler) => option(bowler.games[0].id, bowler.name)),
    option("", "Whoever is up"),
  );
  bowlerSelect.value = intended ? board.bowlers[intended.bowler_number - 1].games[0].id : "";
  const result = h("small");
  const element = h(
    "div",
    { class: "blocked-write", role: "group", "aria-label": describeWrite(write) },
    h("strong", {}, describeWrite(write)),
    existingMark && h("small", {}, `The sheet already has ${existingMark} there.`),
    h(
      "div",
      { class: "row" },
      field("Ball", ballSelect),
      !isUndo(write) && board.bowlers.length > 1 && field("For", bowlerSelect),
    ),
    result,
  );

  /** @param {Board} before */
  function resolve(before) {
    const ball = ballSelect.value === KEEP ? { mark, split, standing } : { mark: ballSelect.value };
    const bowler = before.bowlers.find(({ games }) => games[0].id === bowlerSelect.value);
    const resolveKept = () => (isUndo(write) ? resolveUndo(before, write) : resolveBall(before, write, bowler, ball));
    const resolution = ballSelect.value === DROP ? undefined : resolveKept();
    result.textContent = resolution?.text ?? "Will be dropped.";
    result.className = resolution && !resolution.draft ? "error" : "";
    return resolution;
  }
  return { element, resolve };
}

/** @type {(path: string, latestBoard: () => Board) => Promise<boolean>} */
export function resolveBlocked(path, latestBoard) {
  const { blocked } = outbox.writesFor(path);
  const rows = blocked.map((write, index) => writeRow(latestBoard(), write, blocked.slice(0, index).some(isUndo)));

  /** Resolves each row against the board as it will be after the rows above it. */
  function plan() {
    let board = latestBoard();
    return rows.flatMap(({ resolve }) => {
      const resolution = resolve(board);
      if (resolution?.draft) board = predict(board, [resolution.draft]);
      return resolution ?? [];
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

  return formDialog("Not recorded", [blocked.length > 1 && button("Drop all", dropAll), list], "Save", () => {
    // Another tab may already have resolved these writes.
    if (!outbox.writesFor(path).blocked.some(({ key }) => key === blocked[0].key)) return;
    const reviewed = JSON.stringify(shown);
    replan();
    if (JSON.stringify(shown) !== reviewed)
      throw new Error("The score has moved on. Check these again, and then save.");
    const drafts = shown.flatMap(({ draft }) => draft ?? []);
    if (drafts.length < shown.length) throw new Error("Change or drop each one that does not fit.");
    outbox.update(drafts, blocked);
  });
}
