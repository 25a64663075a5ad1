// Draws one bowler's row of a recap.

import { button, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { scoreInput } from "../../parts/score-grid.js";
import { shortDate } from "../format.js";
import { gamesWithoutBalls, substitute, vacateFrom } from "./bowler-changes.js";
import { lineName } from "./conflict.js";
import { isPreBowlDate } from "./dates.js";
import { lineMenu } from "./line-changes.js";
import { gameScoredByBall } from "./saved.js";
import { keysTyped, parseBox, SITS_OUT } from "./score-box.js";
import { allLines, gamesOf, isAbsentIn, lineInGame, setAbsent } from "./seats.js";
import { lineScores, sum } from "./totals.js";

/**
 * @typedef {object} RowListener
 * @property {(line: RecapLine, index: number) => void} onTyped
 * @property {() => void} onShortcut
 * @property {(next?: {line: RecapLine, index: number}) => void} onRearranged The rows need drawing again, and typing
 *   goes on at the first box from `next`.
 * @property {(line: RecapLine, index: number) => boolean} validate Returns true if the box is valid, and shows its error
 *   if it is not.
 */

/** @type {(context: LineContext, scores: {average: number | null, handicap: number}) => string} */
function lineNote({ night, recap, line }, { average, handicap }) {
  const isExtra = recap.extras.includes(line);
  const { bowledOn } = line;
  return [
    isExtra && t("recap.extra"),
    line.from > 1 && t("recap.from_game", { game: line.from }),
    bowledOn &&
      t(isPreBowlDate(night, bowledOn) ? "recap.pre_bowled_on" : "recap.was_bowled_on", { date: shortDate(bowledOn) }),
    average === null ? t("recap.no_average") : t(line.average ? "recap.average_set" : "recap.average", { average }),
    !isExtra &&
      (night.league.handicap_formula || line.handicap) &&
      t(line.handicap ? "recap.handicap_set" : "recap.handicap", { handicap }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/**
 * @param {LineContext} context
 * @param {RecapError | undefined} error
 * @param {RowListener} listener
 */
export function recapRow(context, error, { onTyped, onShortcut, onRearranged, validate }) {
  const { night, recap, seat, line } = context;
  const key = `${line.member === null ? `vacancy-${recap.seats.indexOf(seat)}` : `member-${line.member}`}-${line.from}`;
  const errorId = `${key}-error`;
  const name = lineName(night.league, line);
  const ownGames = gamesOf(seat, line);
  // An extra bowler has no seat to be absent from or to give up.
  const editableGames = recap.extras.includes(line) ? [] : gamesWithoutBalls(context);
  const scores = lineScores(context);

  /** @param {number} [index] */
  async function pickSubstitute(index) {
    const picked = await substitute(context, index);
    if (picked) onRearranged(picked);
    else if (index !== undefined) onRearranged({ line, index });
    else onRearranged();
  }

  async function openMenu() {
    await lineMenu(context);
    // If the row has gone, so has the button that had the focus.
    onRearranged(allLines(recap).includes(line) ? undefined : { line: seat[0], index: 0 });
  }

  /** @type {(indexes: number[], isAbsent: boolean) => void} */
  function markAbsent(indexes, isAbsent) {
    setAbsent(line, indexes, isAbsent);
    onRearranged({ line, index: isAbsent ? line.boxes.length : 0 });
  }

  /**
   * Returns what the shortcut "aa", "v" or "s" does in this box. They are read from the text because phone keyboards do
   * not report which key was pressed.
   * @type {(text: string, index: number) => (() => unknown) | undefined}
   */
  function shortcutFor(text, index) {
    const keys = keysTyped(text);
    const rest = editableGames.filter((other) => other >= index);
    if (keys === "aa" && rest.includes(index))
      return () => {
        markAbsent(rest, true);
        onShortcut();
      };
    if (keys === "v" && rest.includes(index))
      return () => {
        vacateFrom(context, index);
        onRearranged({ line: lineInGame(seat, index), index });
        onShortcut();
      };
    return keys === "s" && rest.length ? () => pickSubstitute(index) : undefined;
  }

  /** @type {(input: HTMLInputElement, index: number) => void} */
  function onInput(input, index) {
    const shortcut = shortcutFor(input.value, index);
    if (shortcut) {
      // The shortcut's letters are taken out again, or `redraw` would keep them as something that was typed.
      input.value = line.boxes[index];
      shortcut();
    } else {
      line.boxes[index] = input.value;
      onTyped(line, index);
    }
  }

  /** @param {number} index */
  function cell(index) {
    if (!ownGames.includes(index)) return h("span");
    const game = gameScoredByBall(night, line, index);
    if (game) {
      const label = t("recap.box_from_lanes", { name, game: index + 1, score: game.score });
      return [
        h("a", { href: `#/matches/${game.match_id}`, "aria-label": label }, game.score),
        h("small", {}, t(game.next ? "recap.still_bowling" : "recap.from_lanes")),
      ];
    }
    if (line.member === null) return h("span", {}, scores.pins[index] ?? SITS_OUT);
    const input = scoreInput({
      name,
      index,
      text: line.boxes[index],
      errorId,
      isInvalid: error?.index === index,
      onInput: (typedIn) => onInput(typedIn, index),
      onChange: () => validate(line, index),
    });
    const blind = parseBox(line.boxes[index]).isAbsent && t("recap.blind", { score: scores.pins[index] ?? 0 });
    return [input, h("small", {}, blind)];
  }

  const isAbsent = isAbsentIn(line, editableGames);
  const actions = [
    line.member !== null &&
      editableGames.length > 0 &&
      button(t("recap.absent"), () => markAbsent(editableGames, !isAbsent), {
        "aria-label": t("recap.absent_label", { name }),
        "aria-pressed": String(isAbsent),
        "data-key": "absent",
      }),
    editableGames.length > 0 &&
      button(t("recap.sub"), () => pickSubstitute(), {
        "aria-label": t("recap.sub_label", { name }),
        "data-key": "sub",
      }),
    button(t("recap.more"), openMenu, { "aria-label": t("recap.more_label", { name }), "data-key": "more" }),
  ];
  return h(
    "div",
    { class: "recap-row", role: "group", "aria-label": name, "data-key": key },
    h("div", { class: "recap-who" }, h("strong", {}, name), h("small", {}, lineNote(context, scores))),
    h(
      "div",
      { class: "recap-games" },
      line.boxes.map((_, index) => h("div", { class: "recap-box" }, cell(index))),
      h("b", { class: "recap-series" }, scores.pins.some((score) => score !== null) && sum(scores.pins)),
    ),
    h("div", { class: "recap-actions" }, actions),
    h("p", { class: "error", role: "alert", id: errorId, tabindex: -1 }, error?.text),
  );
}
