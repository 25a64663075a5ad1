// Shows the office tab for the season's end: what is still owed, the roll-offs, the prizes and next season.

import { button, card, h, hint, mount, redraw } from "../../dom.js";
import { t } from "../../i18n.js";
import { confirmDialog } from "../../parts/simple-dialogs.js";
import { pairingName, shortDate } from "../format.js";
import { leaguePath } from "../office/requests.js";
import { recapsLink } from "../recap/addresses.js";
import { downloadAveragesButton } from "./final-averages.js";
import { nextSeasonCard } from "./next-season.js";
import { prizeCard } from "./prize-card.js";
import { rollOffDialog } from "./roll-off-dialog.js";
import { removeRollOff } from "./roll-off-requests.js";
import { raceList, raceName, racesOf, rollOffText, teamList } from "./title.js";

/** @type {(league: League, standings: LeagueStandings, season: SeasonAwards) => HTMLElement} */
function owedCard(league, standings, season) {
  const matches = standings.owed.map(({ week, team_numbers, postponed_to }) => {
    const values = { week, match: pairingName(league, team_numbers) };
    const text = postponed_to
      ? t("season_end.owed.postponed", { ...values, date: shortDate(postponed_to) })
      : t("season_end.owed.match", values);
    return h("a", { href: recapsLink(league.id, week, team_numbers[0]) }, text);
  });
  const count = season.is_over ? 0 : league.week_count - standings.week;
  const weeks = count > 0 ? [t("season_end.owed.weeks", { count, week: standings.week + 1 })] : [];
  const rollOffs = racesOf(season)
    .filter((race) => race.awaitsRollOff)
    .map((race) =>
      t("season_end.owed.roll_off", { race: raceName(league, race.segment), teams: teamList(league, race.leaders) }),
    );
  const lines = [...matches, ...weeks, ...rollOffs].map((line) => h("li", {}, line));
  const title = t("season_end.owed.title");
  return card(
    title,
    lines.length ? h("ul", { class: "races", "aria-label": title }, lines) : h("p", {}, t("season_end.owed.nothing")),
  );
}

/** @type {(office: OfficeContext, season: SeasonAwards) => HTMLElement} */
function winnersCard({ league, refresh }, season) {
  async function record() {
    if (await rollOffDialog(league, season)) await refresh(t("season_end.roll_off.recorded"));
  }
  const rollOffs = league.roll_offs.map((rollOff) => {
    const result = rollOffText(league, rollOff);
    async function remove() {
      const warning = t("season_end.roll_off.remove_warning", { result });
      const send = () => removeRollOff(league, rollOff);
      if (await confirmDialog(t("season_end.roll_off.remove"), warning, t("action.remove"), send))
        await refresh(t("season_end.roll_off.removed"));
    }
    const text = h("span", { class: "office-subject" }, result);
    return h("li", { "data-key": result }, text, button(t("action.remove"), remove));
  });
  const isAwaited = racesOf(season).some((race) => race.awaitsRollOff);
  return card(
    t("season_end.winners"),
    raceList(league, season),
    rollOffs.length > 0 && [
      h("h3", {}, t("season_end.roll_offs")),
      h("ul", { class: "office-rows", "aria-label": t("season_end.roll_offs") }, rollOffs),
    ],
    h(
      "div",
      { class: "actions office-steps" },
      button(t("season_end.roll_off.record"), record, { class: isAwaited && "primary" }),
      h("a", { class: "button", href: `#${leaguePath(league)}/awards` }, t("season_end.see_awards")),
    ),
  );
}

/** @param {League} league */
function averagesCard(league) {
  const href = `#${leaguePath(league)}/office/end/averages`;
  const print = h("a", { class: "button", href }, t("season_end.averages.print"));
  return card(
    t("season_end.averages.title"),
    hint(t("season_end.averages.about")),
    h("div", { class: "actions office-steps" }, print, downloadAveragesButton(league)),
  );
}

/** @type {OfficeTabOpener} */
export function openSeasonEndTab(body, { league }) {
  const results = h("div", { class: "stack" });
  const prizes = prizeCard(league);
  const afterwards = h("div", { class: "stack" });
  mount(body, results, prizes.element, afterwards);
  return async (office) => {
    const { league, get } = office;
    const path = leaguePath(league);
    const [standings, season] = await Promise.all([get(`${path}/standings`), get(`${path}/awards`)]);
    if (!standings || !season) return;
    redraw(results, owedCard(league, standings, season), winnersCard(office, season));
    redraw(afterwards, averagesCard(league), nextSeasonCard(league, season));
    await prizes.update(league, season);
  };
}
