// Draws one score card, with the league recap's rows and boxes.

import { h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { pointsText } from "../../league/format.js";
import { actionButton } from "../../parts/action-button.js";
import { conflictCard, scoreInput, seriesTotal, totalRow } from "../../parts/score-grid.js";
import { roundTitle } from "../public/draws.js";
import { cellsOf, indexes } from "./cards.js";
import { isInConflict, parseScore } from "./drafts.js";
import { entryMenu } from "./entry-menu.js";
import { asDrawn, entryOf, isHeadToHead, lineName, numberedName, savedScore } from "./stage.js";

/** A game that is this far from the bowler's average may have been mistyped, such as 18 for 180. */
const UNLIKELY_DIFFERENCE = 110;
/** With no average to go by, only a game below this is pointed out. */
const UNLIKELY_BELOW = 30;

/**
 * @typedef {object} CardContext
 * @property {ShownStage} stage
 * @property {import("./drafts.js").Drafts} drafts
 * @property {(cell: ScoreCell) => boolean} isBeingTyped Such a box is not judged yet.
 * @property {(cell: ScoreCell, text: string) => void} onTyped
 * @property {() => void} onLeft
 * @property {(card: ScoreCard, conflicts: TypedScore[], keepsMine: boolean) => void} onResolved
 */

/** @type {(stage: ShownStage, entry: EntrySheet, line: number) => number | null} */
function averageOfLine(stage, entry, line) {
  if (entry.scores.length < entry.bowler_numbers.length) return null;
  const { averages } = entryOf(stage, entry.entry_number);
  return averages ? averages[line] : stage.tournament.bowlers[entry.bowler_numbers[line] - 1].average;
}

/** @type {(score: number | null, average: number | null) => boolean} */
const isUnlikely = (score, average) =>
  score !== null && (score < UNLIKELY_BELOW || (average !== null && Math.abs(score - average) > UNLIKELY_DIFFERENCE));

/**
 * Returns the scores of each of a side's lines as they are on screen. An entry's total covers the whole stage, even while
 * only one game has a box.
 * @type {(context: CardContext, side: CardSide) => {shown: (number | null)[][], counted: (number | null)[][]}}
 */
function scoresOf({ stage, drafts }, { entry, games }) {
  /** @param {number[]} wanted */
  const read = (wanted) =>
    entry.scores.map((_, line) =>
      wanted.map((game) => parseScore(drafts.textOf(stage, { entry: entry.entry_number, line, game })).score),
    );
  return { shown: read(games), counted: read(isHeadToHead(stage) ? games : indexes(stage.sheet.game_limit)) };
}

/** @type {(entry: EntrySheet, lines: (number | null)[][]) => (number | null)[]} */
const withHandicap = ({ handicaps }, lines) =>
  lines[0].map((_, game) =>
    seriesTotal(lines.map((scores, line) => (scores[game] === null ? null : scores[game] + handicaps[line]))),
  );

/** @type {(context: CardContext, card: ScoreCard, side: CardSide, line: number) => {boxes: Child, error: Child}} */
function lineBoxes({ stage, drafts, isBeingTyped, onTyped, onLeft }, card, { entry, games }, line) {
  const errorId = `${card.key}-${entry.entry_number}-${line}-error`;
  let firstError = "";
  const boxes = games.map((game, column) => {
    const cell = { entry: entry.entry_number, line, game };
    const text = drafts.textOf(stage, cell);
    const { score, error } = parseScore(isBeingTyped(cell) ? "" : text);
    firstError ||= error;
    // A match's games are numbered from 1, wherever they come among each entry's games.
    const index = card.pairing ? column : game;
    const input = scoreInput({
      name: lineName(stage, entry, line),
      index,
      text,
      errorId,
      isInvalid: Boolean(error),
      placeholder: t("term.game_number", { number: index + 1 }),
      onInput: ({ value }) => onTyped(cell, value),
      onChange: onLeft,
    });
    const warning = isUnlikely(score, averageOfLine(stage, entry, line)) && t("day.unlikely");
    const classes = drafts.among([cell]).length ? "recap-box unsaved" : "recap-box";
    return h("div", { class: classes, "data-key": game }, input, h("small", {}, warning));
  });
  return { boxes, error: h("p", { class: "error", role: "alert", id: errorId }, firstError || null) };
}

/** @type {(stage: ShownStage, card: ScoreCard, entry: EntrySheet) => (string | false | undefined)[]} */
function entryNotes(stage, { pairing }, { entry_number }) {
  const { lane: startingLane, squad, withdrawn } = entryOf(stage, entry_number);
  const side = pairing?.sides.find((own) => own.entry_number === entry_number);
  const lane = isHeadToHead(stage) ? side?.lane : startingLane;
  return [
    Boolean(side?.seed) && t("day.seed", { seed: side?.seed ?? 0 }),
    Boolean(lane) && t("term.lane_name", { name: String(lane) }),
    !pairing && squad && t("day.squad", { squad }),
    withdrawn && t("day.withdrawn"),
  ];
}

/** @type {(name: string, notes: (string | false | undefined)[]) => HTMLElement} */
const who = (name, notes) =>
  h("div", { class: "recap-who" }, h("strong", {}, name), h("small", {}, notes.filter(Boolean).join(" · ")));

/** @type {(context: CardContext, card: ScoreCard, side: CardSide) => HTMLElement} */
function sideRows(context, card, side) {
  const { stage } = context;
  const { entry, games } = side;
  const title = numberedName(stage, entry.entry_number);
  const notes = entryNotes(stage, card, entry);
  const { shown, counted } = scoresOf(context, side);
  const total = seriesTotal(withHandicap(entry, counted));
  const hasHandicap = entry.handicaps.some(Boolean);
  const isOneLine = entry.scores.length === 1;
  const more = actionButton(t("recap.more"), title, () => entryMenu(stage, card, entry), {
    "aria-label": t("recap.more_label", { name: title }),
  });
  const ownTotal = isOneLine && hasHandicap && total !== null && h("b", {}, t("day.total", { total }));
  const actions = h("div", { class: "recap-actions" }, ownTotal, more);

  /** @param {number} line */
  function row(line) {
    const name = lineName(stage, entry, line);
    const average = averageOfLine(stage, entry, line);
    const figures = [
      average !== null && t("recap.average", { average }),
      hasHandicap && t("recap.handicap", { handicap: entry.handicaps[line] }),
    ];
    const { boxes, error } = lineBoxes(context, card, side, line);
    return h(
      "div",
      { class: "recap-row", "data-key": line },
      isOneLine ? who(title, [...notes, ...figures]) : who(name, figures),
      h("div", { class: "recap-games" }, boxes, h("b", { class: "recap-series" }, seriesTotal(counted[line]))),
      isOneLine && actions,
      error,
    );
  }
  const heading = h("div", { class: "entry-heading" }, who(title, notes), actions);
  const totals = totalRow(t("term.total"), withHandicap(entry, shown), total);
  const content = !games.length
    ? heading
    : isOneLine
      ? row(0)
      : [heading, entry.scores.map((_, line) => row(line)), totals];
  return h("div", { role: "group", "aria-label": title, "data-key": entry.entry_number }, content);
}

/** @type {(stage: ShownStage, pairing: StagePairing) => string} */
function outcome(stage, { status, winner, sides, by_roll_off, by_forfeit, match_id }) {
  if (status === "waiting") return t("day.match.waiting");
  if (status === "bye") return t("league.bye");
  if (status === "tied") return t("bracket.needs_roll_off");
  const ordered = sides[1].entry_number === winner ? [sides[1], sides[0]] : sides;
  const score = ordered.map(({ wins, total }) => (stage.rules.best_of ? pointsText(wins) : total)).join("–");
  if (status === "open")
    return [
      stage.rules.best_of && `${t("format.best_of", { games: stage.rules.best_of })} · ${score}`,
      match_id && t("day.match.started"),
    ]
      .filter(Boolean)
      .join(" · ");
  if (!winner) return by_forfeit ? t("day.match.both_withdrew") : t("day.match.tied", { score });
  const name = stage.entries.get(winner)?.name ?? "";
  if (by_forfeit) return t("day.match.won_by_forfeit", { name });
  return t(by_roll_off ? "day.match.won_by_roll_off" : "day.match.won", { name, score });
}

/** @type {(context: CardContext, card: ScoreCard) => Child} */
function conflictNotice({ stage, drafts, onResolved }, card) {
  const conflicts = drafts.among(cellsOf(card)).filter((own) => isInConflict(stage, own));
  if (!conflicts.length) return null;
  /** @type {(own: TypedScore, score: string | number | null) => string} */
  function describe({ entry, line, game }, score) {
    const side = /** @type {CardSide} */ (card.sides.find((own) => own.entry.entry_number === entry));
    const number = (card.pairing ? side.games.indexOf(game) : game) + 1;
    return `${t("recap.box", { name: lineName(stage, side.entry, line), game: number })}: ${String(score ?? "") || "…"}`;
  }
  return conflictCard(
    t("day.conflict"),
    conflicts.map((own) => describe(own, savedScore(stage, own))),
    conflicts.map((own) => describe(own, own.text)),
    { useTheirs: () => onResolved(card, conflicts, false), saveMine: () => onResolved(card, conflicts, true) },
  );
}

/** @type {(context: CardContext, card: ScoreCard) => HTMLElement} */
export function scoreCard(context, card) {
  const { stage } = context;
  const { key, sides, pairing, isUncounted } = card;
  const heading = pairing && [
    h("h3", {}, roundTitle(asDrawn(stage), pairing.round)),
    h("span", {}, outcome(stage, pairing)),
  ];
  return h(
    "li",
    { class: "typed-card", "data-key": key, style: `--games: ${Math.max(1, sides[0]?.games.length ?? 1)}` },
    heading && h("div", { class: "match-heading" }, heading),
    isUncounted && h("div", {}, h("h3", {}, t("day.uncounted")), hint(t("day.uncounted_about"))),
    sides.map((side) => sideRows(context, card, side)),
    conflictNotice(context, card),
  );
}
