// Provides the dialog that corrects the marks in one frame. The correction goes through the outbox, like a ball.

import { asBall, ballsIn, hasBalls } from "../board.js";
import { field, h, redraw } from "../dom.js";
import { t } from "../i18n.js";
import { gamesOf } from "../lineup.js";
import * as outbox from "../outbox.js";
import { correctionWrite, toNotation } from "../predict.js";
import { rackAfter, rollOf, rollsIn, whyIllegal } from "../tally.js";
import { controlGroup } from "./controls.js";
import { formDialog } from "./forms.js";
import { KEYS, markKey, splitKey } from "./keypad.js";
import { mayChange } from "./result-change.js";

/** The dialog stays open this long for the server's answer. A later refusal is shown in place of the keypad. */
const WAIT_FOR_ANSWER_MS = 3000;
const CHECK_EVERY_MS = 25;

/** @type {(text: string) => Ball[]} */
function readMarks(text) {
  const typed = text.toUpperCase().match(/\(\d\)|10|[^\s,]/g) ?? [];
  if (!typed.length) throw new Error(t("correction.empty"));
  return typed.map((mark) => {
    if (mark.length === 3) return { pins: Number(mark[1]), split: true };
    if (/\d/.test(mark)) return { pins: Number(mark) };
    if ("G-–".includes(mark)) return { pins: 0 };
    if ("X/F".includes(mark)) return { mark };
    throw new Error(t("correction.not_a_mark", { text: mark }));
  });
}

/**
 * Marks do not say which pins were left. So a ball that is typed as it was keeps its record, unless an earlier ball at
 * the same rack has changed.
 * @type {(game: Game, number: number, typed: Ball[]) => Ball[]}
 */
function keepUnchanged(game, number, typed) {
  const rolls = rollsIn(game.frames.slice(0, number - 1));
  let isKept = true;
  return typed.map((ball, index) => {
    const rack = rackAfter(game, rolls);
    if (!rack || whyIllegal(rack, ball)) return ball;
    const old = game.frames[number - 1]?.rolls[index];
    const roll = rollOf(rack, ball);
    isKept =
      (isKept || !rack.firstBall) &&
      Boolean(old) &&
      toNotation([old]) === toNotation([roll]) &&
      !whyIllegal(rack, asBall(old)) &&
      rollOf(rack, asBall(old)).mark === roll.mark;
    const chosen = isKept ? asBall(old) : ball;
    rolls.push(rollOf(rack, chosen));
    return chosen;
  });
}

/**
 * Queues a correction. If the server refuses it at once, it is taken out again and the refusal is thrown.
 * @param {NewWrite} correction
 */
async function send(correction) {
  const { creation, waiting } = outbox.writesFor(correction.board);
  outbox.update([correction]);
  if (creation || waiting.length) return;
  for (let waited = 0; waited < WAIT_FOR_ANSWER_MS && !outbox.isStalled(); waited += CHECK_EVERY_MS) {
    const queued = outbox.allWrites().find(({ path }) => path === correction.path);
    if (!queued) return;
    if (queued.refusal) {
      outbox.update([], [queued]);
      throw new Error(queued.refusal);
    }
    await new Promise((resolve) => setTimeout(resolve, CHECK_EVERY_MS));
  }
}

/** @param {HTMLInputElement} marks */
function keysFor(marks) {
  let isSplit = false;
  const element = h("div", { class: "keys" });
  const { describe } = controlGroup(render);
  /** @param {string} key */
  function type(key) {
    const text = isSplit && /\d/.test(key) ? `(${key})` : key;
    marks.setRangeText(text, marks.selectionStart ?? 0, marks.selectionEnd ?? 0, "end");
    isSplit = false;
  }
  function toggleSplit() {
    isSplit = !isSplit;
  }
  function render() {
    redraw(
      element,
      KEYS.map((key) => describe(key, { ...markKey(key), act: () => type(key) })),
      describe("split", { ...splitKey(isSplit), act: toggleSplit }),
      describe("clear", {
        label: t("correction.clear"),
        act: () => marks.setRangeText("", 0, marks.value.length),
        attributes: { class: "text-key wide" },
      }),
    );
  }
  render();
  return element;
}

/**
 * @param {() => {path: string, board: Board}} latest Returns the board as it is now, with its unsent balls.
 * @param {Game} tapped
 * @param {number} number The frame's number.
 */
export function correctFrame(latest, tapped, number) {
  let shown = tapped;
  const marksIn = (/** @type {Game} */ game) => toNotation(game.frames[number - 1]?.rolls ?? []);
  const marks = h("input", {
    class: "marks",
    value: marksIn(shown),
    // This hides the phone's own keyboard, which would cover the dialog's keys.
    inputmode: "none",
    autocomplete: "off",
    spellcheck: "false",
  });
  const openedAt = latest().path;

  async function save() {
    if (marks.value === marksIn(shown)) return;
    const { path, board } = latest();
    if (outbox.writesFor(path).blocked.length) throw new Error(t("pad.blocked"));
    // The match may have reached the server, and so got its real ids, since the dialog opened.
    const id = outbox.withRealIds(openedAt)(tapped.id);
    const game = gamesOf(board).find((each) => each.id === id);
    if (!game) throw new Error(t("correction.game_gone"));
    if (!hasBalls(game, number, ballsIn(shown, number))) {
      shown = game;
      if (marks.value === marksIn(game)) return;
      const values = { frame: number, marks: marksIn(game) };
      throw new Error(t(values.marks ? "correction.changed" : "correction.emptied", values));
    }
    const write = correctionWrite(path, game, number, keepUnchanged(game, number, readMarks(marks.value)));
    if (hasBalls(game, number, write.body.rolls)) return;
    if (!(await mayChange(board, write))) return false;
    await send(write);
  }

  const side = latest().board.standings.find(({ games }) => games?.some(({ id }) => id === tapped.id));
  const values = { frame: number, name: tapped.bowler ?? side?.name ?? "" };
  const title = t(values.name ? "correction.title_for" : "correction.title", values);
  const content = h("div", { class: "correction" }, field(t("correction.marks"), marks), keysFor(marks));
  const wasSaved = formDialog(title, content, t("action.save"), save, "correction-dialog");
  marks.select();
  return wasSaved;
}
