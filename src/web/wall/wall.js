// Draws whatever board it is handed, for a screen that nobody touches. Its styles need the class `wall` on the body.

import { draw, h } from "../dom.js";
import { leagueLink } from "../parts/league-link.js";
import { turn } from "../parts/sheet.js";
import { gameResult, standings } from "../parts/standings.js";
import { title } from "../words.js";
import { forecaster } from "./forecast.js";
import { sheets } from "./sheets.js";
import { gameOnShow, throughGame } from "./stage.js";

const MOST_CARDS = 5;
const MOST_CARDS_BESIDE_SIGN = 4;
const PAGE_MS = 7_000;

/**
 * @param {AbortSignal} signal Stops its clock and its requests.
 * @param {HTMLElement} [sign] Gets a corner to itself.
 * @returns {{element: HTMLElement, show: (board: Board, lane?: Lane) => void}} Each board may be of another match.
 *   With a lane, the turn shown is the one there.
 */
export function wall(signal, sign) {
  const heading = h("div", { class: "heading" });
  const table = h("div");
  const paper = h("div", { class: "paper" });
  const status = h("strong");
  const remark = h("span");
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
    const pages = Math.ceil(cards.length / (sign ? MOST_CARDS_BESIDE_SIGN : MOST_CARDS));
    const perPage = Math.ceil(cards.length / pages);
    cards.forEach((card, index) => {
      card.style.setProperty("--place", String((index % perPage) + 1));
      card.classList.toggle("off-page", Math.floor(index / perPage) !== pagesTurned % pages);
    });
  }

  /** @type {(board: Board, lane?: Lane) => void} */
  function show(board, lane) {
    const { up } = lane ?? board;
    const gameNumber = gameOnShow(board);
    const isBowling = board.up?.game_number === gameNumber;
    const drawStandings = () => {
      draw(table, standings(throughGame(board, gameNumber), odds));
      showPage();
    };
    if (!isBowling || !shown || contest(shown) !== contest(board)) odds = undefined;
    shown = board;

    const name = title(board);
    const league = leagueLink(board);
    const game = board.game_count > 1 && `Game ${gameNumber} of ${board.game_count}`;
    draw(
      heading,
      h("h1", { class: name.length > 45 && "long" }, name),
      (league || game) && h("p", {}, league, league && game && " · ", game),
    );
    drawStandings();
    draw(paper, sheets(board, gameNumber, lane));
    status.textContent = announcement(board, up, gameNumber);
    remark.textContent = board.game_count > 1 ? gameResult(board, gameNumber) : "";
    keepUpInView();
    if (!isBowling) return;

    forecast(board, (news) => {
      if (shown !== board) return;
      odds = news.odds;
      drawStandings();
      // It is about whoever is up in the match, who may be on the other lane.
      remark.textContent = up?.game_id === board.up?.game_id ? news.needs : "";
      keepUpInView();
    });
  }

  /** For a phone, where the sheet is longer than the screen and the ticker covers its foot. */
  function keepUpInView() {
    paper.style.setProperty("--covered", `${ticker.offsetHeight}px`);
    (paper.querySelector(`.up[data-game="${shown?.up?.game_id}"]`) ?? paper.querySelector(".line.up"))?.scrollIntoView({
      block: "nearest",
    });
  }

  const clock = setInterval(() => {
    pagesTurned++;
    showPage();
  }, PAGE_MS);
  // Not on a change of height alone, which a phone's address bar makes as the reader scrolls.
  matchMedia("(max-width: 680px)").addEventListener("change", keepUpInView, { signal });
  signal.addEventListener("abort", () => clearInterval(clock));
  return { element: h("div", { class: "screen" }, sign, heading, table, paper, ticker), show };
}

/** @type {(board: Board, up: Up | null, onShow: number) => string} */
function announcement(board, up, onShow) {
  if (!up && board.up) return "Nobody is up on this lane";
  const isStarting = up && up.game_number > onShow && up.frame === 1 && up.ball === 1;
  return isStarting ? `${board.bowlers[up.bowler_number - 1].name} starts game ${up.game_number}` : turn(board, up);
}

/**
 * What a set of chances is about.
 * @param {Board} board
 */
const contest = (board) => `${board.id} ${board.up?.game_number} ${board.bowlers.length}`;
