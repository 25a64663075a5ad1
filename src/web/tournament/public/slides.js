// Divides an event into the slides that the monitor shows in turn, each of which fits one screen.

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { joinNotes } from "../../league/public/notes.js";
import { chunks, currentRound, knockoutParts, roundParts } from "./draws.js";
import { entryNamer } from "./entry-name.js";
import { isRow, standingsLines } from "./lines.js";
import { progressText, stageTitle, stageToDraw } from "./results.js";
import { standingsTable } from "./standings-table.js";
import { teamResults } from "./team-results.js";

/** monitor.css sizes its text for this many lines. */
const LINES_ON_A_SLIDE = 14;
/** The text of a drawing with more matches than this is smaller. */
const MAX_LARGE_MATCHES = 7;

/** @typedef {{title: string, draw: () => HTMLElement}} Slide */

/**
 * An event in which nothing has happened yet has no slides.
 * @param {EventResults} results
 * @returns {Slide[]}
 */
export function slidesOf(results) {
  const { event, standings } = results;
  const stage = stageToDraw(results);
  const lines = standingsLines(results).filter((line) => !isRow(line) || line.place !== null || line.game_count > 0);
  const last = lines[lines.length - 1];
  if (last && !isRow(last) && last.kind === "unplaced") lines.pop();
  const tables = chunks(lines, LINES_ON_A_SLIDE).map((own) => ({
    title: joinNotes(
      event.stages.length > 1 && !standings.complete && stageTitle(event, standings.stages.length),
      progressText(results),
    ),
    draw: () => standingsTable(results, own, "monitor"),
  }));
  const teams = chunks(standings.teams, LINES_ON_A_SLIDE).map((own) => ({
    title: t("public.teams"),
    draw: () => teamResults(results, "monitor", own),
  }));
  if (!stage) return [...teams, ...tables];

  /** @type {(part: import("./draws.js").DrawingPart) => Slide} */
  const slide = ({ title, matches, element }) => ({
    title: joinNotes(stageTitle(event, stage.number), title),
    // `redraw` may put an element into the page and change it later, so it is given a copy.
    draw: () => h("div", { class: matches.length > MAX_LARGE_MATCHES && "is-dense" }, element.cloneNode(true)),
  });
  const nameOf = entryNamer(results, "monitor");
  if (stage.kind === "round_robin") return [...tables, ...roundParts(stage, currentRound(stage), nameOf).map(slide)];
  const parts = knockoutParts(stage, nameOf);
  const due = parts.filter((part) => part.matches.some((match) => match.isDue));
  // While a final is being bowled, it is all that anyone is watching.
  return due.length > 0 ? due.map(slide) : [slide(parts[parts.length - 1]), ...tables];
}
