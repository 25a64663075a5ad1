// Provides the dialog for correcting or dropping a write that the server rejected, and the writes queued behind it.

import { button, field, h, setText } from "../dom.js";
import { t } from "../i18n.js";
import { lineOf, linesOf } from "../lineup.js";
import * as outbox from "../outbox.js";
import {
  ballWrite,
  correctionWrite,
  fits,
  gameAt,
  isBall,
  isSamePlace,
  lastBallsOf,
  lineupWrite,
  markAt,
  marksOf,
  nextBallOf,
  predict,
  toNotation,
  undoWrite,
} from "../predict.js";
import { rackOf, replaceFrame, whyIllegal } from "../tally.js";
import { formDialog } from "./forms.js";
import { keyLabel } from "./keypad.js";
import { describePlace, describeWrite, intendedPlace } from "./pad.js";
import { describeLeave } from "./pin-deck.js";
import { asCorrections, isForbiddenUndo } from "./refused-undos.js";
import { describeChange } from "./result-change.js";

const MARKS = ["X", "/", "9", "8", "7", "6", "5", "4", "3", "2", "1", "-", "F"];
const KEEP = "keep";
/** Keeps a ball, and lets it go into another box than the one that it was meant for. */
const MOVE = "move";
const DROP = "drop";

/** @type {(value: string | number, label: string) => HTMLOptionElement} */
const option = (value, label) => h("option", { value }, label);

/** @type {(board: Board, place: BallPlace) => string} */
const frameMarks = (board, place) => toNotation(gameAt(board, place).frames[place.frame - 1]?.rolls ?? []);

/**
 * Chooses the writes to drop unless the user says otherwise. Two phones often score the same ball, so one that the
 * sheet already has is dropped. Where the sheet has something else, all of that frame's writes are dropped, since the
 * rest of them would spill into the next frame.
 * @type {(confirmed: Board, writes: PendingWrite[]) => PendingWrite[]}
 */
function droppedByDefault(confirmed, writes) {
  let board = confirmed;
  const disputedFrames = new Set();
  return writes.filter((write) => {
    if (write.lineup && (write.refusal || !fits(board, write))) return true;
    if (write.lineup) board = predict(board, [write]);
    const place = intendedPlace(board, write);
    if (!place) return false;
    const frame = `${place.game_id} ${place.frame}`;
    if (disputedFrames.has(frame)) return true;
    if (fits(board, write) || (isBall(write) && !frameMarks(board, place))) {
      board = predict(board, [write]);
      return false;
    }
    if (!isBall(write) || markAt(board, place) !== write.label) disputedFrames.add(frame);
    return true;
  });
}

/**
 * The result of a row's choices: a write to send, or only the text that explains why none can be sent.
 * @typedef {{draft?: NewWrite, text: string}} Resolution
 */

/** @type {(board: Board, write: PendingWrite, bowler: Bowler | undefined, choice: string) => Resolution} */
function resolveBall(board, write, bowler, choice) {
  const { mark, split, standing } = write.body;
  const ball = choice === KEEP || choice === MOVE ? { mark, split, standing } : { mark: choice };
  const next = bowler ? nextBallOf(board, bowler) : board.up;
  if (!next) return { text: bowler ? t("blocked.bowler_finished", { name: bowler.name }) : t("blocked.all_finished") };
  const place = describePlace(board, next);
  const problem = whyIllegal(rackOf(gameAt(board, next)), ball);
  if (problem) return { text: t("blocked.does_not_fit", { place, problem }) };
  const intended = intendedPlace(board, write);
  if (choice === KEEP && intended && intended.bowler_number === bowler?.number && !isSamePlace(intended, next))
    return { text: t("blocked.other_box", { place }) };
  return { draft: ballWrite(write.board, board, next, ball), text: t("blocked.goes_to", { place }) };
}

/** @type {(board: Board, write: PendingWrite) => Resolution} */
function resolveUndo(board, write) {
  const place = linesOf(board)
    .flatMap(lastBallsOf)
    .find((last) => isSamePlace(last, write.body.expect));
  if (!place) return { text: t("blocked.not_last_ball") };
  // This uses the game's undo route. The match's would be rejected again, because others have bowled since.
  const draft = { ...undoWrite(write.board, board, place), path: `/games/${place.game_id}/undo` };
  return { draft, text: t("blocked.takes_back", { mark: draft.label }) };
}

/** @type {(board: Board, write: PendingWrite) => Resolution} */
function resolveCorrection(board, write) {
  const place = intendedPlace(board, write);
  if (!place) return { text: t("correction.game_gone") };
  const game = gameAt(board, place);
  const balls = write.body.rolls ?? [];
  const { problem } = replaceFrame(game, place.frame, balls);
  if (problem) return { text: problem };
  const draft = correctionWrite(write.board, game, place.frame, balls);
  return { draft, text: t("blocked.replaces", { before: frameMarks(board, place), after: draft.label }) };
}

/** @type {(board: Board, path: string, change: LineupChange) => Resolution} */
function resolveLineup(board, path, change) {
  const draft = lineupWrite(path, change);
  return fits(board, draft) ? { draft, text: t("blocked.sent_again") } : { text: t("fault.page.lineup_changed") };
}

/** @param {PendingWrite} write */
function choicesFor(write) {
  const drop = option(DROP, t("blocked.drop"));
  if (write.lineup) return [option(KEEP, t("blocked.keep_lineup")), drop];
  if (!isBall(write)) return [option(KEEP, t(write.replaces ? "blocked.keep_correction" : "blocked.keep_undo")), drop];
  const { split, standing } = write.body;
  const mark = marksOf(write);
  const ball = standing ? describeLeave(standing) : split ? t("blocked.split", { mark }) : mark;
  const others = MARKS.filter((other) => other !== ball).map((other) => option(other, keyLabel(other)));
  return [option(KEEP, ball), drop, option(MOVE, t("blocked.move", { ball })), others];
}

/** @type {(board: Board, write: PendingWrite, isDropped: boolean) => {element: Element, choice: HTMLSelectElement, resolve: (board: Board) => Resolution | undefined}} */
function writeRow(board, write, isDropped) {
  const intended = intendedPlace(board, write);
  const marks = intended && isDropped && frameMarks(board, intended);
  const choice = h("select", {}, choicesFor(write));
  choice.value = isDropped ? DROP : KEEP;
  const bowlerSelect = h(
    "select",
    {},
    linesOf(board).map((line) => option(line.games[0].id, line.name)),
    option("", t("score.whoever_is_up")),
  );
  bowlerSelect.value = intended ? lineOf(board, intended.bowler_number).games[0].id : "";
  const result = h("small");
  const element = h(
    "div",
    { class: "blocked-write", role: "group", "aria-label": describeWrite(board, write) },
    h("strong", {}, describeWrite(board, write)),
    marks && h("small", {}, t("blocked.sheet_has", { marks })),
    h(
      "div",
      { class: "row" },
      field(t(write.lineup ? "side.lineup" : "blocked.ball"), choice),
      isBall(write) && linesOf(board).length > 1 && field(t("blocked.for"), bowlerSelect),
    ),
    result,
  );

  /** @param {Board} before */
  function resolveKept(before) {
    if (write.lineup) return resolveLineup(before, write.board, write.lineup);
    const bowler = linesOf(before).find(({ games }) => games[0].id === bowlerSelect.value);
    if (isBall(write)) return resolveBall(before, write, bowler, choice.value);
    const { draft, text } = (write.replaces ? resolveCorrection : resolveUndo)(before, write);
    return { draft, text: [text, ...(draft ? describeChange(before, draft) : [])].join(" ") };
  }

  /** @param {Board} before */
  function resolve(before) {
    const resolution = choice.value === DROP ? undefined : resolveKept(before);
    setText(result, resolution?.text ?? t("blocked.dropped"));
    result.className = resolution && !resolution.draft ? "error" : "";
    return resolution;
  }
  return { element, choice, resolve };
}

/** @param {() => {path: string, board: Board}} latest Returns the board as it is now. */
export function resolveBlocked(latest) {
  const { path, board: opened } = latest();
  const { blocked } = outbox.writesFor(path);
  if (!blocked.length) return;
  // An undo that a visit's limits forbid would only be refused again, so it is not offered.
  const forbiddenUndo = blocked.find(isForbiddenUndo);
  const writes = forbiddenUndo ? asCorrections(opened, blocked) : blocked;
  const dropped = droppedByDefault(opened, writes);
  const rows = writes.map((write) => writeRow(opened, write, dropped.includes(write)));

  /** Resolves each row against the board as it will be after the rows above it. */
  function plan() {
    let { board } = latest();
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
    for (const { choice } of rows) choice.value = DROP;
    replan();
  }

  function save() {
    // Another tab may already have resolved these writes.
    if (!outbox.writesFor(path).blocked.some(({ key }) => key === blocked[0].key)) return;
    const reviewed = JSON.stringify(shown);
    replan();
    if (JSON.stringify(shown) !== reviewed) throw new Error(t("blocked.moved_on"));
    const drafts = shown.flatMap(({ draft }) => draft ?? []);
    if (drafts.length < shown.length) throw new Error(t("blocked.unresolved"));
    outbox.update(drafts, blocked);
  }

  const list = h(
    "div",
    { class: "stack", onchange: replan },
    rows.map(({ element }) => element),
  );
  const content = [
    forbiddenUndo && h("p", {}, forbiddenUndo.refusal),
    forbiddenUndo && h("p", {}, t(writes.length ? "blocked.undo_as_correction" : "blocked.undo_dropped")),
    writes.length > 1 && button(t("blocked.drop_all"), dropAll),
    list,
  ];
  return formDialog(t("blocked.title"), content, t("action.save"), save, "long-form");
}
