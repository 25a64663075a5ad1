// Provides the dialogs that add a member to a league and change one.

import { request } from "../../api.js";
import { field, h, hint, select } from "../../dom.js";
import { t } from "../../i18n.js";
import { formDialog, numberInput, readNumber } from "../../parts/forms.js";
import { idempotentPost } from "../../retry.js";
import { teamName } from "../format.js";
import { fold, row } from "./form-layout.js";
import { changeMember, leaguePath } from "./requests.js";
import { optionalWeek } from "./week-field.js";

/** @typedef {Partial<LeagueMember & Api["MemberContact"]>} MemberDetails */

/** @type {(value?: string | null, attributes?: object) => HTMLInputElement} */
const textInput = (value, attributes) => h("input", { value, autocomplete: "off", ...attributes });

/** @param {HTMLInputElement} input */
const readText = (input) => input.value.trim() || null;

/**
 * The week is asked for only once the member is given another team.
 * @type {(league: League, member: MemberDetails) => {element: Child, read: () => object}}
 */
function teamFields(league, member) {
  const team = select({
    ...Object.fromEntries(league.teams.map(({ number, name }) => [number, name])),
    "": t("office.teams.no_team"),
  });
  team.value = String(member.team_number ?? "");
  const teamBefore = member.number ? team.value : "";
  const week = optionalWeek(league, t("office.teams.next_match"));
  const weekField = field(t("office.teams.from_week"), week.element);
  const showWeek = () => {
    weekField.hidden = team.value === teamBefore;
  };
  team.oninput = showWeek;
  showWeek();
  const history = member.former_teams?.map(({ team_number, last_week: week }) =>
    team_number ? hint(t("office.teams.former_team", { team: teamName(league, team_number), week })) : null,
  );
  return {
    element: [field(t("term.team"), team), weekField, history],
    read: () => ({
      team_number: Number(team.value) || null,
      from_week: (!weekField.hidden && week.read()) || undefined,
    }),
  };
}

/** @type {(league: League, member: MemberDetails) => {element: Child, read: () => MemberDetails}} */
function memberFields(league, member) {
  const name = textInput(member.name, { required: true });
  const team = teamFields(league, member);
  const average = numberInput(0, 300, {
    value: member.entering_average,
    step: "any",
    placeholder: t("office.teams.no_average_yet"),
  });
  const division = textInput(member.division, { list: "office-divisions" });
  const divisions = [...new Set(league.members.flatMap((other) => other.division ?? []))];
  const associationId = textInput(member.association_id);
  const contact = textInput(member.contact);
  const games = h("input", { type: "number", min: 0, value: member.carried_games || null });
  const pins = h("input", { type: "number", min: 0, value: member.carried_pins || null });
  return {
    element: [
      field(t("term.name"), name),
      team.element,
      row(field(t("office.teams.entering_average"), average), field(t("office.teams.division"), division)),
      h(
        "datalist",
        { id: "office-divisions" },
        divisions.map((value) => h("option", { value })),
      ),
      fold(
        t("office.teams.private"),
        [
          field(t("office.teams.association_id"), associationId),
          field(t("office.teams.contact"), contact),
          hint(t("office.teams.private_about")),
        ],
        Boolean(member.association_id || member.contact),
      ),
      fold(
        t("office.teams.carried"),
        [
          row(field(t("office.teams.carried_games"), games), field(t("office.teams.carried_pins"), pins)),
          hint(t("office.teams.carried_about")),
        ],
        Boolean(member.carried_games),
      ),
    ],
    read: () => ({
      name: name.value.trim(),
      ...team.read(),
      entering_average: readNumber(average),
      division: readText(division),
      association_id: readText(associationId),
      contact: readText(contact),
      carried_games: readNumber(games) ?? 0,
      carried_pins: readNumber(pins) ?? 0,
    }),
  };
}

/** @type {(league: League, team: number | null) => Promise<boolean>} */
export function addMember(league, team) {
  const fields = memberFields(league, { team_number: team });
  const add = idempotentPost(`${leaguePath(league)}/members`);
  return formDialog(
    team ? t("office.teams.add_bowler") : t("office.teams.add_substitute"),
    fields.element,
    t("action.add"),
    () => add(fields.read()),
    "long-form",
  );
}

/**
 * Anyone may read a league, so it lacks its members' contacts, and they are read here.
 * @type {(league: League, member: LeagueMember) => Promise<boolean>}
 */
export async function editMember(league, member) {
  const address = location.hash;
  /** @type {Api["MemberContacts"]} */
  const contacts = await request("GET", `${leaguePath(league)}/contacts`);
  if (location.hash !== address) return false;
  const stored = contacts.members[member.number - 1];
  const fields = memberFields(league, { ...member, ...stored });
  const leaving = optionalWeek(league, t("office.teams.stays"), member.left_from_week);
  const leavingFields = [field(t("office.teams.left_from"), leaving.element), hint(t("office.teams.left_about"))];
  const content = [fields.element, fold(t("office.teams.leaving"), leavingFields, member.left_from_week !== null)];
  function save() {
    const wanted = { ...fields.read(), left_from_week: leaving.read() };
    for (const name of /** @type {const} */ (["association_id", "contact"])) {
      if (wanted[name] === stored[name]) delete wanted[name];
    }
    return changeMember(league, member.number, wanted);
  }
  return formDialog(member.name, content, t("action.save"), save, "long-form");
}
