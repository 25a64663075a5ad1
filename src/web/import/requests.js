// Checks, stores and undoes a file. All three send the same query, since a row's id depends on it.

import { ApiError, hasErrorCode, request } from "../api.js";

/** @typedef {import("./chosen-file.js").ChosenFile} ChosenFile */
/** @typedef {(share: number) => void} OnUpload */

/** @param {ImportChoices} choices */
function query({ bowler, rules, dates, sheet, encoding, totals, columns, tags }) {
  const time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const single = { bowler: bowler.trim(), rules, dates, sheet, encoding, totals: totals ? "true" : "", time_zone };
  return new URLSearchParams([
    ...Object.entries(single).filter(([, value]) => value),
    ...[...columns].map(([header, meaning]) => ["column", `${header}:${meaning}`]),
    ...Object.entries(tags).map(([key, value]) => ["tag", `${key}:${value}`]),
  ]);
}

/**
 * What the server found wrong with the file or the choices, if that is what the error is.
 * @type {(error: unknown) => ImportProblem | undefined}
 */
export const importProblemOf = (error) =>
  error instanceof ApiError && error.isPermanent && !hasErrorCode(error, "unauthorized", "forbidden")
    ? error.problem
    : undefined;

/** @type {(file: ChosenFile, choices: ImportChoices, onUpload: OnUpload) => Promise<ImportReport & {totalRows: number}>} */
export async function checkImport(file, choices, onUpload) {
  const body = await file.read();
  /** @type {(tried: ImportChoices) => Promise<ImportReport>} */
  const dryRun = (tried) => request("POST", `/games/import?${query(tried)}&dry_run=true`, { body, onUpload });
  const report = await dryRun(choices);
  if (choices.totals || !report.left_out_count) return { ...report, totalRows: 0 };
  // Rows are left out for many reasons, and only a trial tells how many of them `totals` would take.
  const withTotals = await dryRun({ ...choices, totals: true }).catch((error) => {
    if (importProblemOf(error)) return report;
    throw error;
  });
  return { ...report, totalRows: report.left_out_count - withTotals.left_out_count };
}

/** @type {(file: ChosenFile, choices: ImportChoices, onUpload: OnUpload) => Promise<ImportReport>} */
export const runImport = async (file, choices, onUpload) =>
  request("POST", `/games/import?${query(choices)}`, { body: await file.read(), onUpload });

/**
 * With `onUpload`, a request has as long as a large file needs.
 * @type {(file: ChosenFile, choices: ImportChoices) => Promise<{removed: number}>}
 */
export const undoImport = (file, choices) =>
  request("POST", `/games/import/undo?${query(choices)}`, { body: file.asChosen(), onUpload: () => {} });
