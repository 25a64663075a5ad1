// Words the server's faults in the user's language. The server's own sentences are written for programmers.

import { hasMessage, t } from "./i18n.js";

export const COMPETITION_ON_LANE = t("fault.code.lane_busy");

/** These keys are not built with a template, which keeps them out of a guest's first catalogue. A guest sends no files. */
const FILE_FAULTS = "file_fault.";

/** Any reason may come with these values. Each puts the sentence so far into a longer one, in this order. */
const ADDITIONS = /** @type {const} */ ([
  "at_ball",
  "at_marks",
  "at_cell",
  "at_tag_column",
  "at_game",
  "at_entry",
  "suggestion",
  "can_add",
  "without_header",
  "at_line",
  "in_sheet",
  "in_encoding",
]);

/**
 * Returns the message for a fault's reason, or nothing if this page does not know the reason.
 * @param {{reason?: string, values?: Record<string, any>}} fault
 */
function reasonMessage({ reason, values = {} }) {
  const key = [`fault.${reason}`, FILE_FAULTS + reason].find(hasMessage);
  if (!key) return undefined;
  let fault = t(key, values);
  for (const name of ADDITIONS) if (values[name]) fault = t(`fault.with.${name}`, { ...values, fault });
  return fault;
}

/**
 * Words a note about one line of a file. The result does not name the line.
 * @param {Pick<Problem, "detail" | "reason" | "values">} note
 */
export const noteMessage = (note) => reasonMessage(note) ?? t("fault.page.unknown", { detail: note.detail });

/** @param {Problem | undefined} problem It is absent when the server did not answer. */
export function problemMessage(problem) {
  if (!problem) return t("fault.code.request_timeout");
  if (problem.errors) return t("fault.page.not_imported", { fault: noteMessage(problem) });
  const codeKey = `fault.code.${problem.code}`;
  const fault = reasonMessage(problem) ?? (hasMessage(codeKey) ? t(codeKey) : noteMessage(problem));
  // A number that is out of range, or a fault with no reason, does not say what it is about. The field's label does.
  const isUnplaced = problem.code === "invalid_field" && (!problem.reason || problem.reason.endsWith("number_range"));
  // A field's path looks like `bowlers[2].average` or `scores[0]`.
  const labelKey = `fault.field.${problem.field?.match(/(\w+)(\[\d+\])?$/)?.[1]}`;
  return isUnplaced && hasMessage(labelKey) ? t("fault.page.in_field", { field: t(labelKey), fault }) : fault;
}
