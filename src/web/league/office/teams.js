// Shows the office tab for a league's teams, members and substitutes.

import { idempotentPost } from "../../api.js";
import { button, field, h, hint, select } from "../../dom.js";
import { formDialog, numberInput, readNumber } from "../../parts/forms.js";
import { changeMember, changeTeam, leaguePath } from "./requests.js";

/** @param {string} [value] */
const nameInput = (value) => h("input", { value, required: true, autocomplete: "off" });

/** @param {League} league */
function addTeam(league) {
  const name = nameInput();
  const add = idempotentPost(`${leaguePath(league)}/teams`);
  const effect =
    league.teams.length % 2 ? "It takes the bye's place." : "The weeks that have not started are drawn again.";
  const content = [field("Team name", name), hint(effect, " A team cannot be removed later.")];
  return formDialog("Add a team", content, "Add", () => add({ name: name.value.trim() }));
}

/** @type {(league: League, team: LeagueTeam) => Promise<boolean>} */
function renameTeam(league, team) {
  const name = nameInput(team.name);
  return formDialog(`Rename ${team.name}`, field("Team name", name), "Save", () =>
    changeTeam(league, team.number, { name: name.value.trim() }),
  );
}

/** @type {(league: League, member: Partial<LeagueMember>) => {element: Child, read: () => Partial<LeagueMember>}} */
function memberFields(league, member) {
  const name = nameInput(member.name);
  const team = select({
    ...Object.fromEntries(league.teams.map(({ number, name }) => [number, name])),
    "": "None: a substitute",
  });
  team.value = String(member.team_number ?? "");
  const average = numberInput(0, 300, { value: member.entering_average, placeholder: "None yet" });
  return {
    element: [field("Name", name), field("Team", team), field("Entering average", average)],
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
  return formDialog(team ? "Add a bowler" : "Add a substitute", fields.element, "Add", () => add(fields.read()));
}

/** @type {(league: League, member: LeagueMember) => Promise<boolean>} */
function editMember(league, member) {
  const fields = memberFields(league, member);
  const help = hint(
    "A new entering average also corrects past weeks. A move leaves them alone. Make someone who leaves a substitute.",
  );
  return formDialog(member.name, [fields.element, help], "Save", () =>
    changeMember(league, member.number, fields.read()),
  );
}

/** @type {OfficeTab} */
export function teamsTab({ league, refresh }) {
  /** @type {(label: Child, focus: string, open: () => Promise<unknown>, attributes?: object) => HTMLElement} */
  const action = (label, focus, open, attributes) =>
    button(label, () => open().then(() => refresh()), { "data-key": focus, ...attributes });

  /** @param {LeagueMember} member */
  function memberRow(member) {
    const label = [h("span", {}, member.name), " ", h("small", {}, member.entering_average ?? "No average")];
    return h(
      "li",
      {},
      action(label, `member ${member.number}`, () => editMember(league, member)),
    );
  }

  /** @param {LeagueTeam} [team] Omitted for the card of substitutes. */
  function teamCard(team) {
    const number = team?.number ?? null;
    const members = league.members.filter((member) => member.team_number === number);
    return h(
      "section",
      { class: "card", "aria-label": team?.name ?? "Substitutes" },
      h(
        "div",
        { class: "office-bar" },
        h("h2", {}, team ? `${team.number}. ${team.name}` : "Substitutes"),
        team && action("Rename", `rename ${number}`, () => renameTeam(league, team), { class: "quiet" }),
      ),
      members.length > 0 && h("ul", { class: "office-members" }, members.map(memberRow)),
      action(team ? "Add a bowler" : "Add a substitute", `add to ${number}`, () => addMember(league, number)),
    );
  }

  return [
    h(
      "div",
      { class: "actions" },
      action("Add a team", "add team", () => addTeam(league)),
      h("a", { class: "button", href: `#${leaguePath(league)}/office/files` }, "Import a roster"),
    ),
    hint("Tap a bowler to rename or move them, or to set the entering average beside their name."),
    h("div", { class: "office-teams" }, league.teams.map(teamCard), teamCard()),
  ];
}
