// Shows the office tab that lists an event's entries, and leads from the entry list to the lanes and the scores.

import { button, card, h, hint, mount, redraw } from "../../dom.js";
import { formatNumber, t } from "../../i18n.js";
import { officeAddress, tournamentPath } from "../addresses.js";
import { bowlerNames, entryName, isCombined } from "../events.js";
import { editBowler } from "./bowler-dialog.js";
import { addEntry, editEntry, lineupKey } from "./entry-dialog.js";
import { joinFacts } from "./event-summary.js";
import { assignLanes } from "./lanes.js";
import { averagesOf, bowlersLackingAverage, lackingIn, missingAveragesNotice } from "./missing-averages.js";
import { searchList } from "./search-list.js";

/** @type {(tournament: Tournament, entry: TournamentEntry, isReEntry: boolean) => string} */
function describeEntry(tournament, entry, isReEntry) {
  const averages = averagesOf(tournament, entry);
  const average = averages.map((own) => (own === null ? "–" : formatNumber(own))).join(" / ");
  return joinFacts(
    entry.squad && t("director.squad", { name: entry.squad }),
    entry.lane && t("term.lane_name", { name: String(entry.lane) }),
    entry.name && bowlerNames(tournament, entry),
    averages.some((own) => own !== null) && t("director.average", { average }),
    entry.division,
    isReEntry && t("director.entry.re_entry"),
  );
}

/**
 * Says how far the entries have got, and offers what to do with them. The next step is the primary button.
 * @type {(office: DirectorContext, event: TournamentEvent) => Child}
 */
function steps({ tournament, refresh }, event) {
  const active = event.entries.filter(({ withdrawn }) => !withdrawn);
  const usesLanes = active.length > 0 && !isCombined(event);
  const withoutLane = usesLanes ? active.filter(({ lane }) => !lane).length : 0;
  const withdrawn = event.entries.length - active.length;
  /** @type {(label: string, href: string, isNext?: boolean) => HTMLElement} */
  const link = (label, href, isNext) =>
    h("a", { class: isNext ? "button primary" : "button", href, "data-key": href }, label);

  async function add() {
    // Even after a cancel there may be a new bowler to show.
    await refresh((await addEntry(tournament, event)) ? t("director.entry.added") : "");
  }
  async function assign() {
    if (await assignLanes(tournament, event)) await refresh(t("office.lanes.saved"));
  }
  return card(
    event.name,
    hint(
      event.entries.length
        ? joinFacts(
            t("director.entry_count", { count: active.length }),
            withoutLane && t("director.entry.without_lane", { count: withoutLane }),
            withdrawn && t("director.entry.withdrawn_count", { count: withdrawn }),
          )
        : t("director.entry.none"),
    ),
    h(
      "div",
      { class: "actions entry-steps" },
      link(t("director.entry.paste"), officeAddress(tournament, "files"), !event.entries.length),
      button(t("director.entry.add"), add),
      usesLanes && button(t("director.lanes.assign"), assign, { class: withoutLane > 0 && "primary" }),
      usesLanes && [
        link(t("director.entry.print_lanes"), `#${tournamentPath(tournament)}/lanes/${event.number}`),
        link(t("director.entry.print_cards"), `#${tournamentPath(tournament)}/cards/${event.number}`),
        link(t("director.entry.to_scores"), officeAddress(tournament, "scores", event.number), !withoutLane),
      ],
    ),
  );
}

/** @type {(office: DirectorContext, event: TournamentEvent) => import("./search-list.js").ListRow[]} */
function entryRows({ tournament, refresh }, event) {
  const lineups = new Set();
  return event.entries.map((entry) => {
    const isReEntry = lineups.has(lineupKey(entry));
    lineups.add(lineupKey(entry));
    const enterAgain = async () => refresh((await addEntry(tournament, event, entry)) ? t("director.entry.added") : "");
    return {
      number: entry.number,
      title: entryName(tournament, entry),
      details: describeEntry(tournament, entry, isReEntry),
      flag: entry.withdrawn
        ? t("director.entry.withdrawn")
        : lackingIn(tournament, event, entry).length > 0 && t("director.no_average"),
      open: async () =>
        refresh((await editEntry(tournament, event, entry, enterAgain)) ? t("director.entry.saved") : ""),
    };
  });
}

/** @type {DirectorTabOpener} */
export function openEntriesTab(body) {
  const top = h("div", { class: "stack" });
  const list = searchList(t("director.entry.search"));
  mount(body, top, list.element);
  return (office) => {
    const { tournament, event, refresh } = office;
    list.show(event ? entryRows(office, event) : []);
    if (!event)
      return redraw(
        top,
        h("p", {}, h("a", { href: officeAddress(tournament, "events") }, t("director.entry.no_event"))),
      );
    const open = async (/** @type {TournamentBowler} */ bowler) =>
      (await editBowler(tournament, bowler)) && refresh(t("director.bowler.saved"));
    redraw(top, steps(office, event), missingAveragesNotice(bowlersLackingAverage(tournament, [event]), open));
  };
}
