// Reads who bowls in a stage and where, for the score cards and the lane card.

import { isSameText } from "../../format.js";
import { t } from "../../i18n.js";
import { longDate } from "../../league/format.js";
import { readChoices } from "../../league/public/member-filter.js";
import { joinNotes } from "../../league/public/notes.js";
import { isCombined, nameOfBowler, squadsOf } from "../events.js";
import { choiceField } from "./controls.js";
import { addressWith } from "./links.js";
import { eventPath, stageTitle, startedStages } from "./results.js";

/** @typedef {NonNullable<Awaited<ReturnType<typeof readField>>>} CardField */

/**
 * Reads the stage that the address names, or else the latest that has started.
 * @param {TournamentPageContext} context
 * @param {(stage: Api["StageRules"]) => boolean} isOffered The first stage is offered whatever this says.
 */
export async function readField({ tournament, number, get }, isOffered = () => true) {
  const event = tournament.events[number - 1];
  if (!event || isCombined(event)) return null;
  const stages = startedStages(event).filter((own) => own === 1 || isOffered(event.stages[own - 1]));
  const stage = stages.find((own) => String(own) === readChoices().get("stage")) ?? stages[stages.length - 1];
  /** @type {Api["StageSheet"] | null} */
  const sheet = await get(`${eventPath(tournament, event)}/stages/${stage}`);
  if (!sheet) return null;
  const entries = sheet.entries.flatMap((own) => {
    const entry = event.entries[own.entry_number - 1];
    return entry ? { ...entry, title: own.name, lines: linesOf(tournament, event, entry, own) } : [];
  });
  const subtitle = joinNotes(
    event.name,
    event.stages.length > 1 && stageTitle(event, stage),
    longDate(event.date ?? tournament.date),
  );
  return { event, stage, stages, sheet, entries, subtitle, standingsPath: `${eventPath(tournament, event)}/standings` };
}

/** @type {(tournament: Tournament, event: TournamentEvent, entry: TournamentEntry, own: Api["EntrySheet"]) => CardLine[]} */
function linesOf(tournament, event, entry, { bowler_numbers, handicaps, scores }) {
  const names = bowler_numbers.map((number) => nameOfBowler(tournament, number));
  const averages = entry.averages ?? bowler_numbers.map((number) => tournament.bowlers[number - 1]?.average);
  const isShared = event.format !== "individual";
  return scores.map((games, index) => ({
    name: isShared ? names.join(" / ") : names[index],
    isShared,
    average: isShared ? null : (averages[index] ?? null),
    handicap: tournament.handicap_formula && !event.scratch ? handicaps[index] : null,
    scores: games,
  }));
}

/** @type {<Item>(items: Item[], keyOf: (item: Item) => unknown) => Item[][]} */
export function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return [...groups.values()];
}

/**
 * Returns the chosen squads, each with its entries in the order of their lanes, and the menus that choose.
 * @type {(field: CardField, choose: TournamentPageContext["choose"]) => {squads: CardEntry[][], menus: Child}}
 */
export function chosenSquads({ entries }, choose) {
  const lane = (/** @type {CardEntry} */ entry) => entry.lane ?? Number.MAX_SAFE_INTEGER;
  const present = entries.filter((entry) => !entry.withdrawn);
  present.sort((one, other) => lane(one) - lane(other) || (one.team ?? 0) - (other.team ?? 0));
  const all = squadsOf(present);
  const chosen = all.find(({ name }) => name && isSameText(name, readChoices().get("squad") ?? ""));
  const named = all.flatMap(({ name }) => (name && all.length > 1 ? [[name, name]] : []));
  const options = [["", t("public.filter_all")], ...named];
  const menus = choiceField(t("results.squad_label"), options, chosen?.name ?? "", (squad) => choose({ squad }));
  return { squads: (chosen ? [chosen] : all).map((squad) => squad.entries), menus };
}

/** @param {CardField} field */
export function stageMenu({ event, stage, stages }) {
  const options = stages.map((number) => [`${number}`, stageTitle(event, number)]);
  return choiceField(t("results.stage"), options, stage, (number) =>
    location.assign(addressWith({ stage: number, round: "" })),
  );
}

/** @param {CardEntry} entry */
export const squadTitle = ({ squad }) => (squad ? t("results.squad", { squad }) : "");

/**
 * Names the lane that the entries share, and their team if they are all in one.
 * @param {CardEntry[]} entries
 */
export function laneTitle(entries) {
  const [{ lane, team }] = entries;
  return joinNotes(
    lane != null && t("term.lane_name", { name: lane }),
    team != null && entries.every((entry) => entry.team === team) && t("league.team_number", { number: team }),
  );
}
