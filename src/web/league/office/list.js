// Shows the list of leagues that this browser is allowed to manage.

import { t } from "../../i18n.js";
import { longDate } from "../format.js";
import { showManagedList } from "./managed-list.js";

/** @param {League} league */
function describe(league) {
  const teams = t("office.team_count", { count: league.teams.length });
  const season = t("office.list.season", { count: league.week_count, date: longDate(league.first_date) });
  return `${teams} · ${season}`;
}

/** @param {HTMLElement} main */
export default function leaguesView(main) {
  const texts = {
    title: t("office.leagues"),
    setUp: t("office.setup.title"),
    empty: t("office.list.empty"),
    locked: t("office.list.locked"),
  };
  showManagedList(main, "leagues", texts, describe);
}
