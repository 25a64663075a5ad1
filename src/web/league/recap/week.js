// Shows the page that lists which of a week's recaps have been entered and which are still due.

import { request } from "../../api.js";
import { field, h, hint } from "../../dom.js";
import { lanesText, teamName } from "../format.js";
import { weekSelect } from "../week-select.js";
import { recapsLink } from "./addresses.js";
import { loadDraft } from "./drafts.js";
import { forfeitNote, pointsWon, seriesText } from "./result.js";

/** @type {(league: League, week: number, team: number, results: SeasonResult[]) => {isDue: boolean, text: string, points: string}} */
function progress(league, week, team, results) {
  const result = results.find(({ team_numbers }) => team_numbers.includes(team));
  const side = result?.team_numbers.indexOf(team) ?? 0;
  const totals = result?.totals[side] ?? [];
  const isDecided = totals.some((total) => total !== null);
  const points = result && (isDecided || result.points[side]) ? pointsWon(result.points[side]) : "";
  if (loadDraft({ league, week, team })) return { isDue: true, text: "Typed, but not saved", points };
  const scores = [seriesText(totals), forfeitNote(result?.games_forfeited[side] ?? [])];
  if (isDecided) return { isDue: totals.includes(null), text: scores.filter(Boolean).join(" · "), points };
  if (result && !result.match_id) return { isDue: false, text: "Needs no scores", points };
  const hasScores = result?.members.some((row) => row.team_number === team && row.scores.some((pins) => pins !== null));
  return { isDue: !hasScores, text: hasScores ? "Has scores, and no game is decided yet" : "To enter", points };
}

/** @type {(league: League, week: number) => Promise<import("./view.js").Page>} */
export async function weekPage(league, week) {
  /** @type {{results: SeasonResult[]}} */
  const { results } = await request("GET", `/leagues/${league.id}/results?week=${week}`);
  const { pairings } = league.weeks[week - 1];
  const due = pairings
    .flatMap(({ team_numbers }) => team_numbers)
    .find((team) => progress(league, week, team, results).isDue);

  /** @param {number} team */
  function teamRow(team) {
    const { text, points } = progress(league, week, team, results);
    const link = h("a", { href: recapsLink(league.id, week, team) }, teamName(league, team));
    return h("li", {}, link, h("b", {}, points), h("span", {}, text));
  }
  const cards = pairings.map(({ team_numbers, lanes }) =>
    h(
      "section",
      { class: "card" },
      h("h2", {}, team_numbers.length > 1 ? `Lanes ${lanesText(lanes)}` : "Bye"),
      h("ul", { class: "recap-sides" }, team_numbers.map(teamRow)),
    ),
  );
  const weeks = weekSelect(league, week, (chosen) => recapsLink(league.id, chosen));
  const start = h("a", { class: "button primary", href: recapsLink(league.id, week, due) }, "Enter recaps");
  const home = `#/leagues/${league.id}`;
  return {
    title: `Recaps for week ${week}`,
    about: league.name,
    links: [
      h("a", { class: "button", href: `${home}/office` }, "League office"),
      h("a", { class: "button", href: home }, "Standings"),
      h("a", { class: "button", href: `${home}/sheet/${week}` }, "Standings sheet"),
    ],
    content: [
      h("div", { class: "row" }, field("Week", weeks), due !== undefined && start),
      hint(due === undefined && "Every team is in. ", "Open a team to enter or correct its scores."),
      h("div", { class: "recap-pairings" }, cards),
    ],
    focus: () => start.focus({ preventScroll: true }),
  };
}
