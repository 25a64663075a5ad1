// Names a season's awards, and formats the figures with which they are won.

import { formatDecimal } from "../../format.js";
import { formatNumber, t } from "../../i18n.js";
import { hasHandicaps } from "../season.js";

/** @type {(kind: AwardKind, division?: string | null) => string} */
export function awardName(kind, division) {
  const award = t(`season_end.award.${kind}`);
  return division ? t("season_end.award_in_division", { award, division }) : award;
}

/** @type {(kind: AwardKind, value: number) => string} */
export function awardFigure(kind, value) {
  if (kind === "high_average") return formatDecimal(value, 2);
  if (kind === "most_improved") return `+${formatDecimal(value, 2)}`;
  return kind === "attendance" ? t("term.games", { count: value }) : formatNumber(value);
}

/**
 * Returns the league's awards. In a scratch league, those with handicap would only repeat the others.
 * @type {(league: League, season: SeasonAwards) => SeasonAwards["awards"]}
 */
export const awardsOf = (league, { awards }) =>
  awards.filter(({ kind }) => hasHandicaps(league) || !kind.endsWith("_handicap"));
