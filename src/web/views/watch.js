// The screen on the wall.

import { request } from "../api.js";
import { draw, h } from "../dom.js";
import { follow } from "../live.js";
import { needs } from "../parts/needs.js";
import { sheet, turn } from "../parts/sheet.js";
import { standings } from "../parts/standings.js";
import { title } from "../words.js";

/** How long a finished game stays up before the next one's empty sheet takes its place. */
const LINGER_MS = 15_000;

/** @type {(main: HTMLElement, path: string, signal: AbortSignal) => Promise<void>} */
export function watchView(main, path, signal) {
  const [heading, table, paper] = [h("div", { class: "heading" }), h("div"), h("div", { class: "paper" })];
  const [status, need] = [h("strong"), h("span")];
  const ticker = h("p", { class: "ticker", role: "status" }, status, need);
  /** @type {Board | undefined} */
  let latest;
  /** @type {SideOdds[] | undefined} */
  let odds;

  /** @type {(board: Board, gameNumber: number) => void} */
  function drawGame(board, gameNumber) {
    const hasTeams = board.bowlers.some((bowler) => bowler.team);
    draw(
      heading,
      h("h1", {}, title(board)),
      board.game_count > 1 && h("p", {}, `Game ${gameNumber} of ${board.game_count}`),
    );
    draw(paper, sheet(board, gameNumber, hasTeams ? board.standings.map((side) => side.up) : [board.up]));
    paper.style.setProperty("--lines", String(board.bowlers.length));
  }

  return follow(path, signal, async (board) => {
    if (!latest) draw(main, heading, table, paper, ticker);
    const [before, now] = [latest?.up?.game_number, board.up?.game_number ?? board.game_count];
    latest = board;
    document.title = `${title(board)} · tenpin`;
    drawGame(board, before && before < now ? before : now);
    if (before && before < now) setTimeout(() => latest === board && drawGame(board, now), LINGER_MS);
    draw(table, standings(board, odds));
    status.textContent = turn(board, board.up);
    need.textContent = "";

    // Odds are a garnish: if they fail, the scores still show.
    const [fresh, text] = await Promise.all([
      board.standings.length > 1 ? request("GET", `${path}/odds`).catch(() => undefined) : undefined,
      needs(board).catch(() => ""),
    ]);
    if (latest !== board) return;
    odds = fresh?.sides;
    draw(table, standings(board, odds));
    need.textContent = text;
  });
}
