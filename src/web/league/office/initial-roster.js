// Provides the fields for a new league's teams and members, given as a roster or as just a number of teams.

import { request } from "../../api.js";
import { draw, field, h, hint, select } from "../../dom.js";
import { formatList, pluralize } from "../../format.js";
import { numberInput } from "../../parts/forms.js";
import { loadJson, removeItem, saveItem } from "../../storage.js";
import { lineErrors, spreadsheetInput } from "./spreadsheet-input.js";

/**
 * @typedef {object} Roster
 * @property {{name: string}[]} teams
 * @property {Omit<LeagueMember, "number">[]} members
 * @property {string[]} [ignored_columns]
 */

const EXAMPLE = "Team, Bowler, Average\nPin Pals, Ana Adams, 150\nPin Pals, Bo Baker, 172\nSplitters, Cy Clark,";
/** A browser cannot reopen a file after a reload, so the roster parsed from it is stored under this key. */
export const ROSTER_FILE_KEY = "new-league.file";

/** @type {(roster: Roster, team: number | null) => Roster["members"]} */
const membersOf = (roster, team) => roster.members.filter((member) => (member.team_number ?? null) === team);

/**
 * Returns the median number of members in a team, which is a good guess at the lineup size.
 * @param {Roster} roster
 */
export function medianTeamSize(roster) {
  const sizes = roster.teams.map((_, index) => membersOf(roster, index + 1).length);
  return sizes.sort((one, other) => one - other)[Math.floor((sizes.length - 1) / 2)] ?? 0;
}

/** @type {(roster: Roster, fileName?: string) => Child} */
function rosterSummary(roster, fileName) {
  /** @type {(name: string, members: Roster["members"]) => HTMLElement} */
  const group = (name, members) => {
    const names = members.map(({ name, entering_average: average }) =>
      average == null ? name : `${name}\u00a0(${average})`,
    );
    return h("li", {}, h("strong", {}, name), " ", h("small", {}, names.join(", ") || "No bowlers yet"));
  };
  const substitutes = membersOf(roster, null);
  const size = `${pluralize(roster.teams.length, "team")} and ${pluralize(roster.members.length, "bowler")}`;
  const ignored = roster.ignored_columns?.filter(Boolean) ?? [];
  return [
    h("h3", {}, fileName ? `${size}, from ${fileName}` : size),
    h(
      "ul",
      { class: "office-summary" },
      roster.teams.map(({ name }, index) => group(`${index + 1}. ${name}`, membersOf(roster, index + 1))),
      substitutes.length > 0 && group("Substitutes", substitutes),
    ),
    ignored.length > 0 && hint(`Ignored columns: ${formatList(ignored)}.`),
  ];
}

/** @param {(roster: Roster) => void} onRead */
export function initialRosterFields(onRead) {
  const methodSelect = select({ roster: "Paste or import a roster", count: "Just a number of teams, for now" });
  const teamCount = numberInput(2, 64, { name: "team_count", value: 8, required: true, disabled: true });
  const findings = h("div", { class: "stack", "aria-live": "polite" });
  const source = spreadsheetInput("Paste the roster", EXAMPLE, { onEdit, onPause: check });
  const help = hint(
    "Copy it from a spreadsheet, with the headings Team, Bowler and, if you have them, Average. Name the team on every row: a bowler with no team is a substitute.",
  );
  const fromRoster = h("div", { class: "stack" }, help, source.element, findings);
  const fromCount = h(
    "div",
    { class: "stack", hidden: true },
    field("Number of teams", teamCount),
    hint("They start as Team 1, Team 2 and so on. Name them and add their bowlers in the league's office."),
  );
  methodSelect.name = "way";
  methodSelect.oninput = () => {
    const isByCount = methodSelect.value === "count";
    fromRoster.hidden = isByCount;
    fromCount.hidden = !isByCount;
    teamCount.disabled = !isByCount;
  };

  /** @type {{roster: Roster, fileName?: string} | null} */
  let shown = loadJson(ROSTER_FILE_KEY);
  let edits = 0;
  if (shown) draw(findings, rosterSummary(shown.roster, shown.fileName));

  function onEdit() {
    edits++;
    shown = null;
    removeItem(ROSTER_FILE_KEY);
  }

  async function check() {
    const edit = edits;
    const fileName = source.fileName();
    try {
      const rows = await source.read();
      const path = `/leagues/roster?${new URLSearchParams(rows?.query)}`;
      const roster = rows && (await request("POST", path, { body: rows.body, needsKey: true }));
      if (edit !== edits) return;
      draw(findings, roster && rosterSummary(roster, fileName));
      if (!roster) return;
      shown = { roster, fileName };
      if (fileName) saveItem(ROSTER_FILE_KEY, JSON.stringify(shown));
      onRead(roster);
    } catch (error) {
      if (edit === edits) draw(findings, lineErrors(error, check));
    }
  }

  return {
    element: [field("Start from", methodSelect), fromRoster, fromCount],
    /** @returns {Roster} */
    read() {
      if (methodSelect.value === "count") {
        const teams = Array.from({ length: teamCount.valueAsNumber }, (_, index) => ({ name: `Team ${index + 1}` }));
        return { teams, members: [] };
      }
      if (!shown) throw new Error("The roster comes first: paste or choose one, and look over how it is read.");
      return { teams: shown.roster.teams, members: shown.roster.members };
    },
  };
}
