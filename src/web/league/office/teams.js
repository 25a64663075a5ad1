// Shows the office tab for a league's teams, members and substitutes.

import { idempotentPost } from "../../api.js";
import { button, field, h, hint, select } from "../../dom.js";
import { t } from "../../i18n.js";
import { formDialog, numberInput, readNumber } from "../../parts/forms.js";
import { changeMember, changeTeam, leaguePath } from "./requests.js";

/** @param {string} [value] */
const nameInput = (value) => h("input", { value, required: true, autocomplete: "off" });

/** @param {League} league */
function addTeam(league) {
  const name = nameInput();
  const add = idempotentPost(`${leaguePath(league)}/teams`);
  const effect = league.teams.length % 2 ? t("office.teams.takes_bye") : t("office.teams.redraws");
  const content = [field(t("office.teams.name"), name), hint(effect)];
  return formDialog(t("office.teams.add"), content, t("action.add"), () => add({ name: name.value.trim() }));
}

/** @type {(league: League, team: LeagueTeam) => Promise<boolean>} */
function renameTeam(league, team) {
  const name = nameInput(team.name);
  return formDialog(
    t("office.teams.rename_title", { team: team.name }),
    field(t("office.teams.name"), name),
    t("action.save"),
    () => changeTeam(league, team.number, { name: name.value.trim() }),
  );
}

/** @type {(league: League, member: Partial<LeagueMember>) => {element: Child, read: () => Partial<LeagueMember>}} */
function memberFields(league, member) {
  const name = nameInput(member.name);
  const team = select({
    ...Object.fromEntries(league.teams.map(({ number, name }) => [number, name])),
    "": t("office.teams.no_team"),
  });
  team.value = String(member.team_number ?? "");
  const average = numberInput(0, 300, {
    value: member.entering_average,
    placeholder: t("office.teams.no_average_yet"),
  });
  return {
    element: [
      field(t("term.name"), name),
      field(t("term.team"), team),
      field(t("office.teams.entering_average"), average),
    ],
    read: () => ({
      name: name.value.trim(),
      team_number: Number(team.value) || null,
      entering_average: readNumber(average),
    }),
  };
}

/** @type {(league: League, team: number | null) => Promise<boolean>} */
function addMember(league, team) {
  const fields = memberFields(league, { team_number: team });
  const add = idempotentPost(`${leaguePath(league)}/members`);
  return formDialog(
    team ? t("office.teams.add_bowler") : t("office.teams.add_substitute"),
    fields.element,
    t("action.add"),
    () => add(fields.read()),
  );
}

/** @type {(league: League, member: LeagueMember) => Promise<boolean>} */
function editMember(league, member) {
  const fields = memberFields(league, member);
  const help = hint(t("office.teams.member_help"));
  return formDialog(member.name, [fields.element, help], t("action.save"), () =>
    changeMember(league, member.number, fields.read()),
  );
}

/** @type {OfficeTab} */
export function teamsTab({ league, refresh }) {
  /** @type {(label: Child, open: () => Promise<unknown>, attributes?: Record<string, unknown>) => HTMLElement} */
  const action = (label, open, attributes) => button(label, () => open().then(() => refresh()), attributes);

  /** @param {LeagueMember} member */
  function memberRow(member) {
    const label = [
      h("span", {}, member.name),
      " ",
      h("small", {}, member.entering_average ?? t("office.teams.no_average")),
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
    return h(
      "section",
      { class: "card", "data-key": number, "aria-label": team?.name ?? t("office.substitutes") },
      h(
        "div",
        { class: "office-bar" },
        h("h2", {}, team ? `${team.number}. ${team.name}` : t("office.substitutes")),
        team && action(t("office.teams.rename"), () => renameTeam(league, team), { class: "quiet" }),
      ),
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
