// Shows one event: its standings, the matches of a head-to-head stage, and the teams of a club's night.

import { card, h, hint } from "../../dom.js";
import { t, tParts } from "../../i18n.js";
import { readChoices } from "../../league/public/member-filter.js";
import { joinNotes } from "../../league/public/notes.js";
import { bowlerNames, isCombined } from "../events.js";
import { choiceField, filterRow, nameSearch, searchField, searchText, showMore } from "./controls.js";
import { currentRound, knockoutParts, roundCount, roundParts, roundTitle, titledPart } from "./draws.js";
import { entryNamer } from "./entry-name.js";
import { firstRows, isRow, standingsLines } from "./lines.js";
import { addressWith, linkRow, pageLink, query } from "./links.js";
import {
  cutNotes,
  eventFacts,
  eventPath,
  progressText,
  rankingNote,
  readResults,
  resultsTitle,
  stageTitle,
  stageToDraw,
  startedStages,
} from "./results.js";
import { standingsTable } from "./standings-table.js";
import { teamResults } from "./team-results.js";

const ROWS_AT_FIRST = 100;
/** A field that is no larger than this can be taken in at a glance. */
const MAX_ROWS_WITHOUT_SEARCH = 12;

/** @typedef {TournamentPageContext["choose"]} Choose */

/** @type {TournamentPage} */
export async function eventPage(context) {
  const results = await readResults(context, context.tournament.events[context.number - 1], readChoices());
  if (!results) return null;
  const { tournament, event, standings, path } = results;
  const draw = () => [
    h("header", {}, h("h2", {}, event.name), hint(joinNotes(progressText(results), eventFacts(tournament, event)))),
    stageLinks(results),
    cutNotes(results),
    matchesCard(results, context.choose),
    standings.teams.length > 0 &&
      card(t("public.teams"), teamResults(results, "screen"), hint(t("results.teams_by_mean"))),
    standingsCard(results, t("league.standings"), context.choose),
  ];
  return { title: resultsTitle(results), draw, standingsPath: path };
}

/** @param {EventResults} results */
function stageLinks({ tournament, event, stage }) {
  /** @type {(number: number | undefined, label: string) => HTMLElement} */
  const link = (number, label) =>
    h("a", { href: addressWith({ stage: number, round: "" }), "aria-current": number === stage && "true" }, label);
  const stages = event.started_stage_count > 1 ? startedStages(event) : [];
  const links = [
    stages.length > 0 && link(undefined, t("results.overall")),
    ...stages.map((number) => link(number, stageTitle(event, number))),
    event.side_bracket_count > 0 &&
      pageLink(tournament, `/events/${event.number}/brackets`, t("results.side_brackets")),
  ];
  return links.some(Boolean) && h("p", { class: "stage-links" }, links);
}

/** @type {(results: EventResults, choose: Choose) => Child} */
function matchesCard(results, choose) {
  const stage = stageToDraw(results);
  if (!stage) return null;
  const nameOf = entryNamer(results, "screen");
  const note = results.standings.entries.some((row) => row.handicap) && hint(t("public.scores_include_handicap"));
  /** @param {Child[]} content */
  const section = (...content) =>
    h(
      "section",
      { class: "card", "data-key": "matches" },
      h("h2", {}, stageTitle(results.event, stage.number)),
      content,
      note,
    );
  if (stage.kind !== "round_robin") {
    // Once the last rounds are under way they come first, so that nobody has to scroll past the finished ones.
    const parts = knockoutParts(stage, nameOf);
    const last = parts[parts.length - 1];
    const isLastFirst = last.matches.some((match) => match.isDue || match.winner);
    // On a phone, a bracket's final is off the right edge of the screen.
    const winner = stage.kind === "bracket" && stage.pairings[stage.pairings.length - 1].winner;
    return section(
      winner
        ? h("p", { class: "bracket-result" }, tParts("bracket.won_by", { name: h("b", {}, nameOf(winner)) }))
        : null,
      (isLastFirst ? [last, ...parts.slice(0, -1)] : parts).map(titledPart),
    );
  }
  const numbers = Array.from({ length: roundCount(stage) }, (_, index) => index + 1);
  const chosen = numbers.find((number) => String(number) === readChoices().get("round"));
  const round = chosen ?? currentRound(stage);
  const options = [["", t("results.current_round")], ...numbers.map((own) => [`${own}`, roundTitle(stage, own)])];
  return section(
    filterRow(choiceField(t("results.round"), options, chosen ?? "", (value) => choose({ round: value }))),
    roundParts(stage, round, nameOf, stage.pairings.length).map(titledPart),
  );
}

/** @type {(results: EventResults, title: string, choose: Choose) => HTMLElement} */
export function standingsCard(results, title, choose) {
  const { tournament, event, standings, stage, division } = results;
  const matches = nameSearch();
  const lines = searchText()
    ? standings.entries.filter((row) => matches(`${row.name} ${bowlerNames(tournament, row)}`))
    : standingsLines(results);
  const { limit, more } = showMore(lines.filter(isRow).length, ROWS_AT_FIRST, choose);
  const divisions = [["", t("public.filter_all")], ...event.divisions.map(({ name }) => [name, name])];
  const isProvisional = !standings.complete && standings.entries.some((row) => row.prize > 0);
  const csv = `${eventPath(tournament, event)}/standings${query({ stage, division, format: "csv" })}`;
  return card(
    title,
    filterRow(
      (standings.entries.length > MAX_ROWS_WITHOUT_SEARCH || searchText()) && searchField(choose),
      choiceField(t("public.division"), divisions, division ?? "", (name) =>
        location.assign(addressWith({ division: name })),
      ),
    ),
    standingsTable(results, firstRows(lines, limit), "screen"),
    h("p", { role: "status" }, searchText() && !lines.length && t("results.nobody_found")),
    more,
    rankingNote(results),
    isProvisional && hint(t("results.prizes_may_change")),
    linkRow(
      pageLink(tournament, `/sheet/${event.number}${query({ stage, division })}`, t("public.sheet_link")),
      h("a", { href: csv, download: true }, t("report.download")),
      !isCombined(event) && [
        pageLink(tournament, `/lanes/${event.number}`, t("results.lane_card")),
        pageLink(tournament, `/cards/${event.number}${query({ stage })}`, t("results.score_cards")),
      ],
      pageLink(tournament, `/monitor?event=${event.number}`, t("results.on_monitor")),
    ),
  );
}
