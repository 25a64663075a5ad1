// Draws the wall display: a read-only scoreboard for a monitor or a spectator's phone. Its styles need the class
// `wall-page` on the body.

import { draw, h } from "../dom.js";
import { matchTitle } from "../format.js";
import { leagueLink } from "../parts/league-link.js";
import { turnText } from "../parts/sheet.js";
import { gameResult, standingsCards } from "../parts/standings.js";
import { forecastLoader } from "./forecast.js";
import { gameToShow, throughGame } from "./game-to-show.js";
import { wallSheet } from "./sheets.js";

const MAX_CARDS = 5;
const MAX_CARDS_BESIDE_SIGN = 4;
const PAGE_MS = 7_000;

/**
 * @param {AbortSignal} signal Stops the display's timer and requests.
 * @param {HTMLElement} [laneSign] The lane's name and QR code, which are shown in a corner.
 * @returns {{element: HTMLElement, show: (board: Board, lane?: Lane) => void}} `show` accepts any match's board.
 *   If it is given a lane, it shows who is up on that lane.
 */
export function wallDisplay(signal, laneSign) {
  const heading = h("div", { class: "heading" });
  const standingsArea = h("div");
  const sheetArea = h("div", { class: "sheet-area" });
  const status = h("strong");
  const remark = h("span");
  const ticker = h("p", { class: "ticker", role: "status" }, status, remark);
  const loadForecast = forecastLoader(signal);
  /** @type {Board | undefined} */
  let shown;
  /**
   * The odds are kept until the next ball's odds arrive, so that the bars do not flicker.
   * @type {SideOdds[] | undefined}
   */
  let odds;
  let pagesTurned = 0;

  function showPage() {
    const cards = [...standingsArea.querySelectorAll("li")];
    const pages = Math.ceil(cards.length / (laneSign ? MAX_CARDS_BESIDE_SIGN : MAX_CARDS));
    const perPage = Math.ceil(cards.length / pages);
    cards.forEach((card, index) => {
      card.style.setProperty("--card-column", String((index % perPage) + 1));
      card.classList.toggle("off-page", Math.floor(index / perPage) !== pagesTurned % pages);
    });
  }

  /** @type {(board: Board, lane?: Lane) => void} */
  function show(board, lane) {
    const { up } = lane ?? board;
    const gameNumber = gameToShow(board);
    const isBowling = board.up?.game_number === gameNumber;
    const drawStandings = () => {
      draw(standingsArea, standingsCards(throughGame(board, gameNumber), odds));
      showPage();
    };
    if (!isBowling || !shown || oddsKey(shown) !== oddsKey(board)) odds = undefined;
    shown = board;

    const name = matchTitle(board);
    const league = leagueLink(board);
    const game = board.game_count > 1 && `Game ${gameNumber} of ${board.game_count}`;
    draw(
      heading,
      h("h1", { class: name.length > 45 && "long" }, name),
      (league || game) && h("p", {}, league, league && game && " · ", game),
    );
    drawStandings();
    draw(sheetArea, wallSheet(board, gameNumber, lane));
    status.textContent = announcement(board, up, gameNumber);
    remark.textContent = board.game_count > 1 ? gameResult(board, gameNumber) : "";
    keepUpInView();
    if (!isBowling) return;

    loadForecast(board, (result) => {
      if (shown !== board) return;
      odds = result.odds;
      drawStandings();
      // The text is about whoever is up in the match, so it is hidden if that bowler is on the other lane.
      remark.textContent = up?.game_id === board.up?.game_id ? result.needs : "";
      keepUpInView();
    });
  }

  /**
   * Scrolls to the bowler who is up. On a phone the sheet is longer than the screen, and the ticker covers its bottom.
   */
  function keepUpInView() {
    sheetArea.style.setProperty("--covered-height", `${ticker.offsetHeight}px`);
    (
      sheetArea.querySelector(`.up[data-game="${shown?.up?.game_id}"]`) ?? sheetArea.querySelector(".line.up")
    )?.scrollIntoView({
      block: "nearest",
    });
  }

  const pageTimer = setInterval(() => {
    pagesTurned++;
    showPage();
  }, PAGE_MS);
  // This watches the width and not `resize`, because a phone's address bar changes the height as the user scrolls.
  matchMedia("(max-width: 680px)").addEventListener("change", keepUpInView, { signal });
  signal.addEventListener("abort", () => clearInterval(pageTimer));
  return { element: h("div", { class: "wall-display" }, laneSign, heading, standingsArea, sheetArea, ticker), show };
}

/** @type {(board: Board, up: Turn | null, shownGame: number) => string} */
function announcement(board, up, shownGame) {
  if (!up && board.up) return "Nobody is up on this lane";
  const isStarting = up && up.game_number > shownGame && up.frame === 1 && up.ball === 1;
  return isStarting ? `${board.bowlers[up.bowler_number - 1].name} starts game ${up.game_number}` : turnText(board, up);
}

/**
 * Identifies the match, game and lineup size that odds apply to. The old odds are discarded when it changes.
 * @param {Board} board
 */
const oddsKey = (board) => `${board.id} ${board.up?.game_number} ${board.bowlers.length}`;
