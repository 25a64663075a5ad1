// Sends the requests that check, run and undo an import. All three use the same query, because the server derives each
// row's id from it.

import { ApiError, hasErrorCode, request } from "../api.js";

/** @typedef {import("./chosen-file.js").ChosenFile} ChosenFile */
/** @typedef {(share: number) => void} OnUpload */

/** @param {ImportChoices} choices */
function query({ bowler, rules, dates, sheet, encoding, totals, skipInvalid, columns, tags }) {
  const time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const flags = { totals: totals ? "true" : "", skip_invalid: skipInvalid ? "true" : "" };
  const single = { bowler: bowler.trim(), rules, dates, sheet, encoding, ...flags, time_zone };
  return new URLSearchParams([
    ...Object.entries(single).filter(([, value]) => value),
    ...[...columns].map(([header, meaning]) => ["column", `${header}:${meaning}`]),
    ...Object.entries(tags).map(([key, value]) => ["tag", `${key}:${value}`]),
  ]);
}

/**
 * Returns the server's problem if the error is about the file or the settings, and undefined for any other error.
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
  /** @type {(changes: Partial<ImportChoices>) => Promise<ImportReport | undefined>} */
  const dryRunUnlessRefused = (changes) =>
    dryRun({ ...choices, ...changes }).catch((error) => {
      if (importProblemOf(error)) return undefined;
      throw error;
    });
  const report = await dryRun(choices).catch(async (error) => {
    const problem = importProblemOf(error);
    // A refusal does not say whether the other rows are good, so a second dry run finds that out.
    if (problem?.errors?.length && !problem.field && !choices.skipInvalid) {
      const rest = await dryRunUnlessRefused({ skipInvalid: true });
      problem.goodGames = rest && rest.imported + rest.duplicates;
    }
    throw error;
  });
  if (choices.totals || !report.left_out_count) return { ...report, totalRows: 0 };
  // Rows are left out for many reasons, so a second dry run counts how many the `totals` option would bring in.
  const withTotals = (await dryRunUnlessRefused({ totals: true })) ?? report;
  return { ...report, totalRows: report.left_out_count - withTotals.left_out_count };
}

/** @type {(file: ChosenFile, choices: ImportChoices, onUpload: OnUpload) => Promise<ImportReport>} */
export const runImport = async (file, choices, onUpload) =>
  request("POST", `/games/import?${query(choices)}`, { body: await file.read(), onUpload });

/**
 * Undoes an import. Passing `onUpload` turns the request timeout off, which a large file needs.
 * @type {(file: ChosenFile, choices: ImportChoices) => Promise<{removed: number}>}
 */
export const undoImport = (file, choices) =>
  request("POST", `/games/import/undo?${query(choices)}`, { body: file.asChosen(), onUpload: () => {} });
