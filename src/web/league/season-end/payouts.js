// Shows who gets what from the prize list, and how that stands against the fund.

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { formatMoney } from "../../money.js";
import { table } from "../../parts/table.js";
import { memberName, pointsText, teamName } from "../format.js";
import { segmentName } from "../season.js";
import { awardFigure, awardName } from "./award-names.js";

/** @typedef {{name: string, prizes: Prize[]}} Payout */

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
  const teams = season.places.map(({ team_number }) => ({
    name: teamName(league, team_number),
    prizes: prizes.filter((prize) => prize.team_number === team_number),
  }));
  const members = [...new Set(prizes.flatMap((prize) => prize.member_number ?? []))].map((number) => ({
    name: memberName(league, number),
    prizes: prizes.filter((prize) => prize.member_number === number),
  }));
  /** @param {Prize} prize */
  const item = (prize) =>
    h("li", {}, h("span", {}, prizeName(league, prize)), " ", h("span", {}, formatMoney(prize.amount, currency)));
  /** @param {Payout} payout */
  const total = (payout) => payout.prizes.reduce((sum, { amount }) => sum + amount, 0);
  /** @type {(label: string, heading: string, payouts: Payout[]) => Child} */
  const payoutTable = (label, heading, payouts) =>
    payouts.length > 0 &&
    table(
      label,
      [
        { label: heading, kind: "name", cell: (payout) => payout.name },
        { label: t("season_end.payout.for"), kind: "text", cell: (payout) => h("ul", {}, payout.prizes.map(item)) },
        { label: t("term.total"), cell: (payout) => h("b", {}, formatMoney(total(payout), currency)) },
        isForSigning && { label: t("season_end.payout.signature"), kind: "minor", cell: () => "" },
      ],
      payouts,
    );
  return h(
    "div",
    { class: "season-tables payouts" },
    payoutTable(t("season_end.payout.teams"), t("term.team"), teams),
    payoutTable(t("season_end.payout.bowlers"), t("term.bowler"), members),
  );
}

/** @param {LeaguePrizes} prizes */
export function balance({ fund, paid, left, currency }) {
  /** @type {(label: string, amount: number, isWrong?: boolean) => HTMLElement} */
  const figure = (label, amount, isWrong) =>
    h("div", { class: isWrong && "error" }, h("dt", {}, label), " ", h("dd", {}, formatMoney(amount, currency)), " ");
  return h(
    "dl",
    { class: "prize-balance" },
    figure(t("season_end.prizes.fund"), fund),
    figure(t("season_end.prizes.paid"), paid),
    figure(t(left < 0 ? "season_end.prizes.over" : "season_end.prizes.left"), Math.abs(left), left < 0),
  );
}
