// Shows a league's high games and high series.

import { card, h, hint } from "../../dom.js";
import { asOf, hasHandicaps } from "../season.js";
import { memberLink, teamLink } from "./links.js";
import { chosenStandings, inWeek, weekChoice } from "./week-choice.js";

const SUBJECTS = { team: "Team", member: "Bowler" };

/** @type {(league: League, highs: LeagueHigh[], period: LeagueHigh["period"]) => HTMLElement} */
export function highLists(league, highs, period) {
  const lists = Object.entries(SUBJECTS).flatMap(([subject, who]) =>
    (hasHandicaps(league) ? [false, true] : [false]).flatMap((withHandicap) =>
      ["game", "series"].map((kind) => {
        const best = highs.filter(
          (high) =>
            high.period === period &&
            high.subject === subject &&
            high.kind === kind &&
            high.with_handicap === withHandicap,
        );
        return highList(league, `${who} ${withHandicap ? "handicap" : "scratch"} ${kind}`, best);
      }),
    ),
  );
  return lists.some(Boolean) ? h("div", { class: "highs" }, lists) : hint("No game is finished yet.");
}

/** @type {(league: League, label: string, best: LeagueHigh[]) => Child} */
function highList(league, label, best) {
  const rows = best.map(({ subject, number, score }) =>
    h("li", {}, (subject === "team" ? teamLink : memberLink)(league, number), " ", h("b", {}, score)),
  );
  return rows.length > 0 && h("div", {}, h("h3", {}, label), h("ol", { "aria-label": label }, rows));
}

/** @type {LeaguePage} */
export async function highsPage(context) {
  const standings = await chosenStandings(context);
  if (!standings) return null;
  return {
    title: "Highs",
    content: [
      weekChoice(context, inWeek("/highs")),
      card(`Season highs ${asOf(standings)}`, highLists(context.league, standings.highs, "season")),
      standings.week > 0 && card(`Highs of week ${standings.week}`, highLists(context.league, standings.highs, "week")),
    ],
  };
}
