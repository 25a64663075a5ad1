// Shows a league's high games and high series.

import { card, h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { hasHandicaps } from "../season.js";
import { memberLink, teamLink } from "./links.js";
import { headingAsOf, joinNotes } from "./notes.js";
import { chosenStandings, inWeek, weekChoice } from "./week-choice.js";

const LISTS = [
  { subject: "team", withHandicap: false, kind: "game", label: t("public.high_team_scratch_game") },
  { subject: "team", withHandicap: false, kind: "series", label: t("public.high_team_scratch_series") },
  { subject: "team", withHandicap: true, kind: "game", label: t("public.high_team_handicap_game") },
  { subject: "team", withHandicap: true, kind: "series", label: t("public.high_team_handicap_series") },
  { subject: "member", withHandicap: false, kind: "game", label: t("public.high_bowler_scratch_game") },
  { subject: "member", withHandicap: false, kind: "series", label: t("public.high_bowler_scratch_series") },
  { subject: "member", withHandicap: true, kind: "game", label: t("public.high_bowler_handicap_game") },
  { subject: "member", withHandicap: true, kind: "series", label: t("public.high_bowler_handicap_series") },
];

/**
 * Draws the lists of each division that has any highs in that period.
 * @type {(league: League, standings: LeagueStandings, period: LeagueHigh["period"]) => Child}
 */
export const divisionHighLists = (league, standings, period) =>
  standings.division_highs
    .filter(({ highs }) => highs.some((high) => high.period === period))
    .map(({ division, highs }) => highLists(league, highs, period, division));

/** @type {(league: League, highs: LeagueHigh[], period: LeagueHigh["period"], division?: string) => HTMLElement} */
export function highLists(league, highs, period, division) {
  const shown = LISTS.filter(({ withHandicap }) => hasHandicaps(league) || !withHandicap);
  const lists = shown.map(({ subject, withHandicap, kind, label }) => {
    const best = highs.filter(
      (high) =>
        high.period === period && high.subject === subject && high.kind === kind && high.with_handicap === withHandicap,
    );
    return highList(league, joinNotes(division, label), best);
  });
  return lists.some(Boolean) ? h("div", { class: "highs" }, lists) : hint(t("public.no_highs"));
}

/** @type {(league: League, label: string, best: LeagueHigh[]) => Child} */
function highList(league, label, best) {
  const rows = best.map(({ subject, number, score }) =>
    h(
      "li",
      { "data-key": number },
      (subject === "team" ? teamLink : memberLink)(league, number),
      " ",
      h("b", {}, score),
    ),
  );
  return rows.length > 0 && h("div", {}, h("h3", {}, label), h("ol", { "aria-label": label }, rows));
}

/** @type {LeaguePage} */
export async function highsPage(context) {
  const standings = await chosenStandings(context);
  if (!standings) return null;
  const { league } = context;
  /** @param {LeagueHigh["period"]} period */
  const lists = (period) => [highLists(league, standings.highs, period), divisionHighLists(league, standings, period)];
  return {
    title: t("public.highs"),
    content: [
      weekChoice(context, inWeek("/highs")),
      card(headingAsOf("highs", standings), lists("season")),
      standings.week > 0 && card(t("public.week_highs", { week: standings.week }), lists("week")),
    ],
  };
}
