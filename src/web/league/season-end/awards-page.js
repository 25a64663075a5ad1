// Shows the public page with a season's champion, final places, awards and prizes. It reads nothing that is private.

import { card, h, hint } from "../../dom.js";
import { formatNumber, t } from "../../i18n.js";
import { table } from "../../parts/table.js";
import { pointsText } from "../format.js";
import { memberLink, teamLink } from "../public/links.js";
import { awardFigure, awardName, awardsOf } from "./award-names.js";
import { payoutTables } from "./payouts.js";
import { hasResults, raceList, rollOffText } from "./title.js";

/** A list with more rows than this is spread over the columns. */
const LONG_LIST = 6;

/** @type {LeaguePage} */
export async function awardsPage({ league, standings, get }) {
  /** @type {[SeasonAwards | null, LeaguePrizes | null]} */
  const [season, prizes] = await Promise.all([
    get(`/leagues/${league.id}/awards`),
    get(`/leagues/${league.id}/prizes`),
  ]);
  if (!season) return null;
  const title = t("season_end.awards");
  if (!hasResults(season)) return { title, content: card(title, hint(t("season_end.no_results"))) };
  const rollOffs = league.roll_offs.map((rollOff) => h("li", {}, rollOffText(league, rollOff)));
  return {
    title,
    content: [
      card(
        t("season_end.winners"),
        !season.is_over && hint(t("season_end.provisional", { week: standings.week })),
        raceList(league, season),
        rollOffs.length > 0 && [h("h3", {}, t("season_end.roll_offs")), h("ul", { class: "races" }, rollOffs)],
      ),
      placesCard(league, season),
      awardCards(league, season),
      prizes && prizes.prizes.length > 0 && prizesCard(league, season, prizes),
    ],
  };
}

/** @type {(league: League, season: SeasonAwards) => HTMLElement} */
function placesCard(league, { places, segments, is_over }) {
  const label = t(is_over ? "season_end.final_places" : "season_end.places_so_far");
  /** @type {import("../../parts/table.js").Column<SeasonAwards["places"][number]>[]} */
  const columns = [
    { label: t("public.place"), short: t("public.place_short"), cell: (team) => team.place },
    {
      label: t("term.team"),
      kind: "name",
      cell: (team) => [
        teamLink(league, team.team_number),
        team.awaits_roll_off && h("small", {}, t("season_end.awaits_roll_off")),
      ],
    },
    { label: t("public.points"), cell: (team) => pointsText(team.points_won) },
    { label: t("public.pins"), cell: (team) => formatNumber(team.total) },
  ];
  return card(
    label,
    table(label, columns, places),
    segments.length > 1 && hint(t("season_end.places_in_split_season")),
  );
}

/** @type {(league: League, season: SeasonAwards, prizes: LeaguePrizes) => HTMLElement} */
function prizesCard(league, season, prizes) {
  return card(
    t("season_end.prizes.title"),
    !prizes.is_final && hint(t("season_end.prizes.provisional")),
    payoutTables(league, season, prizes),
  );
}

/** @type {(league: League, season: SeasonAwards) => HTMLElement[]} */
function awardCards(league, season) {
  const awards = awardsOf(league, season).filter(({ leaders }) => leaders.length > 0);
  return [...new Set(awards.map(({ division }) => division))].map((division) => {
    const lists = awards.filter((award) => award.division === division).map((award) => leaderList(league, award));
    return card(
      division ? t("season_end.division_awards", { division }) : t("season_end.league_awards"),
      h("div", { class: "award-lists" }, lists),
    );
  });
}

/** @type {(league: League, award: SeasonAwards["awards"][number]) => HTMLElement} */
function leaderList(league, { kind, division, leaders }) {
  const link = kind.startsWith("team_") ? teamLink : memberLink;
  const rows = leaders.map(({ place, number, value }) =>
    h(
      "li",
      { "data-key": number },
      [h("small", {}, place), " ", link(league, number), " "],
      h("b", {}, awardFigure(kind, value)),
    ),
  );
  const list = h("ol", { "aria-label": awardName(kind, division) }, rows);
  return h(
    "div",
    { "data-key": kind, class: rows.length > LONG_LIST && "is-long" },
    h("h3", {}, awardName(kind)),
    list,
  );
}
