// Shows the lane card to print and hang up, which says who is on which lane and team.

import { h, hint } from "../../dom.js";
import { formatDecimal } from "../../format.js";
import { t } from "../../i18n.js";
import { joinNotes } from "../../league/public/notes.js";
import { printButton, sheetHeader } from "../../league/public/paper.js";
import { numberOrDash } from "../../league/public/table.js";
import { table } from "../../parts/table.js";
import { chosenSquads, groupBy, laneTitle, readField, squadTitle, stageMenu } from "./card-entries.js";
import { filterRow } from "./controls.js";

/** @type {TournamentPage} */
export async function lanesPage(context) {
  // In head-to-head play the lanes go by the pairings, and not by the entries.
  const field = await readField(context, ({ kind }) => kind === "pins");
  if (!field) return null;
  const title = joinNotes(field.event.name, t("results.lane_card"));
  const draw = () => {
    const { squads, menus } = chosenSquads(field, context.choose);
    const pages = squads.map((entries) =>
      h(
        "section",
        { class: "sheet-page" },
        sheetHeader(context.tournament, joinNotes(field.subtitle, squadTitle(entries[0]))),
        h("div", { class: "side-by-side" }, groupBy(entries, ({ lane, team }) => `${lane} ${team}`).map(laneBlock)),
      ),
    );
    return [
      h("div", { class: "heading" }, h("h2", {}, title), pages.length > 0 && printButton()),
      filterRow(stageMenu(field), menus),
      pages.length > 0 ? h("article", { class: "league-sheet lane-card" }, pages) : hint(t("results.no_entries")),
    ];
  };
  return { title, draw, isSheet: true, standingsPath: field.standingsPath };
}

/** @param {CardEntry[]} entries */
function laneBlock(entries) {
  const title = laneTitle(entries) || t("results.no_lane");
  const lines = entries.flatMap((entry) => entry.lines);
  /** @type {(import("../../parts/table.js").Column<CardLine> | false)[]} */
  const columns = [
    { label: title, kind: "name", cell: (line) => line.name },
    !lines[0].isShared && {
      label: t("term.average"),
      short: t("public.average_short"),
      cell: (line) => numberOrDash(line.average),
    },
    lines[0].handicap !== null && {
      label: t("term.handicap"),
      short: t("public.handicap_short"),
      cell: (line) => line.handicap,
    },
  ];
  const groups =
    entries[0].bowler_numbers.length === 1
      ? [lines]
      : entries.flatMap(({ name, lines: own }) => (name ? [{ kind: "team", text: name }, own] : [own]));
  const averages = lines.flatMap((line) => line.average ?? []);
  const mean = averages.reduce((sum, average) => sum + average, 0) / averages.length;
  return h(
    "div",
    { class: "roster" },
    table(title, columns, ...groups),
    entries[0].team != null && averages.length > 0 && hint(t("results.team_mean", { average: formatDecimal(mean, 1) })),
  );
}
