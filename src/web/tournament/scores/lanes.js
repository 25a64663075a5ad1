// Starts a squad or a round on the lanes, hands out its matches' scoring links, and takes it off the lanes.

import { request } from "../../api.js";
import { field, h, hint } from "../../dom.js";
import { isSameText } from "../../format.js";
import { t } from "../../i18n.js";
import { explainBusyLanes, lookUp } from "../../league/office/lanes.js";
import { MAX_GAMES } from "../../lineup.js";
import { showMenu } from "../../manage/menu.js";
import { formDialog, numberInput, readNumber } from "../../parts/forms.js";
import { scoring, showLinkDialog } from "../../parts/share.js";
import { confirmDialog } from "../../parts/simple-dialogs.js";
import { matchLanes, roundTitle } from "../public/draws.js";
import { write } from "../requests.js";
import { asDrawn, entryOf, isHeadToHead, squadsIn } from "./stage.js";

const MAX_LANE = 8000;

/** @type {(title: string, matchId: string) => HTMLDialogElement} */
export const showScoringLink = (title, matchId) => showLinkDialog(title, [scoring(`/matches/${matchId}`)]);

/**
 * Returns the round that the server would start next, if any has a match to bowl.
 * @param {ShownStage} stage
 */
export const roundToStart = ({ sheet }) => sheet.pairings.find(({ status }) => status === "open")?.round;

/**
 * Lists the stage's matches that were started on lanes and have games left, by lane.
 * @type {(stage: ShownStage) => {id: string, title: string, lanes: number[]}[]}
 */
export function unfinishedMatches(stage) {
  const { entries, pairings } = stage.sheet;
  const seats = isHeadToHead(stage)
    ? pairings.flatMap(({ match_id, status, sides }) =>
        sides.map(({ entry_number, lane }) => ({
          match_id,
          lane,
          number: entry_number ?? 0,
          isDue: status === "open",
        })),
      )
    : entries.map(({ match_id, entry_number: number, scores }) => {
        const { lane, withdrawn } = entryOf(stage, number);
        return { match_id, lane, number, isDue: !withdrawn && scores.flat().includes(null) };
      });
  seats.sort((one, other) => (one.lane ?? 0) - (other.lane ?? 0));
  const ids = new Set(seats.flatMap(({ match_id, isDue }) => (isDue && match_id) || []));
  return [...ids].map((id) => {
    const own = seats.filter(({ match_id }) => match_id === id);
    const where = matchLanes(own);
    const names = own.map(({ number }) => stage.entries.get(number)?.name).join(", ");
    return { id, title: where ? `${where} · ${names}` : names, lanes: own.flatMap(({ lane }) => lane ?? []) };
  });
}

/** @param {ShownStage} stage */
export function handOutLinks(stage) {
  /** @type {import("../../manage/menu.js").MenuItem[]} */
  const items = unfinishedMatches(stage).map(({ id, title }) => [
    title,
    () => {
      showScoringLink(title, id);
      // The list stays open, for the next lane's link.
      return false;
    },
  ]);
  return showMenu(t("day.lanes.links"), items, { about: hint(t("day.lanes.links_about")) });
}

/** @typedef {{content: Child, read: () => object}} StartFields */

/** @type {(stage: ShownStage) => StartFields} */
function squadFields(stage) {
  const squads = squadsIn(stage);
  const waiting = stage.sheet.entries
    .filter(({ scores }) => scores.flat().includes(null))
    .map(({ entry_number }) => entryOf(stage, entry_number))
    .filter(({ withdrawn }) => !withdrawn);
  const due = squads.find((name) => waiting.some(({ squad }) => isSameText(squad ?? "", name)));
  const options = squads.map((name) => h("option", { value: name, selected: name === due }, name));
  const squad = h("select", {}, options, h("option", { value: "" }, t("day.filter.all")));
  const crosses = h("input", { type: "checkbox" });
  const firstGame = numberInput(1, stage.sheet.game_limit, { placeholder: t("day.lanes.automatic") });
  const gameCount = numberInput(1, Math.min(MAX_GAMES, stage.sheet.game_limit), {
    placeholder: t("day.lanes.automatic"),
  });
  const count = waiting.filter(({ lane }) => !lane).length;
  const games = h(
    "div",
    { class: "row" },
    field(t("day.lanes.first_game"), firstGame),
    field(t("day.lanes.game_count"), gameCount),
  );
  return {
    content: [
      hint(t("day.lanes.squad_about")),
      count > 0 && h("p", { class: "office-warning" }, t("day.lanes.without_lane", { count })),
      squads.length > 0 && field(t("day.filter.squad"), squad),
      h("label", { class: "check" }, crosses, t("day.lanes.cross")),
      stage.sheet.game_limit > 1 && h("details", {}, h("summary", {}, t("day.lanes.some_games")), games),
    ],
    read: () => ({
      squad: squad.value || null,
      cross_lane: crosses.checked,
      first_game: readNumber(firstGame),
      game_count: readNumber(gameCount),
    }),
  };
}

/**
 * Returns the first lane that a round was started with, if it was. A match that was typed in before then has no lanes,
 * but its pair was still set aside.
 * @type {(stage: ShownStage, number: number) => number | undefined}
 */
function firstLaneOf({ sheet }, number) {
  const matches = sheet.pairings.filter(({ round, status }) => round === number && status !== "bye");
  // A finished match stays where it was when the others are moved, so only the open ones count if there are any.
  const hasOpen = matches.some(({ status }) => status === "open");
  const seats = matches.flatMap(({ status, sides }) =>
    sides.map(({ lane }) => (hasOpen && status !== "open" ? null : lane)),
  );
  return seats.flatMap((lane, index) => (lane ? lane - index : []))[0];
}

/** @type {(event: TournamentEvent) => number | undefined} */
const lowestLaneOf = ({ entries }) => entries.flatMap(({ lane }) => lane ?? []).sort((one, other) => one - other)[0];

/** @type {(stage: ShownStage) => StartFields} */
function roundFields(stage) {
  const number = roundToStart(stage) ?? 1;
  const present = firstLaneOf(stage, number);
  const lane = numberInput(1, MAX_LANE, {
    value: present ?? firstLaneOf(stage, number - 1) ?? stage.tournament.lanes[0] ?? lowestLaneOf(stage.event) ?? 1,
    required: true,
  });
  const round = roundTitle(asDrawn(stage), number);
  return {
    content: [
      hint(t("day.lanes.round_about", { round })),
      present !== undefined &&
        h("p", { class: "office-warning" }, t("day.lanes.started_before", { lane: String(present) })),
      field(t("day.lanes.first_lane"), lane),
    ],
    read: () => ({ first_lane: readNumber(lane) }),
  };
}

/**
 * Says why lanes were busy, and starts again for as long as the user wants to. Resolves to true once none is.
 * @type {(started: Tournament, start: () => Promise<Tournament>) => Promise<boolean>}
 */
async function fillBusyLanes(started, start) {
  if (!started.busy_lanes?.length) return true;
  const found = await Promise.all(started.busy_lanes.map(lookUp));
  const { missing, reasons } = explainBusyLanes(started, found, "day.lanes.not_given");
  const lanes = missing.map((number) => ({ name: String(number) }));
  const action = lanes.length ? t("office.start.create_lanes") : t("action.try_again");
  const createLanes = () => (lanes.length ? request("PATCH", "/lanes", { body: { lanes } }) : null);
  const isRetried = await formDialog(
    t("office.start.not_ready"),
    [reasons, hint(t("day.lanes.ready_anyway"))],
    action,
    createLanes,
  );
  return isRetried && fillBusyLanes(await start(), start);
}

/**
 * Resolves to true if the matches were made.
 * @param {ShownStage} stage
 */
export async function startOnLanes(stage) {
  const fields = isHeadToHead(stage) ? roundFields(stage) : squadFields(stage);
  const start = () => write(stage.tournament, "POST", `${stage.part}/lanes`, fields.read());
  let started = stage.tournament;
  const isStarted = await formDialog(t("day.lanes.start"), fields.content, t("day.start"), async () => {
    started = await start();
  });
  if (isStarted)
    await stage.refresh(t((await fillBusyLanes(started, start)) ? "day.lanes.started" : "day.lanes.partly_started"));
  return isStarted;
}

/** @param {ShownStage} stage */
export async function takeOffLanes(stage) {
  const takeOff = () => write(stage.tournament, "DELETE", `${stage.part}/lanes`);
  const isDone = await confirmDialog(
    t("day.lanes.take_off"),
    t("day.lanes.take_off_about"),
    t("desk.take_off_confirm"),
    takeOff,
  );
  if (isDone) await stage.refresh(t("day.lanes.taken_off"));
  return isDone;
}
