// Divides a stage's games into score cards: one for each entry, or in head-to-head play one for each match.

import { isHeadToHead, savedScore } from "./stage.js";

/** @type {(count: number, first?: number) => number[]} */
export const indexes = (count, first = 0) => Array.from({ length: count }, (_, index) => first + index);

/** @type {(side: CardSide) => ScoreCell[]} */
const cellsOfSide = ({ entry, games }) =>
  entry.scores.flatMap((_, line) => games.map((game) => ({ entry: entry.entry_number, line, game })));

/** @param {ScoreCard} card */
export const cellsOf = (card) => card.sides.flatMap(cellsOfSide);

/** @typedef {(entry: EntrySheet, game: number) => boolean} IsFilled Whether a game has a score, saved or only typed. */

/**
 * A best of gets a box only for the games that are sure to be bowled. The score of one that turned out not to be needed
 * would count in the winner's next match.
 * @type {(stage: ShownStage, pairing: StagePairing, sides: CardSide[], isFilled: IsFilled) => number}
 */
function gamesToOffer({ rules }, pairing, sides, isFilled) {
  const [one, other] = pairing.sides;
  if (!rules.best_of || pairing.status !== "open") return one.games.length;
  const decided = one.wins + other.wins;
  const toWin = Math.floor(rules.best_of / 2 - Math.max(one.wins, other.wins)) + 1;
  const filled = sides.map(({ entry, games }) => games.map((game) => isFilled(entry, game)).lastIndexOf(true) + 1);
  return Math.max(decided + toWin, ...filled);
}

/** @type {(stage: ShownStage, pairing: StagePairing, index: number, isFilled: IsFilled) => ScoreCard} */
function matchCard(stage, pairing, index, isFilled) {
  const sides = pairing.sides.flatMap(({ entry_number, first_game, games }) => {
    const entry = stage.entries.get(entry_number ?? 0);
    return entry ? { entry, games: indexes(games.length, (first_game ?? 1) - 1) } : [];
  });
  const count = gamesToOffer(stage, pairing, sides, isFilled);
  return {
    key: `match-${index}`,
    pairing,
    sides: sides.map((side) => ({ ...side, games: side.games.slice(0, count) })),
  };
}

/** @type {(stage: ShownStage, drafts: import("./drafts.js").Drafts) => ScoreCard[]} */
export function cardsOf(stage, drafts) {
  const { entries, pairings, game_limit } = stage.sheet;
  if (!isHeadToHead(stage))
    return entries.map((entry) => ({
      key: `entry-${entry.entry_number}`,
      sides: [{ entry, games: indexes(game_limit) }],
    }));
  /** @type {IsFilled} */
  function isFilled(entry, game) {
    const cells = cellsOfSide({ entry, games: [game] });
    return drafts.among(cells).length > 0 || cells.some((cell) => savedScore(stage, cell) !== null);
  }
  const uncounted = entries.flatMap((entry) => {
    const games = indexes(game_limit - entry.games_due, entry.games_due).filter((game) => isFilled(entry, game));
    return games.length ? { key: `uncounted-${entry.entry_number}`, sides: [{ entry, games }], isUncounted: true } : [];
  });
  return [...pairings.map((pairing, index) => matchCard(stage, pairing, index, isFilled)), ...uncounted];
}
