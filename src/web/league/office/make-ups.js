// Provides what a secretary can do with a match that is not bowled on its night, and the list of those that are owed.

import { button, card, field, h, hint, select } from "../../dom.js";
import { localDate } from "../../format.js";
import { t } from "../../i18n.js";
import { showMenu } from "../../manage/menu.js";
import { formDialog } from "../../parts/forms.js";
import { confirmDialog } from "../../parts/simple-dialogs.js";
import { longDate, pairingName, teamName, weekTitle } from "../format.js";
import { recapsLink } from "../recap/addresses.js";
import { freeLanes, startWeek } from "./lanes.js";
import { postponePairing } from "./requests.js";

/** @typedef {{team_numbers: number[], match_id: string | null, postponed_to?: string | null}} UnfinishedPairing */

/** @param {UnfinishedPairing} pairing */
export const postponedNote = ({ postponed_to }) =>
  postponed_to ? t("office.owed.postponed_to", { date: longDate(postponed_to) }) : "";

/** @param {League} league */
const averagesHint = (league) =>
  hint(t(league.average_order === "date" ? "office.owed.averages_by_date" : "office.owed.averages_by_week"));

/**
 * Asks for the new date, and for the pairing too if there are several to choose from.
 * @type {(league: League, week: LeagueWeek, pairings: UnfinishedPairing[]) => Promise<boolean>}
 */
export function askToPostpone(league, week, pairings) {
  const names = pairings.map(({ team_numbers }) => pairingName(league, team_numbers));
  const choice = select(Object.fromEntries(names.entries()));
  const isOnlyOne = pairings.length === 1;
  const date = h("input", { type: "date", required: true, value: isOnlyOne && pairings[0].postponed_to });
  const content = [
    isOnlyOne ? h("p", {}, names[0]) : field(t("office.owed.match"), choice),
    field(t("term.date"), date),
    averagesHint(league),
  ];
  return formDialog(t("office.owed.postpone_title", { week: week.number }), content, t("action.save"), () =>
    postponePairing(league, week.number, pairings[choice.selectedIndex].team_numbers, date.value),
  );
}

/**
 * The date is saved before the match starts, because the bowlers' averages and handicaps follow from it.
 * @type {(office: OfficeContext, week: LeagueWeek, pairing: UnfinishedPairing) => Promise<boolean>}
 */
async function startMakeUp({ league, refresh }, week, { team_numbers }) {
  const date = h("input", { type: "date", required: true, value: localDate(new Date()) });
  const teams = pairingName(league, team_numbers);
  const content = [h("p", {}, teams), field(t("office.owed.bowled_on"), date), averagesHint(league)];
  return formDialog(
    t("office.owed.make_up_title", { week: week.number }),
    content,
    t("office.owed.start"),
    async () => {
      await postponePairing(league, week.number, team_numbers, date.value);
      const isPlaced = await startWeek(league, week.number, team_numbers[0]);
      await refresh(isPlaced ? t("office.owed.on_lanes", { teams }) : undefined);
    },
  );
}

/** @type {(office: OfficeContext, week: LeagueWeek, pairing: UnfinishedPairing) => Promise<boolean>} */
function askToFreeLanes({ league, refresh }, week, { team_numbers }) {
  return confirmDialog(t("office.owed.free"), t("office.owed.free_about"), t("office.owed.free"), async () => {
    await freeLanes(league, week.number, team_numbers[0]);
    await refresh(t("office.owed.freed", { teams: pairingName(league, team_numbers) }));
  });
}

/** @type {(office: OfficeContext, week: LeagueWeek, pairing: UnfinishedPairing) => HTMLElement} */
export function pairingMenuButton(office, week, pairing) {
  const { league, refresh } = office;
  const teams = pairingName(league, pairing.team_numbers);
  async function postpone() {
    const isSaved = await askToPostpone(league, week, [pairing]);
    if (isSaved) await refresh();
    return isSaved;
  }
  const takeBack = () => postponePairing(league, week.number, pairing.team_numbers, null).then(() => void refresh());
  const open = () =>
    showMenu(
      teams,
      [
        [t(pairing.postponed_to ? "office.owed.change_date" : "office.owed.postpone"), postpone],
        Boolean(pairing.postponed_to) && [t("office.owed.take_back"), takeBack],
        [t("office.owed.make_up"), () => startMakeUp(office, week, pairing)],
        Boolean(pairing.match_id) && [t("office.owed.free"), () => askToFreeLanes(office, week, pairing)],
      ],
      { about: hint(weekTitle(week)) },
    );
  const name = t("office.owed.more_for", { teams, week: week.number });
  return button(t("office.owed.more"), open, { class: "quiet", "aria-label": name });
}

/** @type {(office: OfficeContext, owed: LeagueStandings["owed"]) => Child} */
export function owedCard(office, owed) {
  const { league } = office;
  const rows = owed.map((pairing) => {
    const week = league.weeks[pairing.week - 1];
    // The standings can be a moment older than the league, whose season may have been shortened since.
    if (!week) return null;
    const about = h(
      "div",
      { class: "office-subject" },
      h("h3", {}, pairingName(league, pairing.team_numbers)),
      h("small", {}, weekTitle(week)),
      pairing.postponed_to && h("b", { class: "office-badge" }, postponedNote(pairing)),
    );
    const href = recapsLink(league.id, week.number, pairing.team_numbers[0]);
    const actions = [
      h("a", { class: "button", href }, t("office.owed.enter")),
      pairingMenuButton(office, week, pairing),
    ];
    const key = `${week.number}/${pairing.team_numbers}`;
    return h("li", { "data-key": key }, about, h("div", { class: "actions" }, actions));
  });
  return owed.length > 0 && card(t("office.owed.title"), h("ul", { class: "office-rows office-owed" }, rows));
}

/** @param {League} league */
export function preBowlsCard(league) {
  const links = league.weeks.flatMap((week) =>
    (week.pre_bowl_teams ?? []).map((team) => {
      const weekName = t("term.week_number", { number: week.number });
      const label = [h("span", {}, teamName(league, team)), " ", h("small", {}, weekName)];
      return h("li", {}, h("a", { class: "button", href: recapsLink(league.id, week.number, team) }, label));
    }),
  );
  const list = h("ul", { class: "office-members" }, links);
  return links.length > 0 && card(t("office.week.pre_bowls"), hint(t("office.week.pre_bowls_about")), list);
}
