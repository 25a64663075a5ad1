// Moves a night's games to another date, without mixing them with the games that are already there.

import { request } from "../api.js";
import { field, h, hint } from "../dom.js";
import { formatNumberList, shownTime } from "../format.js";
import { t } from "../i18n.js";
import { formDialog } from "../parts/forms.js";
import { confirmDialog } from "../parts/simple-dialogs.js";
import { dateOf } from "./days.js";

const GAMES_PER_SERIES = 3;
const GAP_MS = 1000;
/** A game's start time can be this far from the date that its file gave, if that was read in a distant time zone. */
const MARGIN_MS = 2 * 24 * 60 * 60 * 1000;

/** @typedef {import("./record.js").ListedGame} ListedGame */

/**
 * @param {string} bowler
 * @param {ListedGame[]} games In the order in which they were bowled.
 * @param {boolean} leavesSome The day also has games in a match.
 */
export function askToMove(bowler, games, leavesSome) {
  const date = h("input", { type: "date", required: true, max: "9999-12-31", value: dateOf(games[0]) });
  const content = [field(t("term.date"), date), leavesSome && hint(t("history.match_games_stay"))];
  const title = t("history.move_title", { count: games.length });
  return formDialog(title, content, t("history.move"), async () => {
    if (date.value === date.defaultValue) return true;
    // After a lost reply, the games themselves are on that date already.
    const others = (await gamesOn(bowler, date.value)).filter(({ id }) => !games.some((game) => game.id === id));
    const moved = placedAfter(others, games, date.value);
    const update = moved.map(({ id, started_at, game_number }) => ({ id, changes: { started_at, game_number } }));
    const send = () => request("POST", "/games/batch", { body: { update } });
    const series = looseGames([...others, ...moved]).slice(0, GAMES_PER_SERIES);
    const isMixed = [others, moved].every((night) => series.some((game) => night.includes(game)));
    if (series.length < GAMES_PER_SERIES || !isMixed) return send();
    const scores = formatNumberList(series.map((game) => game.score));
    return confirmDialog(title, t("history.move_makes_series", { scores }), t("history.move_anyway"), send);
  });
}

/**
 * Lists the earliest game first.
 * @type {(bowler: string, date: string) => Promise<ListedGame[]>}
 */
async function gamesOn(bowler, date) {
  const noon = Date.parse(`${date}T12:00`);
  const [from, to] = [noon - MARGIN_MS, noon + MARGIN_MS].map((time) => new Date(time).toISOString());
  /** @type {{games: ListedGame[]}} */
  const { games } = await request("GET", `/games?${new URLSearchParams({ bowler, from, to, limit: "500" })}`);
  return games.filter((game) => dateOf(game) === date).reverse();
}

/**
 * Returns the finished games that are not among three or more with one start time. The server counts the first three
 * such games of a day as a series.
 * @param {ListedGame[]} games
 */
function looseGames(games) {
  const finished = games.filter((game) => game.status === "complete");
  return finished.filter(
    (game) => finished.filter((other) => other.started_at === game.started_at).length < GAMES_PER_SERIES,
  );
}

/**
 * Returns the games as they will be on the new date. Each keeps its time of day, unless it must be later to follow
 * `others`. Games that shared a start time still do.
 * @type {(others: ListedGame[], games: ListedGame[], date: string) => ListedGame[]}
 */
function placedAfter(others, games, date) {
  const [year, month, day] = date.split("-").map(Number);
  let latest = Math.max(...others.map((game) => Date.parse(game.started_at)));
  // A series whose games have their own times would merge with the day's other loose games. One start keeps it apart.
  const needsOneStart =
    games.length >= GAMES_PER_SERIES && looseGames(games).length === games.length && looseGames(others).length > 0;
  return games.map((game, index) => {
    const sharesStart = index > 0 && (needsOneStart || game.started_at === games[index - 1].started_at);
    if (!sharesStart) latest = Math.max(latest + GAP_MS, new Date(shownTime(game)).setFullYear(year, month - 1, day));
    const game_number = needsOneStart ? index + 1 : game.game_number;
    return { ...game, started_at: new Date(latest).toISOString(), game_number };
  });
}
