// Draws the wall display: a read-only scoreboard for a monitor or a spectator's phone. Its styles need the class
// `wall-page` on the body.

import { h, redraw, setText } from "../dom.js";
import { formatLabels, matchTitle, ownerLink } from "../format.js";
import { t } from "../i18n.js";
import { turnText } from "../parts/sheet.js";
import { gameResult, standingsCards } from "../parts/standings.js";
import { celebration } from "./celebration.js";
import { chanceBars, fetchOdds } from "./chances.js";
import { forecastLoader } from "./forecast.js";
import { gameToShow, throughGame } from "./game-to-show.js";
import { describeScoreNeeded } from "./score-needed.js";
import { fitSheet, wallSheet } from "./sheets.js";

const MAX_CARDS = 5;
const MAX_CARDS_BESIDE_SIGN = 4;
const PAGE_MS = 7_000;

/**
 * Shows any match's board. `isFirst` is true if the board was just loaded, so that its last ball may be an old one. If
 * a lane is given, the display shows who is up on that lane.
 * @typedef {(board: Board, isFirst: boolean, lane?: Lane) => void} ShowBoard
 */

/**
 * @param {AbortSignal} signal Stops the display's timers and requests.
 * @param {HTMLElement} [laneSign] The lane's name and QR code, which are shown in a corner.
 * @returns {{element: HTMLElement, show: ShowBoard}}
 */
export function wallDisplay(signal, laneSign) {
  const heading = h("div", { class: "heading" });
  const standingsArea = h("div");
  const sheetArea = h("div", { class: "sheet-area" });
  const status = h("strong");
  const remark = h("span");
  const ticker = h("p", { class: "ticker", role: "status" }, status, remark);
  const banner = celebration(signal);
  const classes = laneSign ? "wall-display has-sign" : "wall-display";
  const element = h("div", { class: classes }, laneSign, heading, standingsArea, sheetArea, ticker, banner.element);
  /** @type {{board: Board, gameNumber: number, up: Turn | null} | undefined} */
  let shown;
  /**
   * After a ball, the old odds hold their space until the new ones arrive, so that the sheet does not jump.
   * @type {SideOdds[] | undefined}
   */
  let odds;
  let areOddsOutdated = false;
  let pagesTurned = 0;
  const loadOdds = forecastLoader(fetchOdds, showOdds, signal);
  const loadScoreNeeded = forecastLoader(describeScoreNeeded, showScoreNeeded, signal);

  /** It is false between games, while the finished one stays on show. */
  const isBowling = () => shown?.board.up?.game_number === shown?.gameNumber;

  /** @type {ShowBoard} */
  function show(board, isFirst, lane) {
    const before = shown?.board;
    const { up } = lane ?? board;
    const gameNumber = gameToShow(board);
    shown = { board, gameNumber, up };
    if (!isBowling() || !before || oddsKey(before) !== oddsKey(board)) odds = undefined;
    areOddsOutdated = true;

    redraw(heading, headingContent(board, gameNumber));
    drawStandings();
    redraw(sheetArea, wallSheet(board, gameNumber, lane));
    setText(status, announcement(board, up, gameNumber));
    setText(remark, board.game_count > 1 ? gameResult(board, gameNumber) : "");
    element.dataset.sides = String(Math.min(board.standings.length, MAX_CARDS_BESIDE_SIGN));
    fitSheet(element, sheetArea);
    keepUpInView();
    if (before && !isFirst) banner.update(before, board);
    loadOdds(board);
    loadScoreNeeded(board);
  }

  /** @param {SideOdds[] | undefined} loaded */
  function showOdds(loaded) {
    if (!isBowling()) return;
    odds = loaded;
    areOddsOutdated = false;
    drawStandings();
    fitSheet(element, sheetArea);
    keepUpInView();
  }

  /** @param {string} text */
  function showScoreNeeded(text) {
    // The text is about whoever is up in the match, so it is not shown if that bowler is on the other lane.
    if (!isBowling() || shown?.up?.game_id !== shown?.board.up?.game_id) return;
    setText(remark, text);
    keepUpInView();
  }

  function drawStandings() {
    if (!shown) return;
    const { board, gameNumber } = shown;
    const pages = Math.ceil(board.standings.length / (laneSign ? MAX_CARDS_BESIDE_SIGN : MAX_CARDS));
    const perPage = Math.ceil(board.standings.length / pages);
    const cards = standingsCards(throughGame(board, gameNumber), (side, index) => ({
      style: `--card-column: ${(index % perPage) + 1}`,
      isOffPage: Math.floor(index / perPage) !== pagesTurned % pages,
      content: odds && chanceBars(board, side, odds, areOddsOutdated),
    }));
    redraw(standingsArea, cards);
  }

  /**
   * Scrolls to the bowler who is up. On a phone the sheet is longer than the screen, and the ticker covers its bottom.
   */
  function keepUpInView() {
    sheetArea.style.setProperty("--covered-height", `${ticker.offsetHeight}px`);
    const line = sheetArea.querySelector(`.up[data-game="${shown?.board.up?.game_id}"]`);
    (line ?? sheetArea.querySelector(".line.up"))?.scrollIntoView({ block: "nearest" });
  }

  const pageTimer = setInterval(() => {
    pagesTurned++;
    drawStandings();
  }, PAGE_MS);
  const resizes = new ResizeObserver(() => fitSheet(element, sheetArea));
  resizes.observe(sheetArea);
  // This watches the width and not `resize`, because a phone's address bar changes the height as the user scrolls.
  matchMedia("(max-width: 680px)").addEventListener("change", keepUpInView, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(pageTimer);
    resizes.disconnect();
  });
  return { element, show };
}

/** @type {(board: Board, gameNumber: number) => Child} */
function headingContent(board, gameNumber) {
  const name = matchTitle(board);
  const [side, ...rivals] = throughGame(board, gameNumber).standings;
  const facts = [
    ownerLink(board),
    ...formatLabels(board),
    board.game_count > 1 &&
      t(board.best_of ? "term.game_number" : "wall.game_of", { number: gameNumber, games: board.game_count }),
    // With rivals, the standings show each side's series.
    gameNumber > 1 && !rivals.length && t("wall.series_total", { total: side.total }),
  ].filter(Boolean);
  return [
    h("h1", { class: name.length > 45 && "long" }, name),
    facts.length > 0 &&
      h(
        "p",
        {},
        facts.map((fact, index) => [index > 0 && " · ", fact]),
      ),
  ];
}

/** @type {(board: Board, up: Turn | null, shownGame: number) => string} */
function announcement(board, up, shownGame) {
  if (!up && board.up) return t("wall.nobody_up");
  const isStarting = up && up.game_number > shownGame && up.frame === 1 && up.ball === 1;
  if (!isStarting) return turnText(board, up);
  return t("wall.starts_game", { name: board.bowlers[up.bowler_number - 1].name, number: up.game_number });
}

/**
 * Identifies the match, game and lineup size that odds apply to. The old odds are discarded when it changes.
 * @param {Board} board
 */
const oddsKey = (board) => `${board.id} ${board.up?.game_number} ${board.bowlers.length}`;
