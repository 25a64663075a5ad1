// Imports pasted rows or a file into a league or a tournament: it shows a dry run as soon as there are rows, and stores
// them only when the user agrees.

import { hasErrorCode, readWithEtag, request } from "../../api.js";
import { h, hint, mount, redraw, saveFile } from "../../dom.js";
import { t } from "../../i18n.js";
import { actionButton } from "../../parts/action-button.js";
import { form } from "../../parts/forms.js";
import { isDeepEqual } from "./requests.js";
import { lineErrors, spreadsheetInput } from "./spreadsheet-input.js";

/**
 * @typedef {object} Importer
 * @property {string} example
 * @property {string} changedMeanwhile What to say when the dry run has gone out of date.
 * @property {() => Record<string, string>} query The options that the user has chosen.
 * @property {(report: any, state: any) => {content: Child, actions?: Child}} preview
 * @property {(report: any) => Child} stored Describes an import that has been stored.
 * @property {() => void} [onEdit]
 * @property {(error: unknown) => void} [onRefusal]
 * @property {(report: any) => string} [storeQuery] More of the query, which holds the import to what its dry run showed.
 * @property {boolean} [triesAgainFirst] Scores do not change the ETag, so only a second dry run can notice new ones.
 */

/** @type {(path: string, importer: Importer) => {source: Child, findings: HTMLElement, receipt: HTMLElement, check: () => Promise<void>}} */
export function importPanel(path, importer) {
  const findings = h("div", { class: "stack", "aria-live": "polite" });
  const receipt = h("div", { class: "stack", role: "status" });
  const source = spreadsheetInput(t("office.import.paste"), importer.example, { onEdit, onPause: check });
  let latestCheck = 0;

  function onEdit() {
    invalidateCheck();
    importer.onEdit?.();
  }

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
      const target = `${path}/import?${new URLSearchParams({ ...rows.query, ...importer.query() })}`;
      // Passing `onUpload` turns the request timeout off, which a whole season needs.
      const upload = { body: rows.body, onUpload: () => {} };
      const dryRun = () => request("POST", `${target}&dry_run=true`, upload);
      const { state, etag } = await readWithEtag(path);
      const report = await dryRun();
      if (thisCheck !== latestCheck) return;
      async function confirm() {
        const isOutdated = importer.triesAgainFirst && !isDeepEqual((await dryRun()).effects, report.effects);
        const guarded = target + (importer.storeQuery?.(report) ?? "");
        await (isOutdated ? check(importer.changedMeanwhile) : store(guarded, { ...upload, ifMatch: etag }));
      }
      const { content, actions } = importer.preview(report, state);
      // A form holds on to its own elements, so it is mounted.
      mount(
        findings,
        message && h("p", { class: "error" }, message),
        h("h3", {}, t("office.import.not_stored")),
        content,
        form(null, actions ?? h("button", { class: "primary" }, t("office.import.confirm")), confirm),
      );
    } catch (error) {
      if (thisCheck !== latestCheck) return;
      importer.onRefusal?.(error);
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
      redraw(receipt, h("h3", {}, t("office.import.done")), importer.stored(report));
    } catch (error) {
      if (!hasErrorCode(error, "version_mismatch") && !hasErrorCode(error, "out_of_step")) throw error;
      await check(importer.changedMeanwhile);
    }
  }

  return { source: source.element, findings, receipt, check: () => check() };
}

/** @type {(label: string, path: string, fileName: string) => HTMLElement} */
export const exportButton = (label, path, fileName) =>
  actionButton(label, label, async () => saveFile(await request("GET", path, { download: true }), `${fileName}.csv`));
