// One bowler's record.

import { request } from "../api.js";
import { button, card, draw, field, h, hint, select } from "../dom.js";
import { chart, TREND_GAMES } from "../parts/chart.js";
import { files } from "../parts/files.js";
import { reason } from "../parts/forms.js";
import { pinRows } from "../parts/keypad.js";
import { bar } from "../parts/standings.js";
import { counted, percent, RULES } from "../words.js";

const LEAVES_SHOWN = 8;

/** @type {(main: HTMLElement, bowler: string) => void} */
export function bowlerView(main, bowler) {
  const rules = select(RULES);
  const record = h("div", { class: "stack" });
  rules.onchange = load;
  document.title = `${bowler} · tenpin`;
  draw(
    main,
    h("div", { class: "heading" }, h("h1", {}, bowler), field("Rules", rules)),
    h("div", { class: "stack" }, record, files(bowler, rules, load)),
  );
  load();

  async function load() {
    const query = new URLSearchParams({ bowler });
    try {
      /** @type {[Stats, {games: Game[]}]} */
      const [stats, { games }] = await Promise.all([
        request("GET", `/stats?${query}&rules=${rules.value}`),
        request("GET", `/games?${query}&status=complete&limit=500`),
      ]);
      const real = games.filter((game) => game.seed === null && game.rules === rules.value).reverse();
      draw(
        record,
        stats.games
          ? figures(stats, real, record.clientWidth - 40)
          : hint("No finished games yet. Bowl one, or import some below."),
      );
    } catch (error) {
      draw(record, h("p", { class: "error", role: "alert" }, reason(error)), h("div", {}, button("Try again", load)));
    }
  }
}

/** @type {(stats: Stats, games: Game[], chartWidth: number) => Child} */
function figures(stats, games, chartWidth) {
  const tiles = {
    Average: stats.average.toFixed(1),
    "High game": stats.high_game,
    Games: stats.games.toLocaleString(),
    "Clean games": stats.games_with_balls ? stats.clean_games : "–",
    "First ball": stats.first_ball_average?.toFixed(2) ?? "–",
  };
  const rates = {
    Strikes: stats.strikes,
    Spares: stats.spares,
    "Single pins": stats.single_pin_spares,
    Splits: stats.splits,
  };
  const bars = Object.entries(rates).map(([label, { made, chances }]) =>
    bar(label, chances && made / chances, chances ? percent(made / chances) : "–"),
  );
  const leaves = stats.leaves.slice(0, LEAVES_SHOWN).map(({ standing, made, chances }) =>
    h(
      "li",
      {},
      h(
        "div",
        { class: "rack", "aria-hidden": "true" },
        pinRows((pin) => h("i", { class: standing.includes(pin) && "standing" })),
      ),
      h("strong", {}, standing.join("-")),
      h("small", {}, `made ${made} of ${chances}`),
    ),
  );
  return [
    h(
      "dl",
      { class: "tiles" },
      Object.entries(tiles).map(([label, figure]) =>
        h("div", { class: "card" }, h("dt", {}, label), h("dd", {}, figure)),
      ),
    ),
    games.length > 0 &&
      card(
        "Scores over time",
        chart(games, chartWidth),
        hint(`The latest ${counted(games.length, "game")}. The line is a running average of ${TREND_GAMES}.`),
      ),
    h(
      "div",
      { class: "pair" },
      card("Rates", h("div", { class: "rates" }, bars)),
      card(
        "Commonest leaves",
        leaves.length
          ? h("ul", { class: "leaves" }, leaves)
          : hint("Keep score with “Pins left” to see which spares get away."),
      ),
    ),
  ];
}
