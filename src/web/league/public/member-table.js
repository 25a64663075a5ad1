// Draws the table of members with their averages and handicaps.

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { table } from "../../parts/table.js";
import { pointsText } from "../format.js";
import { hasBowlerPoints, hasHandicaps } from "../season.js";
import { memberLink } from "./links.js";
import { numberOrDash } from "./table.js";

/** @param {League} league */
export const memberTableLegend = (league) => t(hasHandicaps(league) ? "public.legend_with_handicap" : "public.legend");

/**
 * @param {League} league
 * @param {string} label The table's label, which also heads the column of names.
 * @param {MemberStanding[]} members
 * @param {(member: MemberStanding) => string} [note]
 */
export const memberTable = (league, label, members, note) =>
  table(
    label,
    [
      {
        label,
        kind: "name",
        cell: (member) => [memberLink(league, member.member_number), note && h("small", {}, note(member))],
      },
      { label: t("public.games"), short: t("public.games_short"), cell: (member) => member.games },
      { label: t("public.pins"), kind: "minor", cell: (member) => numberOrDash(member.pinfall) },
      {
        label: t("public.high_game"),
        short: t("public.high_game_short"),
        kind: "minor",
        cell: (member) => numberOrDash(member.high_game),
      },
      {
        label: t("public.high_series"),
        short: t("public.high_series_short"),
        kind: "minor",
        cell: (member) => numberOrDash(member.high_series),
      },
      hasBowlerPoints(league) && {
        label: t("public.points"),
        short: t("public.points_short"),
        kind: "minor",
        cell: (member) => pointsText(member.points),
      },
      {
        label: t("term.average"),
        short: t("public.average_short"),
        cell: (member) => h("b", {}, numberOrDash(member.average)),
      },
      {
        label: t("public.average_next_week"),
        short: t("public.next_short"),
        cell: (member) => numberOrDash(member.next_average),
      },
      hasHandicaps(league) && {
        label: t("term.handicap"),
        short: t("public.handicap_short"),
        cell: (member) => member.next_handicap,
      },
    ],
    members,
  );
