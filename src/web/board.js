// Converts a standalone game into the shape of a match (a `Board`), so that the views need to handle only one shape.

import { h, mount } from "./dom.js";
import { t } from "./i18n.js";

/**
 * @param {Game | Board} state
 * @returns {Board}
 */
export function asBoard(state) {
  if ("bowlers" in state) return state;
  const name = state.bowler ?? t(state.seed === null ? "game.unnamed_bowler" : "game.random_bowler");
  const place = { bowler_number: 1, game_number: 1, game_id: state.id };
  const last = state.frames.at(-1);
  /** @type {Bowler} */
  const bowler = {
    number: 1,
    position: 1,
    name,
    team: null,
    member_number: null,
    average: null,
    handicap: null,
    effective_average: null,
    effective_handicap: 0,
    absent_games: [],
    blinds: [null],
    skipped_games: [],
    vacant: false,
    away: false,
    withdrawn: false,
    points: 0,
    games: [state],
    totals: [state.score],
  };
  return {
    ...state,
    name: state.seed === null ? t("game.title", { name }) : t("game.random"),
    week: null,
    game_count: 1,
    handicap_formula: null,
    point_values: { game: 0, series: 0, bowler_game: 0, bowler_series: 0 },
    blind_deduction: 0,
    vacancy_score: 0,
    legal_lineup: 0,
    ended: false,
    bowling_order: [1],
    up: state.next && { ...state.next, ...place },
    last_ball: last ? { ...place, frame: last.number, ball: last.rolls.length } : null,
    bowlers: [bowler],
    standings: [],
  };
}

/** @param {HTMLElement} main */
export function showGameGone(main) {
  document.body.className = "";
  const startLink = h("a", { href: "#/" }, t("game.start_another"));
  mount(main, h("h1", {}, t("game.gone")), h("p", {}, t("game.gone_why"), " ", startLink));
}
