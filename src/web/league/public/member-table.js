// Draws the table of members with their averages and handicaps.

import { h } from "../../dom.js";
import { pointsText } from "../format.js";
import { hasBowlerPoints, hasHandicaps } from "../season.js";
import { memberLink } from "./links.js";
import { numberOrDash, table } from "./table.js";

/** @param {League} league */
export const memberTableLegend = (league) =>
  hasHandicaps(league)
    ? "Avg is this season's average. Next and Hcp are the average and handicap for the next week."
    : "Avg is this season's average. Next is the average for the next week.";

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
      { label: "Games", short: "Gms", cell: (member) => member.games },
      { label: "Pins", kind: "minor", cell: (member) => numberOrDash(member.pinfall) },
      { label: "High game", short: "HG", kind: "minor", cell: (member) => numberOrDash(member.high_game) },
      { label: "High series", short: "HS", kind: "minor", cell: (member) => numberOrDash(member.high_series) },
      hasBowlerPoints(league) && {
        label: "Points",
        short: "Pts",
        kind: "minor",
        cell: (member) => pointsText(member.points),
      },
      { label: "Average", short: "Avg", cell: (member) => h("b", {}, numberOrDash(member.average)) },
      { label: "Average for the next week", short: "Next", cell: (member) => numberOrDash(member.next_average) },
      hasHandicaps(league) && { label: "Handicap", short: "Hcp", cell: (member) => member.next_handicap },
    ],
    members,
  );
