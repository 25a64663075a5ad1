// Provides the tick that withdraws an entry or brings it back, and offers the same for its bowlers' other entries.

import { h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { isDeepEqual } from "../../league/office/requests.js";
import { entryName } from "../events.js";
import { write } from "../requests.js";
import { checkField } from "./controls.js";

/** @type {(tournament: Tournament, event: TournamentEvent, entry: TournamentEntry, withdrawn: boolean) => Promise<void>} */
function setWithdrawn(tournament, event, entry, withdrawn) {
  return write(tournament, "PATCH", `/events/${event.number}/entries/${entry.number}`, (current) => {
    const stored = current.events[event.number - 1].entries[entry.number - 1];
    // Someone else may have found the partner a stand-in meanwhile.
    if (!isDeepEqual(stored?.bowler_numbers, entry.bowler_numbers)) throw new Error(t("office.changed_meanwhile"));
    return Boolean(stored.withdrawn) === withdrawn ? null : { withdrawn };
  });
}

/**
 * The other entries start unticked, since a partner or a team may still bowl with someone else.
 * @type {(tournament: Tournament, entry: TournamentEntry) => {element: HTMLElement, read: () => boolean, saveOthers: () => Promise<void>}}
 */
export function withdrawalFields(tournament, entry) {
  const own = checkField(t("director.entry.withdraw"), entry.withdrawn);
  const isChanged = () => own.read() !== Boolean(entry.withdrawn);
  /** @param {TournamentEntry} other */
  const canFollow = (other) =>
    other !== entry &&
    Boolean(other.withdrawn) === Boolean(entry.withdrawn) &&
    other.bowler_numbers.some((number) => entry.bowler_numbers.includes(number));
  const others = tournament.events.flatMap((event) =>
    event.entries.filter(canFollow).map((other) => {
      const title = t("director.entry.title", { event: event.name, number: other.number });
      return { event, other, tick: checkField(`${title}: ${entryName(tournament, other)}`, false) };
    }),
  );
  const offer = h(
    "fieldset",
    { class: "other-entries", hidden: true },
    h("legend", {}, t(entry.withdrawn ? "director.entry.restore_others" : "director.entry.withdraw_others")),
    others.map(({ tick }) => tick.element),
  );
  own.input.oninput = () => {
    offer.hidden = !isChanged() || !others.length;
  };
  return {
    element: h("div", {}, own.element, hint(t("director.entry.withdraw_help")), offer),
    read: own.read,
    async saveOthers() {
      for (const { event, other, tick } of others) {
        if (isChanged() && tick.read()) await setWithdrawn(tournament, event, other, own.read());
      }
    },
  };
}
