// Shows an event's standings as a sheet to print, with its drawing and its teams.

import { h, hint } from "../../dom.js";
import { locale, t } from "../../i18n.js";
import { longDate } from "../../league/format.js";
import { readChoices } from "../../league/public/member-filter.js";
import { joinNotes } from "../../league/public/notes.js";
import { printButton, sheetHeader } from "../../league/public/paper.js";
import { stageDrawing } from "./draws.js";
import { entryNamer } from "./entry-name.js";
import { standingsLines } from "./lines.js";
import { pageLink, query } from "./links.js";
import {
  cutNotes,
  eventFacts,
  progressText,
  rankingNote,
  readResults,
  resultsTitle,
  stageTitle,
  stageToDraw,
} from "./results.js";
import { standingsTable } from "./standings-table.js";
import { teamResults } from "./team-results.js";

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
const section = (title, ...content) => h("section", {}, h("h2", {}, title), content);

/** @type {TournamentPage} */
export async function sheetPage(context) {
  const results = await readResults(context, context.tournament.events[context.number - 1], readChoices());
  if (!results) return null;
  const { tournament, event, standings, stage, division } = results;
  const drawn = stageToDraw(results);
  const draw = () => {
    const time = new Date().toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
    const matches =
      drawn && section(stageTitle(event, drawn.number), stageDrawing(drawn, entryNamer(results, "paper")));
    const isRoundRobin = drawn?.kind === "round_robin";
    const sheet = [
      sheetHeader(
        tournament,
        joinNotes(resultsTitle(results), !event.combines_all && longDate(event.date ?? tournament.date)),
      ),
      hint(
        joinNotes(
          progressText(results),
          !standings.complete && t("results.as_of", { time }),
          eventFacts(tournament, { ...event, date: null }),
        ),
      ),
      cutNotes(results),
      !isRoundRobin && matches,
      standings.teams.length > 0 && section(t("public.teams"), teamResults(results, "paper")),
      section(t("league.standings"), standingsTable(results, standingsLines(results), "paper"), rankingNote(results)),
      isRoundRobin && matches,
    ];
    const back = pageLink(
      tournament,
      `/events/${event.number}${query({ stage, division })}`,
      t("public.see_standings"),
    );
    return [
      h("div", { class: "heading" }, back, printButton()),
      h("article", { class: "league-sheet results-sheet" }, sheet),
    ];
  };
  return { title: resultsTitle(results), draw, isSheet: true, standingsPath: results.path };
}
