// Shows all of one bowler's entries: where and when they bowl, how they stand, their matches and their side brackets.

import { card, h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { longDate } from "../../league/format.js";
import { joinNotes } from "../../league/public/notes.js";
import { numberOrDash } from "../../league/public/table.js";
import { isCombined, yearlyRanking } from "../events.js";
import { matchBox } from "./bracket.js";
import { drawnMatch, matchList, roundTitle } from "./draws.js";
import { entryNamer } from "./entry-name.js";
import { cutText } from "./lines.js";
import { pageLink } from "./links.js";
import { eventPath, headToHeadStages, readResults, stageTitle } from "./results.js";
import { potContent, readPots } from "./side-brackets-page.js";
import { standingsTable } from "./standings-table.js";

/** Each event takes requests of its own, so only a bowler's latest are shown in full. A club has dozens. */
const MAX_EVENTS_IN_FULL = 8;

/** @typedef {{results: EventResults, pots: Api["SideBracketPot"][], firstStage: Api["StageSheet"] | null}} OwnEvent */

/** @type {TournamentPage} */
export async function bowlerPage(context) {
  const { tournament, number } = context;
  const bowler = tournament.bowlers[number - 1];
  if (!bowler) return null;
  const entered = tournament.events.filter((event) => !isCombined(event) && ownEntries(event, number).length > 0);
  const latest = entered.slice(-MAX_EVENTS_IN_FULL);
  const earlier = entered.slice(0, -MAX_EVENTS_IN_FULL).reverse();
  const combined = tournament.events.filter(isCombined);
  const events = yearlyRanking(tournament) ? [...combined, ...latest.reverse()] : [...latest, ...combined];
  const read = await Promise.all(events.map((event) => readOwnEvent(context, event)));
  const own = read.flatMap((one) => (one && ownRows(one.results, number).length > 0 ? one : []));
  const facts = joinNotes(
    bowler.average !== null && t("results.average", { average: bowler.average }),
    bowler.division,
    bowler.guest && t("leaders.guest"),
  );
  const links = earlier.map((event) => h("li", {}, pageLink(tournament, `/events/${event.number}`, event.name)));
  const draw = () => [
    h("header", {}, h("h2", {}, bowler.name), facts && hint(facts)),
    own.length > 0 ? own.map((one) => eventCard(context, one)) : hint(t("results.not_entered")),
    links.length > 0 && card(t("results.earlier"), h("ul", { class: "found-bowlers" }, links)),
  ];
  // One stream is all that a page may hold. The other events are read again with it, and from time to time.
  const followed = own.find(({ results }) => !results.standings.complete) ?? own[0];
  return { title: bowler.name, draw, standingsPath: followed?.results.path };
}

/** @type {(event: TournamentEvent, number: number) => TournamentEntry[]} */
const ownEntries = (event, number) => event.entries.filter((entry) => entry.bowler_numbers.includes(number));

/** @type {(results: EventResults, number: number) => Api["EntryStanding"][]} */
const ownRows = ({ standings }, number) => standings.entries.filter((row) => row.bowler_numbers.includes(number));

/** @type {(context: TournamentPageContext, event: TournamentEvent) => Promise<OwnEvent | null>} */
async function readOwnEvent(context, event) {
  // The standings have only a team's sums, and only the games of the last stage that an entry reached.
  const needsGames =
    event.format === "individual" && !isCombined(event) && (event.team_size > 1 || event.started_stage_count > 1);
  const [results, pots, firstStage] = await Promise.all([
    readResults(context, event),
    readPots(context, event),
    needsGames ? context.get(`${eventPath(context.tournament, event)}/stages/1`) : null,
  ]);
  return results && { results, pots, firstStage };
}

/** @type {(context: TournamentPageContext, own: OwnEvent) => HTMLElement} */
function eventCard(context, { results, pots, firstStage }) {
  const { tournament, number } = context;
  const { event, standings } = results;
  const rows = ownRows(results, number);
  const ownPots = pots.filter((pot) => pot.entries.some((entry) => entry.bowler_number === number));
  return h(
    "section",
    { class: "card own-event", "data-key": event.number },
    h("h2", {}, pageLink(tournament, `/events/${event.number}`, event.name)),
    event.date && hint(longDate(event.date)),
    !isCombined(event) && ownEntries(event, number).map((entry) => entryFacts(results, entry, number, firstStage)),
    standingsTable(results, rows, "screen"),
    standings.cut &&
      rows.some((row) => row.makes_cut) &&
      hint(t("results.inside_cut"), " ", cutText(event, standings.cut)),
    ownMatches(results, rows),
    ownPots.map((pot) => [
      h("h3", {}, joinNotes(t("results.side_brackets"), pot.name)),
      potContent(context, pot, new Set([number])),
    ]),
  );
}

/** @type {(results: EventResults, entry: TournamentEntry, number: number, firstStage: Api["StageSheet"] | null) => Child} */
function entryFacts({ event, standings }, entry, number, firstStage) {
  const hasGoneOn = standings.entries.some((row) => row.entry_number === entry.number && row.stage_number);
  // Each head-to-head match has its own lanes, so the entry's lane would send the bowler to the wrong one.
  const hasMatches = standings.stages.some(({ pairings }) =>
    pairings.some(({ sides }) => sides.some((side) => side.entry_number === entry.number)),
  );
  const facts = joinNotes(
    entry.squad && t("results.squad", { squad: entry.squad }),
    !hasMatches && entry.lane != null && t("term.lane_name", { name: entry.lane }),
    entry.team != null && t("league.team_number", { number: entry.team }),
  );
  const scores = firstStage?.entries.find((own) => own.entry_number === entry.number)?.scores;
  const games = scores?.[entry.bowler_numbers.indexOf(number)]?.filter((score) => score !== null) ?? [];
  const label = event.stages.length > 1 ? stageTitle(event, 1) : t("results.own_games");
  return [
    facts && h("p", { class: "entry-facts" }, facts),
    games.length > 0 && (hasGoneOn || event.team_size > 1) && hint(label, ": ", games.map(numberOrDash).join(" ")),
  ];
}

/** @type {(results: EventResults, rows: Api["EntryStanding"][]) => Child} */
function ownMatches(results, rows) {
  const nameOf = entryNamer(results, "screen");
  return headToHeadStages(results)
    .reverse()
    .map((stage) => {
      const boxes = stage.pairings
        .filter(({ sides }) => sides.some((side) => rows.some((row) => row.entry_number === side.entry_number)))
        .map((pairing) => matchBox(drawnMatch(stage, pairing, nameOf), roundTitle(stage, pairing.round)));
      const title = stageTitle(results.event, stage.number);
      return boxes.length > 0 && [h("h3", {}, title), matchList(title, boxes)];
    });
}
