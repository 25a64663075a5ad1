// Suggests an event's prize lists for a fund, as a start that the director then edits.

import { divideByPlace, roundPrize } from "../../parts/payouts.js";
import { sumOf } from "./accounts.js";

/** With this power, thirty places pay the winner about a fifth of the fund, and the last place about 1%. */
const STEEPNESS = 0.8;
/** Prizes are rounded as in a fund of this many times the smallest, which takes at most a tenth off it. */
const ROUNDING_SCALE = 20;

/**
 * The winner gets what rounding leaves over, so the list pays exactly the amount.
 * @type {(amount: number, placeCount: number) => number[]}
 */
function prizeList(amount, placeCount) {
  const shares = divideByPlace(amount, placeCount, (place) => place ** -STEEPNESS);
  const others = shares.slice(1).map((share) => roundPrize(share, shares[placeCount - 1] * ROUNDING_SCALE));
  return [amount - sumOf(others, Number), ...others].filter((prize) => prize > 0);
}

/**
 * Returns the event's own list and then each division's. Divisions share half of the fund, by their entries.
 * @param {number} fund
 * @param {number} ratio One entry in this many wins a prize.
 * @param {number} entryCount
 * @param {number[]} divisionSizes
 */
export function suggestedLists(fund, ratio, entryCount, divisionSizes) {
  const placeCount = (/** @type {number} */ size) => Math.max(1, Math.ceil(size / ratio));
  const inDivisions = sumOf(divisionSizes, Number);
  const amounts = divisionSizes.map((size) => size && roundPrize(((fund / 2) * size) / inDivisions, fund));
  return [
    prizeList(fund - sumOf(amounts, Number), placeCount(entryCount)),
    ...amounts.map((amount, index) => prizeList(amount, placeCount(divisionSizes[index]))),
  ];
}
