// Provides the controls that choose which score cards are listed, and in what order.

import { field, h } from "../../dom.js";
import { isSameText } from "../../format.js";
import { locale, t } from "../../i18n.js";
import { matchesSearch } from "../../parts/name-search.js";
import { loadTabItem, saveTabItem } from "../../storage.js";
import { bowlerNames } from "../events.js";
import { currentRound, roundCount, roundTitle } from "../public/draws.js";
import { cellsOf, indexes } from "./cards.js";
import { asDrawn, entryOf, isHeadToHead, savedScore, squadsIn } from "./stage.js";

/**
 * Each is a control's value, and is empty for "all".
 * @typedef {Record<"find" | "squad" | "game" | "round" | "only" | "order", string>} Filters
 */

/** @param {ShownStage} stage */
const storageName = ({ tournament, part }) => `score-filters.${tournament.id}${part}`;

/**
 * The squad, the game and the order outlast a reload, so that the next score goes where the typist expects it to.
 * @type {(stage: ShownStage) => Filters}
 */
export function openingFilters(stage) {
  const kept = new URLSearchParams(loadTabItem(storageName(stage)) ?? "");
  const [squad, game, order] = ["squad", "game", "order"].map((name) => kept.get(name) ?? "");
  // A stepladder has one match in each round, so it is shown whole.
  const round =
    isHeadToHead(stage) && stage.rules.kind !== "stepladder" ? String(currentRound(asDrawn(stage)) || "") : "";
  return { find: "", only: "", squad, game, order, round };
}

/** @type {(stage: ShownStage, filters: Filters) => void} */
export const keepFilters = (stage, { squad, game, order }) =>
  saveTabItem(storageName(stage), String(new URLSearchParams({ squad, game, order })));

/** @typedef {{name: keyof Filters, label: string, options: [value: string, label: string][]}} Menu */

/** @type {(stage: ShownStage) => Menu[]} */
function menusOf(stage) {
  /** @type {(count: number, label: (number: number) => string) => Menu["options"]} */
  const numbered = (count, label) =>
    count > 1 ? indexes(count, 1).map((number) => [String(number), label(number)]) : [];
  /** @type {(name: keyof Filters, label: string, first: string, others: Menu["options"]) => Menu[]} */
  const menu = (name, label, first, others) =>
    others.length ? [{ name, label, options: [["", first], ...others] }] : [];
  const all = t("day.filter.all");
  const only = menu("only", t("day.filter.only"), all, [
    ["missing", t("day.filter.missing")],
    ["unsaved", t("day.filter.unsaved")],
  ]);
  const drawn = asDrawn(stage);
  if (isHeadToHead(stage))
    return [
      ...menu(
        "round",
        t("day.filter.round"),
        all,
        numbered(roundCount(drawn), (number) => roundTitle(drawn, number)),
      ),
      ...only,
    ];
  return [
    ...menu(
      "squad",
      t("day.filter.squad"),
      all,
      squadsIn(stage).map((squad) => [squad, squad]),
    ),
    ...menu(
      "game",
      t("day.filter.game"),
      all,
      numbered(stage.sheet.game_limit, (number) => t("term.game_number", { number })),
    ),
    ...only,
    ...menu("order", t("day.filter.order"), t(stage.number > 1 ? "day.filter.by_seed" : "day.filter.by_number"), [
      ["lane", t("day.filter.by_lane")],
      ["name", t("day.filter.by_name")],
    ]),
  ];
}

/**
 * Resets any choice that the stage no longer offers, such as a squad that has been renamed.
 * @type {(stage: ShownStage, filters: Filters) => Filters}
 */
export function validFilters(stage, filters) {
  const chosen = menusOf(stage).filter(({ name, options }) => options.some(([value]) => value === filters[name]));
  const kept = Object.fromEntries(chosen.map(({ name }) => [name, filters[name]]));
  return { find: filters.find, squad: "", game: "", round: "", only: "", order: "", ...kept };
}

/** @type {(stage: ShownStage, filters: Filters, onChange: (changes: Partial<Filters>) => void) => Child} */
export const filterMenus = (stage, filters, onChange) =>
  menusOf(stage).map(({ name, label, options }) => {
    /** @param {Event} event */
    const onchange = ({ currentTarget }) =>
      onChange({ [name]: /** @type {HTMLSelectElement} */ (currentTarget).value });
    const choices = options.map(([value, text]) => h("option", { value, selected: value === filters[name] }, text));
    return field(label, h("select", { onchange, "data-key": name }, choices));
  });

/**
 * Returns how well an entry fits what was typed: 2 for its own number, 1 for its lane or a name, and otherwise 0.
 * @type {(stage: ShownStage, entry: EntrySheet, text: string) => number}
 */
function fit(stage, entry, text) {
  const lane = String(entryOf(stage, entry.entry_number).lane ?? "");
  if (text === String(entry.entry_number)) return 2;
  if (/^\d+$/.test(text)) return Number(text === lane);
  const names = `${entry.name} ${bowlerNames(stage.tournament, entry)}`;
  return Number(matchesSearch(names, text) || (lane !== "" && isSameText(t("term.lane_name", { name: lane }), text)));
}

/** @type {(stage: ShownStage, cards: ScoreCard[], filters: Filters, drafts: import("./drafts.js").Drafts) => ScoreCard[]} */
export function applyFilters(stage, cards, { find, squad, game, round, only, order }, drafts) {
  /** @param {CardSide} side */
  const details = ({ entry }) => entryOf(stage, entry.entry_number);
  // Unsaved scores are listed wherever they are, so that none can hide behind another choice.
  if (only === "unsaved") return cards.filter((card) => drafts.among(cellsOf(card)).length);
  /** @param {CardSide} side */
  const lacksScores = (side) =>
    !details(side).withdrawn && cellsOf({ key: "", sides: [side] }).some((cell) => savedScore(stage, cell) === null);
  const listed = cards
    .map((card) =>
      game ? { ...card, sides: card.sides.map((side) => ({ ...side, games: [Number(game) - 1] })) } : card,
    )
    .filter(({ pairing }) => !round || !pairing || pairing.round === Number(round))
    .filter(({ sides }) => !squad || isSameText(details(sides[0]).squad ?? "", squad))
    .filter(({ sides }) => only !== "missing" || sides.some(lacksScores));
  const { compare } = new Intl.Collator(locale, { numeric: true });
  /** @param {ScoreCard} card */
  const sortText = ({ sides: [side] }) =>
    order === "name"
      ? side.entry.name
      : `${details(side).squad ?? ""} ${details(side).lane ?? Number.MAX_SAFE_INTEGER}`;
  if (order) listed.sort((one, other) => compare(sortText(one), sortText(other)));

  const text = find.trim().replace(/^#/, "");
  if (!text) return listed;
  /** @param {ScoreCard} card */
  const fitOf = ({ sides }) => Math.max(0, ...sides.map(({ entry }) => fit(stage, entry, text)));
  return listed.filter(fitOf).sort((one, other) => fitOf(other) - fitOf(one));
}
