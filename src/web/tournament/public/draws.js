// Draws the matches of a head-to-head stage, and side brackets, from the API's replies. They need bracket.css.

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { lanesTitle, pointsText } from "../../league/format.js";
import { bracket, matchBox, stepladder } from "./bracket.js";

/** @typedef {import("./bracket.js").DrawnMatch} DrawnMatch */
/** @typedef {import("./bracket.js").DrawnRound} DrawnRound */
/** @typedef {(number: number) => Child} NameOf */

/**
 * A stage's rules, with the `pairings` from its scores or from the event's standings.
 * @typedef {Pick<Api["StageRules"], "kind" | "best_of"> & {pairings: Api["StagePairing"][]}} DrawnStage
 */

/**
 * A part of a drawing that fits a monitor or a sheet of paper. Its title is empty if it is the only one.
 * @typedef {{title: string, matches: DrawnMatch[], element: HTMLElement}} DrawingPart
 */

/** Four rounds of a bracket are sixteen entries. */
const MAX_ROUNDS_IN_A_PART = 4;
const MAX_MATCHES_IN_A_PART = 12;

/** @type {<Item>(items: Item[], size: number) => Item[][]} */
export const chunks = (items, size) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) => items.slice(index * size, (index + 1) * size));

/** @param {string} matchId */
export const watchLink = (matchId) =>
  h("a", { class: "watch-link", href: `#/matches/${matchId}/watch` }, t("bracket.watch"));

/** @param {Api["StagePairing"]} pairing */
const isDue = ({ status }) => status === "open" || status === "tied";

/** @param {DrawnStage} stage */
export const roundCount = ({ pairings }) => pairings[pairings.length - 1]?.round ?? 0;

/**
 * Returns the first round that has a match to bowl, or else the last.
 * @param {DrawnStage} stage
 */
export const currentRound = (stage) => stage.pairings.find(isDue)?.round ?? roundCount(stage);

/** @type {(stage: DrawnStage, number: number) => string} */
export function roundTitle(stage, number) {
  const roundsLeft = roundCount(stage) - number;
  if (stage.kind === "round_robin") {
    const isPositionRound = !roundsLeft && stage.pairings[stage.pairings.length - 1].position_round;
    return isPositionRound ? t("bracket.position_round") : t("bracket.round", { number });
  }
  if (!roundsLeft) return t("bracket.final");
  if (stage.kind === "stepladder") return t("bracket.match", { number });
  if (roundsLeft > 2) return t("bracket.round_of", { size: 2 ** (roundsLeft + 1) });
  return t(roundsLeft === 1 ? "bracket.semifinals" : "bracket.quarterfinals");
}

/**
 * Names the lanes on which a match's sides start. It is empty if they have none.
 * @param {{lane?: number | null}[]} sides
 */
export function matchLanes(sides) {
  const lanes = [...new Set(sides.flatMap(({ lane }) => lane ?? []))];
  if (lanes.length > 1) return lanesTitle(lanes);
  return lanes.length ? t("term.lane_name", { name: String(lanes[0]) }) : "";
}

/** @param {Api["StagePairing"]} pairing */
function pairingNote({ status, sides, by_roll_off, by_forfeit, match_id }) {
  if (status === "tied") return t("bracket.needs_roll_off");
  if (by_roll_off) return t("bracket.by_roll_off");
  if (by_forfeit) return t("bracket.by_forfeit");
  return status === "open" && match_id && [matchLanes(sides), " ", watchLink(match_id)];
}

/** @type {(stage: DrawnStage, pairing: Api["StagePairing"], nameOf: NameOf) => DrawnMatch} */
export function drawnMatch(stage, pairing, nameOf) {
  const { status, winner } = pairing;
  /** @type {DrawnMatch["sides"]} */
  const sides = pairing.sides.map(({ entry_number, seed, games, total, wins }) => {
    if (!entry_number) return { name: status === "bye" ? t("league.bye") : "–", seed, state: "absent" };
    const bowled = games.filter((game) => game !== null);
    return {
      name: nameOf(entry_number),
      seed,
      score: bowled.length > 0 && (stage.best_of ? pointsText(wins) : total),
      games: games.length > 1 || stage.best_of ? bowled.join(" ") : "",
      state: winner !== null && (winner === entry_number ? "winner" : "loser"),
    };
  });
  return { sides, note: pairingNote(pairing), isDue: isDue(pairing), winner: winner !== null && nameOf(winner) };
}

/** @type {(stage: DrawnStage, number: number, nameOf: NameOf) => DrawnRound} */
const drawnRound = (stage, number, nameOf) => ({
  title: roundTitle(stage, number),
  matches: stage.pairings.filter(({ round }) => round === number).map((pairing) => drawnMatch(stage, pairing, nameOf)),
});

/** @type {(label: string, boxes: HTMLElement[]) => HTMLElement} */
export const matchList = (label, boxes) =>
  h(
    "ul",
    { class: "drawing match-list", "aria-label": label },
    boxes.map((box) => h("li", {}, box)),
  );

/** @type {(stage: DrawnStage, number: number, nameOf: NameOf, maxMatches?: number) => DrawingPart[]} */
export function roundParts(stage, number, nameOf, maxMatches = MAX_MATCHES_IN_A_PART) {
  const { title, matches: all } = drawnRound(stage, number, nameOf);
  return chunks(all, maxMatches).map((matches) => {
    const boxes = matches.map((match) => matchBox(match));
    return { title, matches, element: matchList(title, boxes) };
  });
}

/**
 * Draws a stepladder or a bracket, from its first round to its final. A large one comes in several parts, each of
 * which ends in one match.
 * @type {(stage: DrawnStage, nameOf: NameOf) => DrawingPart[]}
 */
export function knockoutParts(stage, nameOf) {
  const rounds = Array.from({ length: roundCount(stage) }, (_, index) => drawnRound(stage, index + 1, nameOf));
  const levels = chunks(rounds, MAX_ROUNDS_IN_A_PART);
  const isLadder = stage.kind === "stepladder";
  return levels.flatMap((level, levelIndex) => {
    const lastRound = level[level.length - 1];
    const count = lastRound.matches.length;
    const span =
      level.length > 1 ? t("bracket.span", { first: level[0].title, last: lastRound.title }) : level[0].title;
    return lastRound.matches.map((_, index) => {
      const own = level.map(({ title, matches }) => ({
        title,
        matches: chunks(matches, matches.length / count)[index],
      }));
      const label = count > 1 ? t("bracket.section", { rounds: span, number: index + 1, total: count }) : span;
      const winnerTitle = t(levelIndex === levels.length - 1 ? "bracket.winner" : "bracket.goes_on");
      return {
        title: levels.length > 1 ? label : "",
        matches: own.flatMap(({ matches }) => matches),
        element: (isLadder ? stepladder : bracket)(label, own, winnerTitle),
      };
    });
  });
}

/** @param {DrawingPart} part */
export const titledPart = ({ title, element }) =>
  h("div", { class: "drawing-part", "data-key": title }, title && h("h3", {}, title), element);

/**
 * Draws a whole stage of any kind but `pins`. `nameOf` takes an entry's number.
 * @type {(stage: DrawnStage, nameOf: NameOf) => HTMLElement[]}
 */
export function stageDrawing(stage, nameOf) {
  if (stage.kind !== "round_robin") return knockoutParts(stage, nameOf).map(titledPart);
  const numbers = Array.from({ length: roundCount(stage) }, (_, index) => index + 1);
  return numbers.flatMap((number) => roundParts(stage, number, nameOf, stage.pairings.length)).map(titledPart);
}

/**
 * Draws one side bracket of a pot. `nameOf` takes a bowler's number.
 * @type {(pot: Api["SideBracketPot"], number: number, nameOf: NameOf) => HTMLElement}
 */
export function sideBracketDrawing(pot, number, nameOf) {
  const { rounds: played, winners } = pot.brackets[number - 1];
  const firsts = winners.filter(({ place }) => place === 1);
  const winner = firsts.map(({ bowler_number }, index) => [index > 0 && ", ", nameOf(bowler_number)]);
  /** @type {(reached: Api["BracketSide"][]) => DrawnMatch} */
  function match(reached) {
    /** @type {DrawnMatch["sides"]} */
    const sides = reached.map(({ bowler_number, score, advances }) => ({
      name: nameOf(bowler_number),
      score,
      state: advances !== null && (advances ? "winner" : "loser"),
    }));
    while (sides.length < 2) sides.push({ name: "–", state: "absent" });
    return { sides, winner };
  }
  const rounds = played.map((matches, index) => ({
    title: t("term.game_number", { number: pot.first_game + index }),
    matches: matches.map(match),
  }));
  const title = t("bracket.side_bracket", { pot: pot.name, number });
  return titledPart({ title, matches: [], element: bracket(title, rounds, t("bracket.winner")) });
}
