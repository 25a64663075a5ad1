// Shows the office tab that summarises one week: its matches, its lanes and its recaps, and what is still owed.

import { h, hint } from "../../dom.js";
import { localDate } from "../../format.js";
import { t, tParts } from "../../i18n.js";
import { bowlersOfSide } from "../../lineup.js";
import { hasScores } from "../../manage/changes.js";
import { actionButton } from "../../parts/action-button.js";
import { lanesTitle, teamName } from "../format.js";
import { recapsLink } from "../recap/addresses.js";
import { hasBegun } from "../season.js";
import { weekSelect } from "../week-select.js";
import { startWeek } from "./lanes.js";
import { showPublicLink } from "./links.js";
import { owedCard, pairingMenuButton, postponedNote, preBowlsCard } from "./make-ups.js";
import { leaguePath } from "./requests.js";

const PROGRESS_LABELS = {
  in: t("office.week.recap_in"),
  partly: t("office.week.partly_in"),
  missing: t("office.week.not_in"),
  excused: t("office.week.need_not_bowl"),
  postponed: t("office.week.postponed"),
  held: t("office.week.pre_bowl_held"),
};

/** @typedef {keyof typeof PROGRESS_LABELS} Progress How much of a team's recap has been entered. */

/** @type {(match: Board, team: number) => Progress} */
function progressIn(match, team) {
  const sides = match.standings.filter((side) => side.team_number === team);
  const games = sides.flatMap((side) => bowlersOfSide(match, side)).flatMap((bowler) => bowler.games);
  const isOver = games.every((game) => game.status !== "in_progress");
  if (games.some(hasScores)) return isOver ? "in" : "partly";
  // A side without scores is done only once the match is complete, as when it is all absent or has no members.
  return isOver && match.status === "complete" ? "in" : "missing";
}

/**
 * Returns each team's recap status, grouped by pairing.
 * @type {(office: OfficeContext, week: LeagueWeek) => Promise<Progress[][]>}
 */
const progressOf = ({ league, get }, week) =>
  Promise.all(
    week.pairings.map(async ({ match_id, team_numbers, postponed_to }) => {
      const match = match_id && (await get(`/matches/${match_id}`));
      const unstarted = team_numbers.length === 1 && league.earn_within === null ? "excused" : "missing";
      return team_numbers.map((team) => {
        const state = match ? progressIn(match, team) : unstarted;
        if (state === "missing" && postponed_to) return "postponed";
        return week.pre_bowl_teams?.includes(team) ? "held" : state;
      });
    }),
  );

/**
 * A postponed match is listed as owed, and does not keep its week open.
 * @param {Progress} state
 */
const isDue = (state) => state !== "excused" && state !== "postponed";

/**
 * Returns the latest week that has started, or the following week once all its recaps are in and it is not today.
 * @param {OfficeContext} office
 */
async function weekNeedingWork(office) {
  const { league } = office;
  const latest = league.weeks.filter(hasBegun).at(-1);
  if (!latest) return 1;
  const isAllIn = (await progressOf(office, latest)).flat().every((state) => state === "in" || !isDue(state));
  const isOver = isAllIn && latest.date !== localDate(new Date());
  return isOver ? Math.min(latest.number + 1, league.week_count) : latest.number;
}

/** @type {(office: OfficeContext, week: LeagueWeek, progress: Progress[][]) => HTMLElement[]} */
const pairingCards = (office, week, progress) =>
  week.pairings.map((pairing, index) => {
    const { league } = office;
    const { lanes, team_numbers, match_id } = pairing;
    const isUnfinished = progress[index].some((state) => state !== "in" && state !== "excused");
    const place = [lanes.length > 0 && lanesTitle(lanes), team_numbers.length === 1 && t("office.bye")];
    const teams = team_numbers.map((team, side) => {
      const href = recapsLink(league.id, week.number, team);
      const state = progress[index][side];
      const label = [
        h("span", {}, teamName(league, team)),
        " ",
        h("small", { class: state === "in" && "done" }, PROGRESS_LABELS[state]),
      ];
      return h("li", { "data-key": team }, h("a", { class: "button", href }, label));
    });
    return h(
      "section",
      { class: "card", "data-key": team_numbers.join() },
      h(
        "div",
        { class: "office-bar" },
        h("h3", {}, place.filter(Boolean).join(" · ")),
        match_id && h("a", { href: `#/matches/${match_id}` }, t("office.week.scoresheet")),
        isUnfinished && pairingMenuButton(office, week, pairing),
      ),
      isUnfinished && pairing.postponed_to && h("b", { class: "office-badge" }, postponedNote(pairing)),
      h("ul", { class: "office-members" }, teams),
    );
  });

/**
 * Without a week number, the tab picks a week once and keeps it, so that the week does not change under the user when
 * its last recap arrives.
 * @type {(number?: number) => OfficeTab}
 */
export const weekTab = (number) => async (office) => {
  number ??= await weekNeedingWork(office);
  return weekAtAGlance(office, office.league.weeks[number - 1] ?? office.league.weeks[0]);
};

/** @type {(office: OfficeContext, week: LeagueWeek) => Promise<Child>} */
async function weekAtAGlance(office, week) {
  const { league, get, refresh } = office;
  /** @type {[Progress[][], LeagueStandings | null]} */
  const [progress, standings] = await Promise.all([progressOf(office, week), get(`${leaguePath(league)}/standings`)]);
  // While the night that is shown is under way, its own cards say what is missing.
  const isUnderWay = (/** @type {number} */ number) => number === week.number && number === standings?.week;
  const owed = standings?.owed.filter((match) => match.postponed_to || !isUnderWay(match.week)) ?? [];
  const due = progress.flat().filter(isDue);
  const inCount = due.filter((state) => state === "in").length;
  const isToStart = !hasBegun(week) && week.date >= localDate(new Date());
  const isAllIn = inCount === due.length;
  const isAllByes = progress.length > 0 && progress.flat().every((state) => state === "excused");
  /** @type {(label: string, part: string, isNextStep: boolean) => HTMLElement} */
  const link = (label, part, isNextStep) =>
    h("a", { class: isNextStep ? "button primary" : "button", href: `#${leaguePath(league)}/${part}` }, label);
  async function start() {
    const isPlaced = await startWeek(league, week.number);
    await refresh(isPlaced ? t("office.week.on_lanes", { week: week.number }) : undefined);
  }
  const startLabel = t(hasBegun(week) ? "office.week.put_on_lanes" : "office.week.start");
  const startButton = actionButton(startLabel, t("term.week_number", { number: week.number }), start, {
    class: isToStart && "primary",
    "data-key": "start",
  });
  const shareLabel = t("office.share.public");
  // Until this week has a recap, the link leads to the latest standings sheet.
  const sheet = inCount ? `sheet/${week.number}` : "sheet";
  const teams = h("a", { href: `#${leaguePath(league)}/office/teams` }, t("office.week.add_bowlers"));
  return [
    h(
      "section",
      { class: "card" },
      weekSelect(league, week.number, (chosen) => `#${leaguePath(league)}/office/weeks/${chosen}`),
      h(
        "h2",
        {},
        isAllByes ? t("office.week.all_byes") : t("office.week.recaps_in", { done: inCount, due: due.length }),
      ),
      isAllByes && hint(t("office.week.all_byes_about")),
      !league.members.length && hint(tParts("office.week.no_members", { add: teams })),
      h(
        "div",
        { class: "actions office-steps" },
        !isAllIn && startButton,
        link(t("office.week.enter_recaps"), `recaps/${week.number}`, !isAllIn && !isToStart),
        link(t("office.week.print"), sheet, isAllIn),
        link(t("office.week.blank_recaps"), `recap-sheets/${week.number}`, false),
        actionButton(shareLabel, shareLabel, () => showPublicLink(league)),
      ),
    ),
    h("div", { class: "office-teams" }, pairingCards(office, week, progress)),
    owedCard(office, owed),
    preBowlsCard(league),
  ];
}
