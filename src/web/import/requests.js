// Sends the requests that check, run, list and undo imports.

import { ApiError, hasErrorCode, request } from "../api.js";

/** @typedef {import("./chosen-file.js").ChosenFile} ChosenFile */
/** @typedef {(share: number) => void} OnUpload */

const MAX_NAME_LENGTH = 100;
/** A heading for the bowling ball that was used, in any of the page's languages. */
const BALL_HEADING = /^(bowling )?ball( used)?$|^(사용 ?|볼링 ?)?[볼공]$/i;

/**
 * The server takes a file's name only if it is short and has no invisible characters.
 * @param {ChosenFile} file
 */
const storedName = ({ name }) => [...name.replace(/[\p{C}\s]+/gu, " ")].slice(0, MAX_NAME_LENGTH).join("").trim();

/** @param {ImportChoices} choices */
function query({ bowler, rules, dates, sheet, encoding, overlap, totals, skipInvalid, columns, tags }) {
  const time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const flags = { totals: totals ? "true" : "", skip_invalid: skipInvalid ? "true" : "" };
  const single = { bowler: bowler.trim(), rules, dates, sheet, encoding, overlap, ...flags, time_zone };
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

/** @type {(file: ChosenFile, chosen: ImportChoices, onUpload: OnUpload) => Promise<CheckedImport>} */
export async function checkImport(file, chosen, onUpload) {
  // This is a copy, because the user may go on changing the settings meanwhile.
  let choices = { ...chosen, columns: new Map(chosen.columns) };
  const body = await file.read();
  /** @type {(tried: ImportChoices) => Promise<ImportReport>} */
  const dryRun = (tried) => request("POST", `/games/import?${query(tried)}&dry_run=true`, { body, onUpload });
  /** @type {(changes: Partial<ImportChoices>) => Promise<ImportReport | undefined>} */
  const dryRunUnlessRefused = (changes) =>
    dryRun({ ...choices, ...changes }).catch((error) => {
      if (importProblemOf(error)) return undefined;
      throw error;
    });
  let report = await dryRun(choices).catch(async (error) => {
    const problem = importProblemOf(error);
    // A refusal does not say whether the other rows are good, so a second dry run finds that out.
    if (problem?.errors?.length && !problem.field && !choices.skipInvalid) {
      const rest = await dryRunUnlessRefused({ skipInvalid: true });
      problem.goodGames = rest && rest.imported + rest.duplicates + rest.skipped;
    }
    throw error;
  });

  // The server ignores a Ball column unless told otherwise. It becomes a tag here, if that costs no row.
  const ball = report.ignored_columns.find((header) => BALL_HEADING.test(header) && !choices.columns.has(header));
  if (ball) {
    const columns = new Map([...choices.columns, [ball, "tag"]]);
    const tagged = await dryRunUnlessRefused({ columns });
    if (tagged?.left_out_count === report.left_out_count) {
      report = tagged;
      choices = { ...choices, columns };
    }
  }

  if (choices.totals || !report.left_out_count) return { ...report, choices, totalRows: 0 };
  // Rows are left out for many reasons, so a second dry run counts how many the `totals` option would bring in.
  const withTotals = (await dryRunUnlessRefused({ totals: true })) ?? report;
  return { ...report, choices, totalRows: report.left_out_count - withTotals.left_out_count };
}

/** @type {(file: ChosenFile, choices: ImportChoices, onUpload: OnUpload) => Promise<ImportReport>} */
export async function runImport(file, choices, onUpload) {
  const parameters = query(choices);
  if (storedName(file)) parameters.set("file_name", storedName(file));
  return request("POST", `/games/import?${parameters}`, { body: await file.read(), onUpload });
}

/**
 * Reads a page of past imports, the latest first. With no bowler, it has everybody's.
 * @type {(bowler: string, cursor?: string | null) => Promise<Api["ImportPage"]>}
 */
export const listImports = (bowler, cursor) =>
  request(
    "GET",
    `/games/imports?${new URLSearchParams({ limit: "20", ...(bowler && { bowler }), ...(cursor && { cursor }) })}`,
  );

/**
 * Finds the id of an import whose reply was lost.
 * @type {(file: ChosenFile, checked: ImportReport, bowler: string) => Promise<string | undefined>}
 */
export async function findImportId(file, { imported, replaced }, bowler) {
  const { imports } = await listImports(bowler);
  const ofFile = imports.filter((past) => !past.undone && (past.file_name ?? "") === storedName(file));
  return ofFile.find((past) => past.imported === imported && past.replaced === replaced)?.import_id;
}

/**
 * Passing `onUpload` turns the request timeout off, which a large import needs.
 * @type {(id: string, options?: {dryRun: boolean}) => Promise<Api["UndoneImport"]>}
 */
export const undoImport = (id, { dryRun } = { dryRun: false }) =>
  request("POST", `/games/import/undo?import_id=${id}&dry_run=${dryRun}`, { onUpload: () => {} });
