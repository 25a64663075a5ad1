// Shows a tournament's office: its tabs, the choice of event, and the open tab kept up to date.

import { h, redraw } from "../../dom.js";
import { t } from "../../i18n.js";
import { redrawn, showOffice } from "../../league/office/frame.js";
import { officeAddress, tournamentPath } from "../addresses.js";
import { openNightTab } from "../club/tab.js";
import { isClub, isCombined } from "../events.js";
import { canHaveBrackets, openBracketsTab } from "../money/brackets-tab.js";
import { openMoneyTab } from "../money/tab.js";
import { scoresTab } from "../scores/tab.js";
import { openBowlersTab } from "./bowlers.js";
import { openEntriesTab } from "./entries.js";
import { eventsTab } from "./events.js";
import { openFilesTab } from "./files.js";
import { openSettingsTab } from "./settings.js";

/** With more events than this, they are chosen from a menu. */
const MAX_EVENT_LINKS = 6;

/**
 * @typedef {object} Tab
 * @property {string} part Its name in the address.
 * @property {string} label
 * @property {DirectorTabOpener} open
 * @property {(event: TournamentEvent) => boolean} [showsEvent] If given, the user chooses among the events that pass.
 * @property {(tournament: Tournament) => boolean} [isOffered]
 * @property {boolean} [isNarrow]
 */

/**
 * The office opens on the first tab that is offered.
 * @type {Tab[]}
 */
const TABS = [
  {
    part: "night",
    label: t("club_night.tab"),
    open: openNightTab,
    showsEvent: (event) => !isCombined(event),
    isOffered: isClub,
  },
  {
    part: "entries",
    label: t("director.tab.entries"),
    open: openEntriesTab,
    showsEvent: (event) => !isCombined(event) || event.opt_in,
    isOffered: (tournament) => !isClub(tournament),
  },
  { part: "scores", label: t("day.tab"), open: scoresTab, showsEvent: (event) => !isCombined(event) },
  {
    part: "brackets",
    label: t("side_pots.tab"),
    open: openBracketsTab,
    showsEvent: canHaveBrackets,
    isOffered: (tournament) => tournament.events.some(canHaveBrackets),
  },
  { part: "money", label: t("payouts.tab"), open: openMoneyTab, isNarrow: true },
  { part: "bowlers", label: t("header.bowlers"), open: openBowlersTab },
  { part: "events", label: t("director.tab.events"), open: redrawn(eventsTab), isNarrow: true },
  { part: "files", label: t("office.tab.files"), open: openFilesTab, isNarrow: true },
  { part: "settings", label: t("office.tab.settings"), open: openSettingsTab, isNarrow: true },
];

/** @type {(tournament: Tournament, tab: Tab, events: TournamentEvent[], chosen?: TournamentEvent) => Child} */
function eventChooser(tournament, tab, events, chosen) {
  if (events.length < 2) return null;
  const label = t("director.event");
  const address = (/** @type {TournamentEvent} */ event) => officeAddress(tournament, tab.part, event.number);
  if (events.length <= MAX_EVENT_LINKS) {
    const links = events.map((event) =>
      h("a", { href: address(event), "aria-current": event === chosen && "true" }, event.name),
    );
    return h("nav", { class: "event-chooser", "aria-label": label }, links);
  }
  const onchange = (/** @type {Event} */ { currentTarget }) =>
    location.assign(/** @type {HTMLSelectElement} */ (currentTarget).value);
  const options = events.map((event) => h("option", { value: address(event), selected: event === chosen }, event.name));
  return h("select", { class: "event-chooser", "aria-label": label, onchange }, options);
}

/** @type {import("../../routes.js").View} */
export default function officeView(main, signal, address) {
  const [id, , part, eventNumber, stageNumber] = address.split("/");
  const path = tournamentPath({ id });
  const navigation = h("div");
  const body = h("div", { class: "stack" });
  let tab = TABS.find((other) => other.part === part);
  /** @type {ReturnType<DirectorTabOpener> | undefined} */
  let update;

  /** @type {(tournament: Tournament, tools: Pick<OfficeContext, "get" | "refresh">) => void | Promise<void>} */
  function draw(tournament, tools) {
    const offered = TABS.filter((other) => other === tab || (other.isOffered?.(tournament) ?? true));
    tab ??= offered[0];
    const events = tab.showsEvent ? tournament.events.filter(tab.showsEvent) : [];
    // A club is at its latest night.
    const event = events.find(({ number }) => number === Number(eventNumber)) ?? events.at(isClub(tournament) ? -1 : 0);
    const links = offered.map((other) => {
      // The event that the user chose stays chosen in the other tabs.
      const kept = eventNumber && event && other.showsEvent?.(event) ? event.number : undefined;
      return h(
        "a",
        { href: officeAddress(tournament, other.part, kept), "aria-current": other === tab && "page" },
        other.label,
      );
    });
    redraw(
      navigation,
      h("nav", { "aria-label": t("office.tabs") }, links),
      eventChooser(tournament, tab, events, event),
    );
    document.title = `${tab.label} · ${tournament.name} · tenpin`;
    body.classList.toggle("narrow", Boolean(tab.isNarrow));
    const office = { tournament, event, stageNumber: Number(stageNumber) || undefined, signal, ...tools };
    update ??= tab.open(body, office);
    return update(office);
  }

  const toList = h("a", { href: "#/tournaments" }, t("header.tournaments"));
  // Each event has a stream of its own, and a tab may show them all, so the office polls.
  return showOffice(main, signal, {
    path,
    links: h("a", { href: `#${path}` }, t("office.standings")),
    content: [navigation, body],
    draw,
    gone: [h("h1", {}, t("director.gone")), h("p", {}, t("office.gone_why"), " ", toList)],
  });
}
