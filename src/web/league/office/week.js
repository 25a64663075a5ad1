// Shows the office tab that summarises one week: its matches, its lanes and which recaps have been entered.

import { h, hint } from "../../dom.js";
import { localDate } from "../../format.js";
import { hasScores } from "../../manage/changes.js";
import { form } from "../../parts/forms.js";
import { lanesText, teamName } from "../format.js";
import { recapsLink } from "../recap/addresses.js";
import { bowlersOf } from "../recap/saved.js";
import { hasBegun } from "../season.js";
import { weekSelect } from "../week-select.js";
import { startWeek } from "./lanes.js";
import { actionForm, showPublicLink } from "./links.js";
import { leaguePath } from "./requests.js";

const RECAP_IN = "Recap in";
const PARTLY_IN = "Partly in";
const NOT_IN = "Not in yet";
const BYE = "Need not bowl";

/** @type {(match: Board, team: number) => string} */
function progressIn(match, team) {
  const games = bowlersOf(match, team).flatMap((bowler) => bowler.games);
  const isOver = games.every((game) => game.status !== "in_progress");
  if (games.some(hasScores)) return isOver ? RECAP_IN : PARTLY_IN;
  // A side without scores is done only once the match is complete, as when it is all absent or has no members.
  return isOver && match.status === "complete" ? RECAP_IN : NOT_IN;
}

/**
 * Returns each team's recap status, grouped by pairing.
 * @type {(office: OfficeContext, week: LeagueWeek) => Promise<string[][]>}
 */
const progressOf = ({ league, get }, week) =>
  Promise.all(
    week.pairings.map(async ({ match_id, team_numbers }) => {
      const match = match_id && (await get(`/matches/${match_id}`));
      const unstarted = team_numbers.length === 1 && league.earn_within === null ? BYE : NOT_IN;
      return team_numbers.map((team) => (match ? progressIn(match, team) : unstarted));
    }),
  );

/**
 * Returns the latest week that has started, or the following week once all its recaps are in and it is not today.
 * @param {OfficeContext} office
 */
async function weekNeedingWork(office) {
  const { league } = office;
  const latest = league.weeks.findLast(hasBegun);
  if (!latest) return 1;
  const isAllIn = (await progressOf(office, latest)).flat().every((state) => state === RECAP_IN || state === BYE);
  const isOver = isAllIn && latest.date !== localDate(new Date());
  return isOver ? Math.min(latest.number + 1, league.week_count) : latest.number;
}

/** @type {(league: League, week: LeagueWeek, progress: string[][]) => HTMLElement[]} */
const pairingCards = (league, week, progress) =>
  week.pairings.map(({ lanes, team_numbers, match_id }, index) => {
    const place = [lanes.length > 0 && `Lanes ${lanesText(lanes)}`, team_numbers.length === 1 && "Bye"];
    const teams = team_numbers.map((team, side) => {
      const href = recapsLink(league.id, week.number, team);
      const state = progress[index][side];
      const label = [
        h("span", {}, teamName(league, team)),
        " ",
        h("small", { class: state === RECAP_IN && "done" }, state),
      ];
      return h("li", {}, h("a", { class: "button", href, "data-key": href }, label));
    });
    return h(
      "section",
      { class: "card" },
      h(
        "div",
        { class: "office-bar" },
        h("h3", {}, place.filter(Boolean).join(" · ")),
        match_id && h("a", { href: `#/matches/${match_id}`, "data-key": match_id }, "Scoresheet"),
      ),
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
  const { league, refresh } = office;
  const progress = await progressOf(office, week);
  const due = progress.flat().filter((state) => state !== BYE);
  const inCount = due.filter((state) => state === RECAP_IN).length;
  const isToStart = !hasBegun(week) && week.date >= localDate(new Date());
  const nextStep = inCount === due.length ? "Print the sheet" : !isToStart && "Enter recaps";
  /** @type {(label: string, part: string) => HTMLElement} */
  const link = (label, part) =>
    h(
      "a",
      {
        class: label === nextStep ? "button primary" : "button",
        href: `#${leaguePath(league)}/${part}`,
        "data-key": label,
      },
      label,
    );
  const startLabel = hasBegun(week) ? "Put the week on the lanes" : "Start the week on the lanes";
  const start = form(
    null,
    h("button", { class: isToStart && "primary", "data-key": "start" }, startLabel),
    async () => {
      const isPlaced = await startWeek(league, week.number);
      await refresh(isPlaced ? `Week ${week.number} is on the lanes.` : undefined);
    },
  );
  // Until this week has a recap, the link leads to the latest standings sheet.
  const sheet = inCount ? `sheet/${week.number}` : "sheet";
  const teams = h("a", { href: `#${leaguePath(league)}/office/teams` }, "Add the bowlers");
  return [
    h(
      "section",
      { class: "card" },
      weekSelect(league, week.number, (chosen) => `#${leaguePath(league)}/office/weeks/${chosen}`),
      h("h2", {}, `${inCount} of ${due.length} recaps in`),
      !league.members.length && hint(teams, " before you start a week, or its seats will be vacant."),
      h(
        "div",
        { class: "actions office-steps" },
        inCount < due.length && start,
        link("Enter recaps", `recaps/${week.number}`),
        link("Print the sheet", sheet),
        actionForm("Share the public link", () => showPublicLink(league)),
      ),
    ),
    h("div", { class: "office-teams" }, pairingCards(league, week, progress)),
  ];
}
