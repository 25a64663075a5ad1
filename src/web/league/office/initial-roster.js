// Provides the fields for a new league's teams and members, given as a roster or as just a number of teams.

import { request } from "../../api.js";
import { field, h, hint, redraw, select } from "../../dom.js";
import { formatList } from "../../format.js";
import { t } from "../../i18n.js";
import { numberInput } from "../../parts/forms.js";
import { loadJson, removeItem, saveItem } from "../../storage.js";
import { lineErrors, spreadsheetInput } from "./spreadsheet-input.js";

/** @typedef {Pick<Api["Roster"], "teams" | "members"> & {ignored_columns?: string[]}} Roster */

const EXAMPLE = t("office.roster.example");
/** A browser cannot reopen a file after a reload, so the roster parsed from it is stored under this key. */
export const ROSTER_FILE_KEY = "new-league.file";

/** @type {(roster: Roster, team: number | null) => Roster["members"]} */
const membersOf = (roster, team) => roster.members.filter((member) => (member.team_number ?? null) === team);

/**
 * Returns the median number of members in a team, which is a good guess at the lineup size.
 * @param {Roster} roster
 */
export function medianTeamSize(roster) {
  const isStaying = (/** @type {Roster["members"][number]} */ member) => !member.left_from_week;
  const sizes = roster.teams.map((_, index) => membersOf(roster, index + 1).filter(isStaying).length);
  return sizes.sort((one, other) => one - other)[Math.floor((sizes.length - 1) / 2)] ?? 0;
}

/**
 * Writes a name with what else was read about its owner, so that a misread column shows before the league is made.
 * @type {(name: string, details: unknown[]) => string}
 */
function withDetails(name, details) {
  const given = details.filter(Boolean);
  return given.length ? `${name}\u00a0(${given.join(" · ")})` : name;
}

/** @param {Roster["members"][number]} member */
const memberText = ({ name, carried_games: games, carried_pins: pins = 0, left_from_week: week, ...member }) =>
  withDetails(name, [
    member.entering_average,
    member.division,
    member.association_id,
    member.contact,
    games && t("office.roster.carried", { count: games, pins }),
    week && t("office.roster.left", { week }),
  ]);

/** @type {(team: Roster["teams"][number], index: number) => string} */
const teamText = ({ name, withdrawn_from_week: week }, index) =>
  withDetails(`${index + 1}. ${name}`, [week && t("office.roster.withdrawn", { week })]);

/** @type {(roster: Roster, fileName?: string) => Child} */
function rosterSummary(roster, fileName) {
  /** @type {(name: string, members: Roster["members"]) => HTMLElement} */
  const group = (name, members) => {
    const names = members.map(memberText);
    return h("li", {}, h("strong", {}, name), " ", h("small", {}, names.join(", ") || t("office.roster.no_bowlers")));
  };
  const substitutes = membersOf(roster, null);
  const size = {
    teams: t("office.team_count", { count: roster.teams.length }),
    bowlers: t("office.bowler_count", { count: roster.members.length }),
  };
  const ignored = roster.ignored_columns?.filter(Boolean) ?? [];
  return [
    h(
      "h3",
      {},
      fileName ? t("office.roster.size_in_file", { ...size, file: fileName }) : t("office.roster.size", size),
    ),
    h(
      "ul",
      { class: "office-summary" },
      roster.teams.map((team, index) => group(teamText(team, index), membersOf(roster, index + 1))),
      substitutes.length > 0 && group(t("office.substitutes"), substitutes),
    ),
    ignored.length > 0 && hint(t("office.import.ignored_columns", { names: formatList(ignored) })),
  ];
}

/** @param {(roster: Roster) => void} onRead */
export function initialRosterFields(onRead) {
  const methodSelect = select({ roster: t("office.roster.from_roster"), count: t("office.roster.from_count") });
  const teamCount = numberInput(2, 64, { name: "team_count", value: 8, required: true, disabled: true });
  const findings = h("div", { class: "stack", "aria-live": "polite" });
  const source = spreadsheetInput(t("office.roster.paste"), EXAMPLE, { onEdit, onPause: check });
  const help = hint(t("office.roster.help"));
  const fromRoster = h("div", { class: "stack" }, help, source.element, findings);
  const fromCount = h(
    "div",
    { class: "stack", hidden: true },
    field(t("office.roster.team_count"), teamCount),
    hint(t("office.roster.count_help")),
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
  if (shown) redraw(findings, rosterSummary(shown.roster, shown.fileName));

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
      redraw(findings, roster && rosterSummary(roster, fileName));
      if (!roster) return;
      shown = { roster, fileName };
      if (fileName) saveItem(ROSTER_FILE_KEY, JSON.stringify(shown));
      onRead(roster);
    } catch (error) {
      if (edit === edits) redraw(findings, lineErrors(error, check));
    }
  }

  return {
    element: [field(t("office.roster.start_from"), methodSelect), fromRoster, fromCount],
    /** @returns {Roster} */
    read() {
      if (methodSelect.value === "count") {
        const teams = Array.from({ length: teamCount.valueAsNumber }, (_, index) => ({
          name: t("league.team_number", { number: index + 1 }),
        }));
        return { teams, members: [] };
      }
      if (!shown) throw new Error(t("office.roster.needed"));
      return { teams: shown.roster.teams, members: shown.roster.members };
    },
  };
}
