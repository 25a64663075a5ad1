// Draws whatever board it is handed, for a screen that nobody touches. Its styles need the class `wall` on the body.

import { draw, h } from "../dom.js";
import { turn } from "../parts/sheet.js";
import { gameResult, standings } from "../parts/standings.js";
import { title } from "../words.js";
import { forecaster } from "./forecast.js";
import { sheets } from "./sheets.js";
import { gameOnShow, throughGame } from "./stage.js";

const MOST_CARDS = 5;
const PAGE_MS = 7_000;

/**
 * @param {AbortSignal} signal Stops its clock and its requests.
 * @returns {{element: HTMLElement, show: (board: Board) => void}} Each board may be of another match.
 */
export function wall(signal) {
  const [heading, table, paper] = [h("div", { class: "heading" }), h("div"), h("div", { class: "paper" })];
  const [status, remark] = [h("strong"), h("span")];
  const ticker = h("p", { class: "ticker", role: "status" }, status, remark);
  const forecast = forecaster(signal);
  /** @type {Board | undefined} */
  let shown;
  /**
   * Kept until the next ball's arrive, so that the bars do not blink.
   * @type {SideOdds[] | undefined}
   */
  let odds;
  let pagesTurned = 0;

  function showPage() {
    const cards = [...table.querySelectorAll("li")];
    const pages = Math.ceil(cards.length / MOST_CARDS);
    const perPage = Math.ceil(cards.length / pages);
    cards.forEach((card, index) => {
      card.style.setProperty("--place", String((index % perPage) + 1));
      card.classList.toggle("off-page", Math.floor(index / perPage) !== pagesTurned % pages);
    });
  }

  /** @param {Board} board */
  function show(board) {
    const gameNumber = gameOnShow(board);
    const isBowling = board.up?.game_number === gameNumber;
    const drawStandings = () => {
      draw(table, standings(throughGame(board, gameNumber), odds));
      showPage();
    };
    if (!isBowling || !shown || contest(shown) !== contest(board)) odds = undefined;
    shown = board;

    const name = title(board);
    draw(
      heading,
      h("h1", { class: name.length > 45 && "long" }, name),
      board.game_count > 1 && h("p", {}, `Game ${gameNumber} of ${board.game_count}`),
    );
    drawStandings();
    draw(paper, sheets(board, gameNumber));
    status.textContent =
      board.up && !isBowling
        ? `${board.bowlers[board.up.bowler_number - 1].name} starts game ${board.up.game_number}`
        : turn(board, board.up);
    remark.textContent = board.game_count > 1 ? gameResult(board, gameNumber) : "";
    keepUpInView();
    if (!isBowling) return;

    forecast(board, (news) => {
      if (shown !== board) return;
      odds = news.odds;
      drawStandings();
      remark.textContent = news.needs;
      keepUpInView();
    });
  }

  /** For a phone, where the sheet is longer than the screen and the ticker covers its foot. */
  function keepUpInView() {
    paper.style.setProperty("--covered", `${ticker.offsetHeight}px`);
    paper.querySelector(`[data-game="${shown?.up?.game_id}"]`)?.scrollIntoView({ block: "nearest" });
  }

  const clock = setInterval(() => {
    pagesTurned++;
    showPage();
  }, PAGE_MS);
  // Not on a change of height alone, which a phone's address bar makes as the reader scrolls.
  matchMedia("(max-width: 680px)").addEventListener("change", keepUpInView, { signal });
  signal.addEventListener("abort", () => clearInterval(clock));
  return { element: h("div", { class: "screen" }, heading, table, paper, ticker), show };
}

/**
 * What a set of chances is about.
 * @param {Board} board
 */
const contest = (board) => `${board.id} ${board.up?.game_number} ${board.bowlers.length}`;
