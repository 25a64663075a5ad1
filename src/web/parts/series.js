// Draws what the scoring view says about a series as a whole: each bowler's total, and the ways on once it is over.

import { isOwnMatch } from "../api.js";
import { isOwnName, ownPage, tokenOf } from "../credentials.js";
import { button, h, hint } from "../dom.js";
import { bowlerLink, bowlerName } from "../format.js";
import { t } from "../i18n.js";
import { gamesOf, isShared, linesInOrder, linesOf, MAX_GAMES, ownerPath } from "../lineup.js";
import { loadLater } from "../loading.js";
import { askIfServerIsOpen, isStaff } from "../navigation.js";

/** @type {() => Promise<typeof import("./play-on.js")>} */
const loadPlayOn = loadLater("parts/play-on.js");
/** @type {() => Promise<typeof import("./share-result.js")>} */
const loadShareResult = loadLater("parts/share-result.js");

let hasAskedServer = false;

/**
 * Lists the games that a bowler has a score in, with handicap. A game that they have not begun is left out, although
 * the server already counts its handicap.
 * @param {Bowler} bowler
 */
export function seriesOf(bowler) {
  const games = bowler.games.flatMap((game, index) => {
    const total = bowler.totals[index];
    const isWaiting = game.status === "in_progress" && !game.frames.length;
    return total === null || isWaiting || game.status === "skipped" ? [] : { number: index + 1, total };
  });
  const total = games.reduce((sum, game) => sum + game.total, 0);
  return { games, total, handicap: games.length * bowler.effective_handicap };
}

/**
 * Draws each bowler's series. It is not needed where the standings already have a card for each bowler.
 * @type {(board: Board, hasStandings: boolean) => Child}
 */
export function seriesTotals(board, hasStandings) {
  if (board.game_count < 2 || (hasStandings && board.standings.length === linesOf(board).length)) return null;
  const rows = linesInOrder(board).flatMap((bowler) => {
    const { games, total, handicap } = seriesOf(bowler);
    if (!games.length) return [];
    return h(
      "li",
      { "data-key": bowler.games[0].id },
      h("strong", {}, bowlerName(bowler)),
      h("span", {}, games.map((game) => game.total).join(" + ")),
      h("b", {}, total),
      handicap > 0 && h("small", {}, t("series.scratch", { total: total - handicap })),
    );
  });
  const content = [h("h2", {}, t("series.title")), h("ul", {}, rows)];
  return rows.length > 0 && h("section", { class: "series-totals", "data-key": "series" }, content);
}

/**
 * @typedef {object} ScoringView
 * @property {string} path
 * @property {Board} board It includes the unsent balls.
 * @property {boolean} hasUnsentWrites
 * @property {string} [lanePath]
 * @property {boolean} isFromDesk
 * @property {string} [whyNoMoreGames] It is given if the visit to the lane allows this user no more.
 * @property {<Script>(load: () => Promise<Script>, open: (script: Script) => unknown) => unknown} openDialog
 * @property {() => void} render
 */

/**
 * Draws what this user may do next, once the last ball has been bowled.
 * @type {(view: ScoringView) => Child}
 */
export function waysOn({ path, board, hasUnsentWrites, lanePath, isFromDesk, whyNoMoreGames, openDialog, render }) {
  if (gamesOf(board).some((game) => game.next)) return null;
  // Someone who came straight to this view has not yet found out whether the server needs a key.
  if (!hasAskedServer && !isStaff() && !tokenOf(path)) {
    hasAskedServer = true;
    askIfServerIsOpen().then(render);
  }
  const isCasualMatch = path.startsWith("/matches") && !ownerPath(board);
  const mayScore = isStaff() || Boolean(tokenOf(path));
  const hasRoom = !board.ended && !board.best_of && board.game_count < MAX_GAMES;
  const mayAddGame = isCasualMatch && mayScore && hasRoom && !hasUnsentWrites;
  // Only the server says who has won.
  const isResultKnown = !hasUnsentWrites || board.standings.length < 2;
  // The desk starts a lane's next match from its own page.
  const lane = !isFromDesk && lanePath;
  // Where guests need a token, the invitation that started this match is used up, and only the monitor has the next.
  const mustScanAgain = lane && Boolean(tokenOf(path));
  const [first, ...others] = board.bowlers;
  const statistics = others.length ? "#/bowlers" : first.games[0].bowler && !first.guest && bowlerLink(first.name);
  const own = board.bowlers.some(({ name, guest }) => !guest && isOwnName(name)) && ownPage();

  /** @type {(label: string, href: string) => Child} */
  const link = (label, href) => h("a", { class: "button", href, "data-key": href }, label);
  const addGame = () => openDialog(loadPlayOn, (script) => script.addGame(path, board));
  const startAgain = () => openDialog(loadPlayOn, (script) => script.startAgain(board));
  const share = () => openDialog(loadShareResult, (script) => script.openResultDialog(board));
  return h(
    "nav",
    { class: "ways-on", "aria-label": t("series.ways_on"), "data-key": "ways-on" },
    whyNoMoreGames && hint(whyNoMoreGames),
    mayAddGame && !whyNoMoreGames && button(t("series.add_game"), addGame, { class: "primary", "data-key": "add" }),
    isCasualMatch &&
      !lanePath &&
      (isStaff() || isOwnMatch(path)) &&
      button(t("series.start_again"), startAgain, { "data-key": "again" }),
    lane && !mustScanAgain && !whyNoMoreGames && link(t("series.lane_start"), `#${lane}/start`),
    isResultKnown && button(t("result.share"), share, { "data-key": "share" }),
    ownerPath(board) && link(t(board.league_id ? "series.league" : "series.tournament"), `#${ownerPath(board)}`),
    own && link(t("header.my_page"), own),
    isStaff() && !isShared(board) && statistics && statistics !== own && link(t("series.statistics"), statistics),
    link(t("series.home"), "#/"),
    mustScanAgain && !whyNoMoreGames && hint(t("series.scan_again")),
  );
}
