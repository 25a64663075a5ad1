// Shows the public page that lists every member, with the best average first.

import { card, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { teamName } from "../format.js";
import { memberTable, memberTableLegend } from "./member-table.js";
import { chosenStandings, inWeek, weekChoice } from "./week-choice.js";

/** @param {MemberStanding} member */
const exactAverage = ({ games, pinfall }) => (games ? pinfall / games : -1);

/** @type {LeaguePage} */
export async function averagesPage(context) {
  const { league } = context;
  const standings = await chosenStandings(context);
  if (!standings) return null;
  const members = [...standings.members].sort(
    (one, other) => exactAverage(other) - exactAverage(one) || (other.next_average ?? 0) - (one.next_average ?? 0),
  );
  /** @param {MemberStanding} member */
  const team = ({ team_number }) => (team_number ? teamName(league, team_number) : t("league.substitute"));
  const averages = members.length
    ? [hint(memberTableLegend(league)), memberTable(league, t("public.bowlers"), members, team)]
    : hint(t("public.league_is_empty"));
  const heading = t(standings.week ? "public.averages_after" : "public.averages_before", { week: standings.week });
  return {
    title: t("public.averages"),
    content: [weekChoice(context, inWeek("/averages")), card(heading, averages)],
  };
}
