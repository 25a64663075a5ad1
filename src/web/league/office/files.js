// Shows the office tab that imports a roster or scores, and exports the season and the standings.

import { hasErrorCode, readWithEtag, request } from "../../api.js";
import { card, draw, h, hint, saveFile } from "../../dom.js";
import { formatList, pluralize } from "../../format.js";
import { form } from "../../parts/forms.js";
import { persistInputs } from "./draft.js";
import { actionForm } from "./links.js";
import { leaguePath } from "./requests.js";
import { ADD_MEMBERS, lineErrors, spreadsheetInput } from "./spreadsheet-input.js";

const EXAMPLE = "Week, Team, Bowler, Game 1, Game 2, Game 3\n1, Pin Pals, Ana Adams, 180, 165, 201";

/** @param {LeagueImportReport} report */
function summary({ nights, weeks, teams_added, members_added, members_changed, ignored_columns }) {
  const lists = {
    "New teams": teams_added,
    "New bowlers": members_added,
    "Changed bowlers": members_changed,
    "Ignored columns": ignored_columns.filter(Boolean),
  };
  const when = `${weeks.length === 1 ? "week" : "weeks"} ${formatList(weeks.map(String))}`;
  return h(
    "ul",
    { class: "office-summary" },
    h("li", {}, nights ? `${pluralize(nights, "row")} of scores, for ${when}.` : "A roster, with no scores."),
    Object.entries(lists).map(
      ([label, names]) => names.length > 0 && h("li", {}, h("strong", {}, `${label}: `), formatList(names)),
    ),
  );
}

/** @param {string} path */
function importer(path) {
  const findings = h("div", { class: "stack", "aria-live": "polite" });
  const receipt = h("div", { class: "stack", role: "status" });
  const source = spreadsheetInput("Paste the rows", EXAMPLE, { onEdit: invalidateCheck, onPause: check });
  const addMembers = h("input", { type: "checkbox", onchange: () => check() });
  const overrides = h("input", { type: "checkbox", onchange: () => check() });
  let latestCheck = 0;

  function invalidateCheck() {
    draw(findings);
    return ++latestCheck;
  }

  /** @param {string} [message] */
  async function check(message) {
    const thisCheck = invalidateCheck();
    try {
      const rows = await source.read();
      if (!rows) return;
      draw(receipt);
      draw(findings, hint("Checking…"));
      const choices = { ...rows.query, add_members: `${addMembers.checked}`, overrides: `${overrides.checked}` };
      const target = `${path}/import?${new URLSearchParams(choices)}`;
      // Passing `onUpload` turns the request timeout off, which a whole season needs.
      const upload = { body: rows.body, onUpload: () => {} };
      const { etag } = await readWithEtag(path);
      const report = await request("POST", `${target}&dry_run=true`, upload);
      if (thisCheck !== latestCheck) return;
      const confirm = form(null, h("button", { class: "primary" }, "Import it"), () =>
        store(target, { ...upload, ifMatch: etag }),
      );
      draw(
        findings,
        message && h("p", { class: "error" }, message),
        h("h3", {}, "Nothing is stored yet"),
        summary(report),
        confirm,
      );
    } catch (error) {
      if (thisCheck === latestCheck)
        draw(
          findings,
          lineErrors(error, () => check()),
        );
    }
  }

  /** @type {(target: string, options: import("../../api.js").RequestOptions) => Promise<void>} */
  async function store(target, options) {
    try {
      const report = await request("POST", target, options);
      source.clear();
      draw(receipt, h("h3", {}, "Imported"), summary(report));
    } catch (error) {
      if (!hasErrorCode(error, "version_mismatch")) throw error;
      await check(
        "The league has changed since the check, perhaps by an earlier try of yours. Importing twice does no harm.",
      );
    }
  }

  /** @type {(checkbox: HTMLInputElement, text: string) => HTMLElement} */
  const option = (checkbox, text) => h("label", { class: "check" }, checkbox, h("span", {}, text));
  const element = card(
    "Import",
    hint(
      "A roster has the headings Team, Bowler and Average. Scores have Week, Team, Bowler, Game 1, Game 2 and so on: write absent for a blind, and Vacant for an empty seat. You see how it is read before anything is stored.",
    ),
    source.element,
    option(addMembers, ADD_MEMBERS),
    option(overrides, "Use the Average and Handicap beside the scores, not the league's own"),
    findings,
    receipt,
  );
  persistInputs(element, `league-import.${path}`);
  return element;
}

/** @type {OfficeTab} */
export function filesTab({ league }) {
  /** @type {(part: string, name: string) => Promise<void>} */
  async function save(part, name) {
    saveFile(await request("GET", `${leaguePath(league)}/${part}`, { download: true }), `${league.name} ${name}.csv`);
  }
  return [
    importer(leaguePath(league)),
    card(
      "Export",
      hint("Both open in a spreadsheet. The season has a row for each bowler's night, and can be imported again."),
      h(
        "div",
        { class: "actions office-steps" },
        actionForm("Export the season", () => save("export", "season")),
        actionForm("Export the standings", () => save("standings?format=csv", "standings")),
      ),
    ),
  ];
}
