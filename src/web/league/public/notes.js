// Words the remarks that several public pages make about the league, a week, a pairing, a team or a member.

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { shortDate } from "../format.js";

const HEADINGS = /** @type {const} */ ({
  standings: ["public.standings_before", "public.standings_during", "public.standings_after"],
  averages: ["public.averages_before", "public.averages_during", "public.averages_after"],
  highs: ["public.highs_before", "public.highs_during", "public.highs_after"],
  rosters: ["public.rosters_before", "public.rosters_during", "public.rosters_after"],
});

/**
 * Returns a heading such as "Standings after week 4". It says "after" only once that night is over.
 * @type {(subject: keyof typeof HEADINGS, standings: LeagueStandings) => string}
 */
export function headingAsOf(subject, { week, is_week_complete }) {
  const [before, during, after] = HEADINGS[subject];
  if (!week) return t(before);
  return t(is_week_complete ? after : during, { week });
}

/**
 * Draws a league's or a tournament's notice, if there is one.
 * @param {{notice: string | null}} owner
 */
export const notice = (owner) => owner.notice && h("p", { class: "league-notice", role: "note" }, owner.notice);

/** @type {(date: string | null | undefined) => string} */
export const postponedNote = (date) => (date ? t("public.postponed_to", { date: shortDate(date) }) : "");

/** @type {(date: string | undefined, weekDate: string) => string} */
export const bowledOnNote = (date, weekDate) =>
  date ? t(date < weekDate ? "public.pre_bowled_on" : "public.bowled_on", { date: shortDate(date) }) : "";

/**
 * Returns "" unless the team is out of the league by `week`.
 * @type {(league: League, teamNumber: number, week?: number) => string}
 */
export function withdrawnNote(league, teamNumber, week = league.week_count) {
  const from = league.teams[teamNumber - 1]?.withdrawn_from_week;
  return from && from <= week ? t("public.withdrawn_from", { week: from }) : "";
}

/**
 * Returns "" unless the member is out of the league by `week`.
 * @type {(league: League, memberNumber: number, week?: number) => string}
 */
export function leftNote(league, memberNumber, week = league.week_count) {
  const from = league.members[memberNumber - 1]?.left_from_week;
  return from && from <= week ? t("public.left_from", { week: from }) : "";
}

/** @type {(...notes: (string | false | null | undefined)[]) => string} */
export const joinNotes = (...notes) => notes.filter(Boolean).join(" · ");
