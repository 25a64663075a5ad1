// Shows the conflict when someone else has saved a recap that differs from the one typed here.

import { button, h } from "../../dom.js";
import { t, tParts } from "../../i18n.js";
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

/** @type {(league: League, theirs: Recap, mine: Recap, choices: {useTheirs: () => unknown, saveMine: () => unknown}) => HTMLElement} */
export function conflictNotice(league, theirs, mine, { useTheirs, saveMine }) {
  const saved = describeRecap(league, theirs);
  const typed = describeRecap(league, mine);
  const differences = saved.map(
    (text, index) =>
      text !== typed[index] &&
      h(
        "li",
        {},
        h("p", {}, tParts("recap.theirs", { line: h("b", {}, text) })),
        h("p", {}, t("recap.yours", { line: typed[index] })),
      ),
  );
  const title = t("recap.conflict_title");
  return h(
    "section",
    { class: "card recap-conflict", "aria-label": title, tabindex: -1 },
    h("h2", {}, title),
    h("ul", { class: "stack" }, differences),
    h("div", { class: "actions" }, button(t("recap.use_theirs"), useTheirs), button(t("recap.save_mine"), saveMine)),
  );
}
