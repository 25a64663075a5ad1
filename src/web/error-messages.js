// Words the server's faults in the user's language. The server's own sentences are written for programmers.

import { hasMessage, t } from "./i18n.js";

export const LEAGUE_ON_LANE = t("fault.code.lane_busy");

/**
 * Returns the message for a fault's reason, or nothing if this page does not know the reason.
 * @param {Pick<Problem, "reason" | "values">} fault
 */
function reasonMessage({ reason, values }) {
  const key = `fault.${reason}`;
  return hasMessage(key) ? t(key, values) : undefined;
}

/** @param {Problem} problem */
function codeMessage({ code }) {
  const key = `fault.code.${code}`;
  return hasMessage(key) ? t(key) : undefined;
}

/**
 * Words a note about one line of a file. The result does not name the line.
 * @param {Pick<Problem, "detail" | "reason" | "values">} note
 */
export const noteMessage = (note) => reasonMessage(note) ?? t("fault.page.unknown", { detail: note.detail });

/** @param {Problem | undefined} problem It is absent when the server did not answer. */
export function problemMessage(problem) {
  if (!problem) return t("fault.code.request_timeout");
  const [note] = problem.errors ?? [];
  if (note) return t("fault.page.in_line", { line: note.line, fault: noteMessage(note) });
  return reasonMessage(problem) ?? codeMessage(problem) ?? noteMessage(problem);
}
