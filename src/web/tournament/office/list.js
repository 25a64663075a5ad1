// Shows the list of tournaments that this browser is allowed to manage.

import { t } from "../../i18n.js";
import { longDate } from "../../league/format.js";
import { showManagedList } from "../../league/office/managed-list.js";

/** @param {Api["ListedTournament"]} tournament */
const describe = ({ date, bowler_count }) =>
  `${longDate(date)} · ${t("director.bowler_count", { count: bowler_count })}`;

/** @param {HTMLElement} main */
export default function tournamentsView(main) {
  const texts = {
    title: t("header.tournaments"),
    setUp: t("director.setup.title"),
    empty: t("director.list.empty"),
    locked: t("director.list.locked"),
  };
  showManagedList(main, "tournaments", texts, describe);
}
