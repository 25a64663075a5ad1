// Shows who gets what from the prize list.

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { payoutTable } from "../../parts/payouts.js";
import { memberName, pointsText, teamName } from "../format.js";
import { segmentName } from "../season.js";
import { awardFigure, awardName } from "./award-names.js";

/** @type {(league: League, prize: Prize) => string} */
function prizeName(league, { award, division, segment, place, value }) {
  if (award) {
    const values = { award: awardName(award, division), figure: awardFigure(award, value ?? 0), place: place ?? 1 };
    return t(place === 1 ? "season_end.prize.award" : "season_end.prize.award_place", values);
  }
  if (segment) return segmentName(league, segment);
  return place ? t("prizes.place", { place }) : t("league.points_are", { points: pointsText(value ?? 0) });
}

/**
 * Builds a table of the teams, in the order of their places, and one of the bowlers who have won something.
 * @type {(league: League, season: SeasonAwards, prizes: LeaguePrizes, options?: {isForSigning?: boolean}) => Child}
 */
export function payoutTables(league, season, { prizes, currency }, { isForSigning = false } = {}) {
  /** @param {(prize: Prize) => boolean} isTheirs */
  const won = (isTheirs) =>
    prizes.filter(isTheirs).map((prize) => ({ label: prizeName(league, prize), amount: prize.amount }));
  const teams = season.places.map(({ team_number }) => ({
    name: teamName(league, team_number),
    prizes: won((prize) => prize.team_number === team_number),
  }));
  const members = [...new Set(prizes.flatMap((prize) => prize.member_number ?? []))].map((number) => ({
    name: memberName(league, number),
    prizes: won((prize) => prize.member_number === number),
  }));
  return h(
    "div",
    { class: "season-tables payouts" },
    payoutTable(t("season_end.payout.teams"), t("term.team"), teams, currency, isForSigning),
    payoutTable(t("season_end.payout.bowlers"), t("term.bowler"), members, currency, isForSigning),
  );
}
