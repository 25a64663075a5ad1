// Draws the table of members with their averages and handicaps.

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { table } from "../../parts/table.js";
import { pointsText } from "../format.js";
import { hasBowlerPoints, hasHandicaps } from "../season.js";
import { memberLink } from "./links.js";
import { numberOrDash } from "./table.js";

/**
 * Explains why the averages of these members may not be their pins divided by their games.
 * @type {(league: League, members: LeagueMember[]) => string}
 */
export function averageRules({ average_games }, members) {
  const carried = members.some((member) => member.carried_games > 0) ? t("public.legend_carried") : "";
  const rolling = average_games === null ? "" : t("public.legend_rolling", { games: average_games });
  return `${carried} ${rolling}`.trim();
}

/** @param {League} league */
export const memberTableLegend = (league) =>
  `${t(hasHandicaps(league) ? "public.legend_with_handicap" : "public.legend")} ${averageRules(league, league.members)}`.trim();

/** @typedef {Exclude<keyof MemberStanding, "name">} Figure */

/** @type {(key: Figure, label: string, short?: string, rest?: Partial<MemberColumn>) => MemberColumn} */
const figure = (key, label, short, rest) => ({
  key,
  label,
  short,
  value: (member) => member[key],
  cell: (member) => numberOrDash(member[key]),
  ...rest,
});

/** @type {{kind: "minor"}} */
const MINOR = { kind: "minor" };

/**
 * @param {League} league
 * @param {string} label The heading of the column of names.
 * @param {(member: MemberStanding) => string} [note]
 * @returns {MemberColumn[]}
 */
export function memberColumns(league, label, note) {
  /** @param {MemberStanding} member */
  function name(member) {
    const remark = note?.(member);
    return [memberLink(league, member.member_number), remark ? h("small", {}, remark) : null];
  }
  /** @type {(MemberColumn | false)[]} */
  const columns = [
    { key: "name", label, kind: "name", cell: name, value: (member) => member.name },
    figure("games", t("public.games"), t("public.games_short")),
    figure("pinfall", t("public.pins"), undefined, MINOR),
    figure("high_game", t("public.high_game"), t("public.high_game_short"), MINOR),
    figure("high_series", t("public.high_series"), t("public.high_series_short"), MINOR),
    hasBowlerPoints(league) &&
      figure("points", t("public.points"), t("public.points_short"), {
        ...MINOR,
        cell: (member) => pointsText(member.points),
      }),
    figure("average", t("term.average"), t("public.average_short"), {
      cell: (member) => h("b", {}, numberOrDash(member.average)),
    }),
    figure("next_average", t("public.average_next_week"), t("public.next_short")),
    hasHandicaps(league) && figure("next_handicap", t("term.handicap"), t("public.handicap_short")),
  ];
  return columns.filter((column) => column !== false);
}

/** @type {(league: League, label: string, members: MemberStanding[], note?: (member: MemberStanding) => string) => HTMLElement} */
export const memberTable = (league, label, members, note) => table(label, memberColumns(league, label, note), members);
