// Deals an event's entries onto lanes, squad by squad.

import { h, hint, redraw } from "../../dom.js";
import { t } from "../../i18n.js";
import { row } from "../../league/office/form-layout.js";
import { formDialog } from "../../parts/forms.js";
import { squadsOf } from "../events.js";
import { write } from "../requests.js";
import { checkField, choiceField, numberField, showIf } from "./controls.js";
import { laneRanges } from "./given-lanes.js";

const USUAL_BOWLERS_ON_A_LANE = 4;

/** @typedef {{entry: TournamentEntry, lane: number}} Placing */

/**
 * Fills each lane in turn. Entries that keep their lanes count towards how full those are.
 * @type {(entries: TournamentEntry[], options: {firstLane: number, perLane: number, keepsLanes: boolean}) => Placing[]}
 */
function deal(entries, { firstLane, perLane, keepsLanes }) {
  /** @type {number[]} */
  const counts = [];
  const occupy = (/** @type {number} */ lane) => {
    counts[lane] = (counts[lane] ?? 0) + 1;
  };
  if (keepsLanes) for (const { lane } of entries) if (lane) occupy(lane);
  let lane = firstLane;
  return entries.map((entry) => {
    if (keepsLanes && entry.lane) return { entry, lane: entry.lane };
    while (counts[lane] >= perLane) lane++;
    occupy(lane);
    return { entry, lane };
  });
}

/** @param {Placing[]} placings */
const lanesUsed = (placings) => [...new Set(placings.map(({ lane }) => lane))].sort((one, other) => one - other);

/** @param {string} name */
const squadName = (name) => (name ? t("director.squad", { name }) : t("director.lanes.no_squad"));

/**
 * Opens the dialog, and resolves to true if the lanes were saved.
 * @type {(tournament: Tournament, event: TournamentEvent) => Promise<boolean>}
 */
export function assignLanes(tournament, event) {
  const squads = squadsOf(event.entries.filter(({ withdrawn }) => !withdrawn));
  // The lots are drawn once, so that what is saved is what was shown, even at a second try.
  const lots = event.entries.map(() => Math.random());
  /** @type {Record<string, string>} */
  const squadOptions = Object.fromEntries(
    [t("director.lanes.every_squad"), ...squads.map(({ name }) => squadName(name))].entries(),
  );
  const squad = choiceField(t("director.entry.squad"), squadOptions, "0");
  const firstLane = numberField(t("office.field.first_lane"), tournament.lanes[0] ?? 1, 1, 8000, { required: true });
  const usualCount = Math.max(1, Math.floor(USUAL_BOWLERS_ON_A_LANE / event.team_size));
  const perLane = numberField(t("director.lanes.per_lane"), usualCount, 1, 12, { required: true });
  const order = choiceField(
    t("director.lanes.order"),
    { listed: t("director.lanes.as_listed"), drawn: t("director.lanes.by_lot") },
    "listed",
  );
  const keep = checkField(t("director.lanes.keep"), true);
  const preview = h("div", { class: "stack", "aria-live": "polite" });
  showIf(squad, squads.length > 1);
  showIf(
    keep,
    squads.some(({ entries }) => entries.some(({ lane }) => lane)),
  );

  function plan() {
    const options = {
      firstLane: firstLane.input.valueAsNumber,
      perLane: perLane.input.valueAsNumber,
      keepsLanes: keep.read(),
    };
    const chosen = squad.read() === "0" ? squads : [squads[Number(squad.read()) - 1]];
    return chosen.map(({ name, entries }) => {
      const byLot = [...entries].sort((one, other) => lots[one.number - 1] - lots[other.number - 1]);
      return { name, placings: deal(order.read() === "drawn" ? byLot : entries, options) };
    });
  }
  const allPlacings = () => plan().flatMap(({ placings }) => placings);
  const changes = () => allPlacings().filter(({ entry, lane }) => entry.lane !== lane);

  function showPlan() {
    if (!firstLane.input.validity.valid || !perLane.input.validity.valid) return redraw(preview);
    const lines = plan().map(({ name, placings }) => {
      const lanes = lanesUsed(placings);
      const text = t("director.lanes.plan", {
        entries: t("director.entry_count", { count: placings.length }),
        count: lanes.length,
        lanes: laneRanges(lanes),
      });
      return h("li", {}, (name || squads.length > 1) && h("strong", {}, squadName(name), " "), text);
    });
    const moved = changes().filter(({ entry }) => entry.lane).length;
    const notGiven = tournament.lanes.length
      ? lanesUsed(allPlacings()).filter((lane) => !tournament.lanes.includes(lane))
      : [];
    redraw(
      preview,
      h("ul", { class: "office-summary" }, lines),
      moved > 0 && h("p", { class: "office-warning" }, t("director.lanes.moved", { count: moved })),
      notGiven.length > 0 &&
        h("p", { class: "office-warning" }, t("director.lanes.not_given", { lanes: laneRanges(notGiven) })),
    );
  }
  showPlan();

  const fields = [squad.element, row(firstLane.element, perLane.element), order.element, keep.element];
  const content = [h("div", { class: "stack", oninput: showPlan }, fields), preview, hint(t("director.lanes.by_hand"))];
  return formDialog(t("director.lanes.assign"), content, t("office.lanes.save"), () => {
    const entries = changes().map(({ entry, lane }) => ({ entry_number: entry.number, changes: { lane } }));
    if (!entries.length) throw new Error(t("director.lanes.unchanged"));
    return write(tournament, "PATCH", `/events/${event.number}/entries`, { entries });
  });
}
