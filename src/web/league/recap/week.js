// Shows the page that lists which of a week's recaps have been entered and which are still due.

import { request } from "../../api.js";
import { field, h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { lanesTitle, longDate, teamName } from "../format.js";
import { weekSelect } from "../week-select.js";
import { recapsLink } from "./addresses.js";
import { pairingOf, today } from "./dates.js";
import { loadDraft } from "./drafts.js";
import { forfeitNote, pointsWon, seriesText } from "./result.js";

/** @type {(league: League, week: number, team: number, results: SeasonResult[]) => {isDue: boolean, text: string, points: string}} */
function progress(league, week, team, results) {
  const result = results.find(({ team_numbers }) => team_numbers.includes(team));
  const side = result?.team_numbers.indexOf(team) ?? 0;
  const totals = result?.totals[side] ?? [];
  const isDecided = totals.some((total) => total !== null);
  const points = result && (isDecided || result.points[side]) ? pointsWon(result.points[side]) : "";
  if (loadDraft({ league, week, team })) return { isDue: true, text: t("recap.typed_not_saved"), points };
  if (league.weeks[week - 1].pre_bowl_teams?.includes(team))
    return { isDue: true, text: t("recap.pre_bowl_held"), points };
  const scores = [seriesText(totals), forfeitNote(result?.games_forfeited[side] ?? [])];
  if (isDecided) return { isDue: totals.includes(null), text: scores.filter(Boolean).join(" · "), points };
  const hasScores = result?.members.some((row) => row.team_number === team && row.scores.some((pins) => pins !== null));
  const date = pairingOf(league, week, team)?.postponed_to;
  if (date && !hasScores)
    return { isDue: date <= today(), text: t("recap.postponed_to", { date: longDate(date) }), points };
  if (result && !result.match_id) return { isDue: false, text: t("recap.needs_no_scores"), points };
  return { isDue: !hasScores, text: hasScores ? t("recap.undecided") : t("recap.to_enter"), points };
}

/** @type {(league: League, week: number) => Promise<import("./view.js").Page>} */
export async function weekPage(league, week) {
  /** @type {{results: SeasonResult[]}} */
  const { results } = await request("GET", `/leagues/${league.id}/results?week=${week}`);
  // A pairing is empty once its teams have withdrawn.
  const pairings = league.weeks[week - 1].pairings.filter(({ team_numbers }) => team_numbers.length);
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
      h("h2", {}, team_numbers.length > 1 ? lanesTitle(lanes) : t("league.bye")),
      h("ul", { class: "recap-sides" }, team_numbers.map(teamRow)),
    ),
  );
  const weeks = weekSelect(league, week, (chosen) => recapsLink(league.id, chosen));
  const start = h("a", { class: "button primary", href: recapsLink(league.id, week, due) }, t("recap.enter"));
  const hasPostponed = pairings.some(({ postponed_to }) => postponed_to && postponed_to > today());
  const nothingDue = t(hasPostponed ? "recap.rest_postponed" : "recap.all_in");
  const home = `#/leagues/${league.id}`;
  return {
    title: t("recap.week_title", { week }),
    about: league.name,
    links: [
      h("a", { class: "button", href: `${home}/office` }, t("header.office")),
      h("a", { class: "button", href: home }, t("league.standings")),
      h("a", { class: "button", href: `${home}/sheet/${week}` }, t("recap.standings_sheet")),
    ],
    content: [
      h("div", { class: "row" }, field(t("league.week"), weeks), due !== undefined && start),
      hint(due === undefined ? nothingDue : t("recap.open_a_team")),
      h("div", { class: "recap-pairings" }, cards),
    ],
    focus: () => start.focus({ preventScroll: true }),
  };
}
