// Shows the office tab that lists a tournament's bowlers, and adds or changes them.

import { button, h, hint, mount, redraw } from "../../dom.js";
import { t } from "../../i18n.js";
import { officeAddress } from "../addresses.js";
import { isClub } from "../events.js";
import { addBowler, editBowler } from "./bowler-dialog.js";
import { joinFacts } from "./event-summary.js";
import { bowlersLackingAverage, missingAveragesNotice } from "./missing-averages.js";
import { searchList } from "./search-list.js";

/**
 * Describes each bowler's entries, by naming their events. A club has too many nights for that, so they are counted.
 * @param {Tournament} tournament
 */
function describeEntries(tournament) {
  const names = tournament.bowlers.map(() => /** @type {string[]} */ ([]));
  for (const event of tournament.events) {
    for (const entry of event.entries.filter(({ withdrawn }) => !withdrawn)) {
      for (const number of entry.bowler_numbers) names[number - 1].push(event.name);
    }
  }
  if (isClub(tournament)) return names.map((own) => t("director.bowler.nights", { count: own.length }));
  return names.map((own) => own.join(", ") || t("director.bowler.no_entries"));
}

/** @type {DirectorTabOpener} */
export function openBowlersTab(body) {
  const top = h("div", { class: "stack" });
  const list = searchList(t("director.bowler.search"));
  mount(body, top, list.element);
  return ({ tournament, refresh }) => {
    const announce = (/** @type {object | undefined} */ saved) => saved && refresh(t("director.bowler.saved"));
    const open = (/** @type {TournamentBowler} */ bowler) => editBowler(tournament, bowler).then(announce);
    const lacking = bowlersLackingAverage(tournament, tournament.events);
    redraw(
      top,
      h(
        "div",
        { class: "actions bowler-steps" },
        button(t("director.bowler.add"), () => addBowler(tournament).then(announce)),
        h("a", { class: "button", href: officeAddress(tournament, "files") }, t("director.bowler.paste")),
        hint(t("director.bowler_count", { count: tournament.bowlers.length })),
      ),
      missingAveragesNotice(lacking, open),
    );
    const entries = describeEntries(tournament);
    const flagged = new Set(lacking);
    list.show(
      tournament.bowlers.map((bowler, index) => ({
        number: bowler.number,
        title: bowler.name,
        details: joinFacts(
          bowler.average !== null && t("director.average", { average: bowler.average }),
          bowler.division,
          bowler.guest && t("director.bowler.guest"),
          entries[index],
        ),
        flag: flagged.has(bowler) && t("director.no_average"),
        open: () => open(bowler),
      })),
    );
  };
}
