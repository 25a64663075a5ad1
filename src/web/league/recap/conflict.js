// Shows the conflict when someone else has saved a recap that differs from the one typed here.

import { t } from "../../i18n.js";
import { conflictCard } from "../../parts/score-grid.js";
import { longDate, memberName } from "../format.js";

/** @type {(league: League, line: RecapLine) => string} */
export const lineName = (league, { member }) => (member === null ? t("recap.vacant") : memberName(league, member));

/** @type {(league: League, recap: Recap) => string[]} */
function describeRecap(league, { seats, extras, bowledOn, points }) {
  /** @param {RecapLine} line */
  const describe = (line) =>
    [
      `${lineName(league, line)} ${line.boxes.map((text) => text || "…").join(" ")}`,
      line.average && t("recap.conflict_average", { average: line.average }),
      line.handicap && t("recap.conflict_handicap", { handicap: line.handicap }),
      line.bowledOn && t("recap.was_bowled_on", { date: longDate(line.bowledOn) }),
    ]
      .filter(Boolean)
      .join(", ");
  return [
    ...seats.map((seat) => seat.map(describe).join(" → ")),
    points ? t("league.points_are", { points }) : t("recap.points_as_bowled"),
    bowledOn ? t("recap.conflict_date", { date: longDate(bowledOn) }) : t("recap.conflict_no_date"),
    extras.length
      ? t("recap.conflict_extras", { lines: extras.map(describe).join("; ") })
      : t("recap.conflict_no_extras"),
  ];
}

/** @type {(league: League, theirs: Recap, mine: Recap, choices: import("../../parts/score-grid.js").ConflictChoices) => HTMLElement} */
export const conflictNotice = (league, theirs, mine, choices) =>
  conflictCard(t("recap.conflict_title"), describeRecap(league, theirs), describeRecap(league, mine), choices);
