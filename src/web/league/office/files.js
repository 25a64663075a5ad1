// Shows the office tab that imports a roster or scores, and exports the season and the standings.

import { hasErrorCode, readWithEtag, request } from "../../api.js";
import { card, h, hint, mount, redraw, saveFile } from "../../dom.js";
import { formatList } from "../../format.js";
import { t, tParts } from "../../i18n.js";
import { actionButton } from "../../parts/action-button.js";
import { form } from "../../parts/forms.js";
import { persistInputs } from "./draft.js";
import { effectsNotice, importEffects, weekValues } from "./effects.js";
import { leaguePath } from "./requests.js";
import { lineErrors, spreadsheetInput } from "./spreadsheet-input.js";

const EXAMPLE = t("office.import.example");

/** @param {LeagueImportReport} report */
function summary({ nights, weeks, teams_added, members_added, members_changed, ignored_columns }) {
  /** @type {(key: import("../../i18n.js").MessageKey, names: string[]) => Child} */
  const list = (key, names) =>
    names.length > 0 && h("li", {}, tParts(key, { names: h("strong", {}, formatList(names)) }));
  const rows = t("office.import.rows", { count: nights });
  return h(
    "ul",
    { class: "office-summary" },
    h("li", {}, nights ? t("office.import.scores", { rows, ...weekValues(weeks) }) : t("office.import.roster")),
    list("office.import.new_teams", teams_added),
    list("office.import.new_bowlers", members_added),
    list("office.import.changed_bowlers", members_changed),
    list("office.import.ignored_columns", ignored_columns.filter(Boolean)),
  );
}

/** @param {string} path */
function importer(path) {
  const findings = h("div", { class: "stack", "aria-live": "polite" });
  const receipt = h("div", { class: "stack", role: "status" });
  const source = spreadsheetInput(t("office.import.paste"), EXAMPLE, { onEdit: invalidateCheck, onPause: check });
  const addMembers = h("input", { type: "checkbox", onchange: () => check() });
  const overrides = h("input", { type: "checkbox", onchange: () => check() });
  let latestCheck = 0;

  function invalidateCheck() {
    redraw(findings);
    return ++latestCheck;
  }

  /** @param {string} [message] */
  async function check(message) {
    const thisCheck = invalidateCheck();
    try {
      const rows = await source.read();
      if (!rows) return;
      redraw(receipt);
      redraw(findings, hint(t("office.import.checking")));
      const choices = { ...rows.query, add_members: `${addMembers.checked}`, overrides: `${overrides.checked}` };
      const target = `${path}/import?${new URLSearchParams(choices)}`;
      // Passing `onUpload` turns the request timeout off, which a whole season needs.
      const upload = { body: rows.body, onUpload: () => {} };
      const { state: league, etag } = await readWithEtag(path);
      const report = await request("POST", `${target}&dry_run=true`, upload);
      if (thisCheck !== latestCheck) return;
      const confirm = form(null, h("button", { class: "primary" }, t("office.import.confirm")), () =>
        store(target, { ...upload, ifMatch: etag }),
      );
      // A form holds on to its own elements, so it is mounted.
      mount(
        findings,
        message && h("p", { class: "error" }, message),
        h("h3", {}, t("office.import.not_stored")),
        summary(report),
        effectsNotice(importEffects(league, report)),
        confirm,
      );
    } catch (error) {
      if (thisCheck === latestCheck)
        redraw(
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
      redraw(receipt, h("h3", {}, t("office.import.done")), summary(report));
    } catch (error) {
      if (!hasErrorCode(error, "version_mismatch")) throw error;
      await check(t("office.import.league_changed"));
    }
  }

  /** @type {(checkbox: HTMLInputElement, text: string) => HTMLElement} */
  const option = (checkbox, text) => h("label", { class: "check" }, checkbox, h("span", {}, text));
  const element = card(
    t("office.import.title"),
    hint(t("office.import.about")),
    source.element,
    option(addMembers, t("office.import.add_members")),
    option(overrides, t("office.import.overrides")),
    findings,
    receipt,
  );
  persistInputs(element, `league-import.${path}`);
  return element;
}

/** @param {League} league */
function exportCard(league) {
  /** @type {(label: string, part: string, name: string) => HTMLElement} */
  const download = (label, part, name) =>
    actionButton(label, label, async () => {
      saveFile(await request("GET", `${leaguePath(league)}/${part}`, { download: true }), `${name}.csv`);
    });
  const values = { league: league.name };
  return card(
    t("office.export.title"),
    hint(t("office.export.about")),
    h(
      "div",
      { class: "actions office-steps" },
      download(t("office.export.season"), "export", t("office.export.season_file", values)),
      download(t("office.export.standings"), "standings?format=csv", t("office.export.standings_file", values)),
    ),
  );
}

/** @type {OfficeTabOpener} */
export function openFilesTab(body, office) {
  const exports = h("div");
  mount(body, importer(leaguePath(office.league)), exports);
  return ({ league }) => redraw(exports, exportCard(league));
}
