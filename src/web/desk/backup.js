// Describes how the server's daily backups are going.

import { h, hint } from "../dom.js";
import { t } from "../i18n.js";
import { formatDayAndClock, minutesSince } from "./visit.js";

/** A backup is made just after each midnight, and a day is 25 hours long when the clocks go back. */
const OVERDUE_AFTER_MINUTES = 26 * 60;

/** @param {Api["DailyBackups"]} backup */
export function backupStatus({ enabled, error, last_succeeded_at: lastAt }) {
  const warning = (/** @type {string} */ text) => h("p", { class: "error" }, text);
  const isOverdue = lastAt && minutesSince(lastAt) > OVERDUE_AFTER_MINUTES;
  if (!enabled) return h("div", { class: "backup" }, hint(t("desk.backup_off")));
  return h(
    "div",
    { class: "backup" },
    error ? warning(t("desk.backup_failing", { error })) : isOverdue && warning(t("desk.backup_overdue")),
    hint(lastAt ? t("desk.backup_last", { time: formatDayAndClock(lastAt) }) : t("desk.backup_none")),
  );
}
