// Shows the conflict when someone else has saved a recap that differs from the one typed here.

import { button, h } from "../../dom.js";
import { memberName } from "../format.js";

/** @type {(league: League, line: RecapLine) => string} */
export const lineName = (league, { member }) => (member === null ? "Vacant" : memberName(league, member));

/** @type {(league: League, recap: Recap) => string[]} */
function describeRecap(league, { seats, points }) {
  /** @param {RecapLine} line */
  const describe = (line) =>
    [
      `${lineName(league, line)} ${line.boxes.map((text) => text || "…").join(" ")}`,
      line.average && `average ${line.average}`,
      line.handicap && `handicap ${line.handicap}`,
    ]
      .filter(Boolean)
      .join(", ");
  return [
    ...seats.map((seat) => seat.map(describe).join("; then ")),
    points ? `Points: ${points}` : "Points as bowled",
  ];
}

/** @type {(league: League, theirs: Recap, mine: Recap, choices: {useTheirs: () => unknown, saveMine: () => unknown}) => HTMLElement} */
export function conflictNotice(league, theirs, mine, { useTheirs, saveMine }) {
  const saved = describeRecap(league, theirs);
  const typed = describeRecap(league, mine);
  const differences = saved.map(
    (text, index) =>
      text !== typed[index] &&
      h("li", {}, h("p", {}, "Theirs: ", h("b", {}, text)), h("p", {}, "Yours: ", typed[index])),
  );
  const title = "Someone else has changed this recap";
  return h(
    "section",
    { class: "card recap-conflict", "aria-label": title, tabindex: -1 },
    h("h2", {}, title),
    h("ul", { class: "stack" }, differences),
    h("div", { class: "actions" }, button("Use theirs", useTheirs), button("Save mine instead", saveMine)),
  );
}
