// Suggests a prize list for a fund, as a start that the secretary then edits.

import { divideByPlace, roundPrize } from "../../parts/payouts.js";
import { hasHandicaps } from "../season.js";

const PLACES_SHARE = 0.4;
const SEGMENTS_SHARE = 0.1;
const AWARDS_SHARE = 0.15;

/**
 * The better half of the teams get money by place, and each award has one winner. The rest goes by points, so that
 * every team gets something and the list follows the fund.
 * @type {(league: League, season: SeasonAwards, fund: number) => Omit<PrizeList, "fund">}
 */
export function suggestedPrizes(league, season, fund) {
  const placeCount = Math.max(2, Math.ceil(league.teams.length / 2));
  const shares = divideByPlace(fund * PLACES_SHARE, placeCount, (place) => placeCount + 1 - place);
  const places = shares.map((share) => roundPrize(share, fund));

  /** @type {AwardKind[]} */
  const withHandicap = hasHandicaps(league) ? ["high_series_handicap", "high_game_handicap"] : [];
  /** @type {AwardKind[]} */
  const kinds = ["high_average", "high_series", "high_game", ...withHandicap, "most_improved"];
  // If only some bowlers had a division, prizes by division would leave the others out.
  const isDivided = league.members.every(({ team_number, division }) => !team_number || division);
  const divisions = [...new Set(season.awards.flatMap(({ division }) => division ?? []))];
  const groups = isDivided && divisions.length > 0 ? divisions : [null];
  const perAward = roundPrize((fund * AWARDS_SHARE) / (kinds.length * groups.length), fund);

  const segmentCount = season.segments.length;
  return {
    places,
    per_segment: segmentCount > 1 ? roundPrize((fund * SEGMENTS_SHARE) / segmentCount, fund) : null,
    per_point: null,
    rest_by_points: true,
    awards: kinds.flatMap((kind) => groups.map((division) => ({ kind, division, amounts: [perAward] }))),
    one_prize_each: true,
  };
}
