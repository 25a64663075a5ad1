// Lists each bowler's final average with their association id, as a table and as a file.

import { request } from "../../api.js";
import { h, hint, saveFile } from "../../dom.js";
import { locale, t } from "../../i18n.js";
import { actionButton } from "../../parts/action-button.js";
import { table } from "../../parts/table.js";
import { teamName } from "../format.js";
import { leaguePath } from "../office/requests.js";
import { numberOrDash } from "../public/table.js";

/** @param {League} league */
export function downloadAveragesButton(league) {
  const label = t("season_end.averages.download");
  return actionButton(label, label, async () => {
    const file = await request("GET", `${leaguePath(league)}/export/averages`, { download: true });
    saveFile(file, `${t("season_end.averages.file", { league: league.name })}.csv`);
  });
}

/** @type {(league: League, standings: LeagueStandings, contacts: Api["MemberContacts"]) => Child} */
export function averagesTable(league, standings, contacts) {
  const ids = new Map(contacts.members.map((member) => [member.member_number, member.association_id]));
  const members = [...standings.members].sort((one, other) => one.name.localeCompare(other.name, locale));
  /** @type {import("../../parts/table.js").Column<MemberStanding>[]} */
  const columns = [
    { label: t("term.bowler"), kind: "name", cell: (member) => member.name },
    { label: t("season_end.averages.id"), kind: "text", cell: (member) => ids.get(member.member_number) ?? "" },
    {
      label: t("term.team"),
      kind: "text",
      cell: ({ team_number }) => (team_number ? teamName(league, team_number) : t("league.substitute")),
    },
    { label: t("public.games"), cell: (member) => member.games },
    { label: t("public.pins"), kind: "minor", cell: (member) => numberOrDash(member.pinfall) },
    { label: t("term.average"), cell: (member) => h("b", {}, numberOrDash(member.average)) },
    { label: t("public.high_game"), kind: "minor", cell: (member) => numberOrDash(member.high_game) },
    { label: t("public.high_series"), kind: "minor", cell: (member) => numberOrDash(member.high_series) },
  ];
  return [
    h("div", { class: "season-tables final-averages" }, table(t("season_end.averages.title"), columns, members)),
    league.members.some((member) => member.carried_games > 0) && hint(t("season_end.averages.carried")),
    league.average_games && hint(t("season_end.averages.rolling", { games: league.average_games })),
  ];
}
