// Shows the office tab for a league's teams, members and substitutes.

import { field, h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { actionButton } from "../../parts/action-button.js";
import { formDialog } from "../../parts/forms.js";
import { addMember, editMember } from "./member-dialogs.js";
import { changeTeam, leaguePath, teamAdder } from "./requests.js";
import { optionalWeek } from "./week-field.js";

/** @param {string} [value] */
const nameInput = (value) => h("input", { value, required: true, autocomplete: "off" });

/** @param {League} league */
function addTeam(league) {
  const name = nameInput();
  const add = teamAdder(league);
  const content = [field(t("office.teams.name"), name), hint(t("office.teams.add_about"))];
  return formDialog(t("office.teams.add"), content, t("action.add"), () => add(name.value.trim()));
}

/** @type {(league: League, team: LeagueTeam) => Promise<boolean>} */
function editTeam(league, team) {
  const name = nameInput(team.name);
  const withdrawal = optionalWeek(league, t("office.teams.stays"), team.withdrawn_from_week);
  const content = [
    field(t("office.teams.name"), name),
    field(t("office.teams.withdrawn_from"), withdrawal.element),
    hint(t("office.teams.withdrawn_about")),
  ];
  return formDialog(team.name, content, t("action.save"), () =>
    changeTeam(league, team.number, { name: name.value.trim(), withdrawn_from_week: withdrawal.read() }),
  );
}

/** @type {OfficeTab} */
export async function teamsTab({ league, get, refresh }) {
  /** @type {LeagueStandings | null} */
  const standings = await get(`${leaguePath(league)}/standings`);

  /** @type {(label: Child, open: () => Promise<unknown>, attributes?: Record<string, unknown>) => HTMLElement} */
  const action = (label, open, attributes) =>
    actionButton(label, t("office.tab.teams"), () => open().then(() => void refresh()), attributes);

  /** @param {LeagueMember} member */
  function memberRow(member) {
    const week = member.left_from_week;
    const notes = [member.division, week && t("office.teams.left", { week })].filter(Boolean).join(" · ");
    const average = standings?.members[member.number - 1]?.next_average ?? member.entering_average;
    const label = [
      h("span", {}, member.name, notes && [" ", h("small", { class: "office-note" }, notes)]),
      " ",
      h("small", {}, average ?? t("office.teams.no_average")),
    ];
    return h(
      "li",
      { "data-key": member.number },
      action(label, () => editMember(league, member)),
    );
  }

  /** @param {LeagueTeam} [team] Omitted for the card of substitutes. */
  function teamCard(team) {
    const number = team?.number ?? null;
    const members = league.members.filter((member) => member.team_number === number);
    const week = team?.withdrawn_from_week;
    return h(
      "section",
      { class: "card", "data-key": number, "aria-label": team?.name ?? t("office.substitutes") },
      h(
        "div",
        { class: "office-bar" },
        h("h2", {}, team ? `${team.number}. ${team.name}` : t("office.substitutes")),
        team && action(t("office.schedule.change"), () => editTeam(league, team), { class: "quiet" }),
      ),
      week && h("b", { class: "office-badge" }, t("office.teams.withdrawn", { week })),
      members.length > 0 && h("ul", { class: "office-members" }, members.map(memberRow)),
      action(team ? t("office.teams.add_bowler") : t("office.teams.add_substitute"), () => addMember(league, number)),
    );
  }

  return [
    h(
      "div",
      { class: "actions" },
      action(t("office.teams.add"), () => addTeam(league)),
      h("a", { class: "button", href: `#${leaguePath(league)}/office/files` }, t("office.teams.import")),
    ),
    hint(t("office.teams.help")),
    h("div", { class: "office-teams" }, league.teams.map(teamCard), teamCard()),
  ];
}
