// Shows the office's tab for a club's night: who came, then their teams, and the way on to bowling.

import { request } from "../../api.js";
import { button, card, h, hint } from "../../dom.js";
import { localDate } from "../../format.js";
import { t } from "../../i18n.js";
import { longDate } from "../../league/format.js";
import { actionButton } from "../../parts/action-button.js";
import { officeAddress, tournamentPath } from "../addresses.js";
import { liveTab } from "../money/live-tab.js";
import { startOnLanes } from "../scores/lanes.js";
import { attendanceCard, whoCame } from "./attendance.js";
import { drawDialog, lateArrivalDialog, newNightDialog } from "./night-dialogs.js";
import { nightsOf } from "./night-requests.js";
import { teamCards } from "./team-cards.js";
import { dateOf, isSingles, teamsOf } from "./teams.js";

/** @typedef {import("./night-requests.js").NightContext} NightContext */

/** @param {DirectorContext} office */
async function load(office) {
  const { tournament, event, get } = office;
  return {
    ...office,
    standings: event ? await get(`${tournamentPath(tournament)}/events/${event.number}/standings`) : null,
  };
}

/** @param {DirectorContext} office */
function addNightButton(office) {
  const { tournament } = office;
  const today = localDate(new Date());
  const isDue = nightsOf(tournament).every((night) => dateOf(tournament, night) < today);
  return button(t(isDue ? "club_night.add_tonight" : "club_night.add_another"), () => newNightDialog(office), {
    class: isDue && "primary",
  });
}

/** @type {(night: NightContext, standings: Api["EventStandings"]) => Promise<boolean>} */
async function startNight({ tournament, event, refresh }, standings) {
  const part = `/events/${event.number}/stages/1`;
  /** @type {Api["StageSheet"]} */
  const sheet = await request("GET", tournamentPath(tournament) + part);
  // Another phone may have added a late arrival that this one does not show yet.
  sheet.entries = sheet.entries.filter(({ entry_number }) => entry_number <= event.entries.length);
  const entries = new Map(sheet.entries.map((entry) => [entry.entry_number, entry]));
  return startOnLanes({
    tournament,
    event,
    number: 1,
    rules: event.stages[0],
    part,
    sheet,
    entries,
    standings,
    refresh,
  });
}

/** @param {NightContext} night */
function nextSteps(night) {
  const { tournament, event, standings } = night;
  const present = whoCame(tournament, event);
  return h(
    "div",
    { class: "actions night-steps", "data-key": "steps" },
    h(
      "a",
      { class: "button", href: `#${tournamentPath(tournament)}/lanes/${event.number}` },
      t("club_night.lane_card"),
    ),
    standings?.stages[0]?.complete === false &&
      actionButton(t("day.lanes.start"), event.name, () => startNight(night, standings), { "data-key": "start" }),
    h("a", { class: "button", href: officeAddress(tournament, "scores", event.number) }, t("club_night.scores")),
    isSingles(event) && button(t("club_night.late"), () => lateArrivalDialog(night)),
    present.length > 0 && button(t("club_night.draw_again"), () => drawDialog(night, present)),
  );
}

/** @type {DirectorTabOpener} */
export function openNightTab(body) {
  const { update, draw } = liveTab(body, load, describe);
  const attendance = attendanceCard(draw);
  const cards = teamCards(draw);

  /** @type {(state: Awaited<ReturnType<typeof load>>) => Child} */
  function describe(state) {
    const { tournament, event } = state;
    if (!event) return card(t("club_night.tab"), hint(t("club_night.none")), h("div", {}, addNightButton(state)));
    const night = { ...state, event };
    const teams = teamsOf(tournament, event);
    const title = h(
      "div",
      { class: "office-subject" },
      h("h2", {}, event.name),
      hint(longDate(dateOf(tournament, event))),
    );
    return [
      h("div", { class: "office-bar", "data-key": "title" }, title, addNightButton(state)),
      teams.length ? [nextSteps(night), cards(night, teams)] : attendance(night),
    ];
  }
  return update;
}
