// Draws the card above the scores, which says how far the stage has come and offers the director's next step.

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { effectsNotice } from "../../league/office/effects.js";
import { showMenu } from "../../manage/menu.js";
import { actionButton } from "../../parts/action-button.js";
import { officeAddress, tournamentPath } from "../addresses.js";
import { stageTitle } from "../public/results.js";
import { cutList, setFieldByHand, startNextStage, takeStartBack } from "./cut.js";
import { handOutLinks, roundToStart, startOnLanes, takeOffLanes, unfinishedMatches } from "./lanes.js";
import { lostLaneWarnings } from "./lost-lanes.js";
import { recordRollOff, rollOffList, tiesOf } from "./roll-offs.js";
import { countUnfinished, entryOf, isHeadToHead } from "./stage.js";

/** @param {ShownStage} stage */
function progressText(stage) {
  const { complete, entries, pairings } = stage.sheet;
  if (complete) return t(stage.number === stage.event.stages.length ? "day.event_complete" : "day.stage_complete");
  const count = countUnfinished(stage);
  return isHeadToHead(stage)
    ? t("day.matches_left", { count, total: pairings.filter(({ status }) => status !== "bye").length })
    : t("day.entries_left", {
        count,
        total: entries.filter(({ entry_number }) => !entryOf(stage, entry_number).withdrawn).length,
      });
}

/** @type {(stage: ShownStage) => string[]} */
const cutWarnings = ({ standings, event }) =>
  standings.stages
    .filter((own) => own.cut_would_differ || own.seeds_would_differ)
    .map((own) =>
      t(own.cut_would_differ ? "day.cut.would_differ" : "day.cut.seeds_would_differ", {
        stage: stageTitle(event, own.number),
      }),
    );

/** @type {(stage: ShownStage, grid: {unsavedCount: () => number, showRound: (round: number) => unknown}) => HTMLElement} */
export function progressCard(stage, { unsavedCount, showRound }) {
  const { tournament, event, number, sheet } = stage;
  const title = event.stages.length > 1 ? stageTitle(event, number) : event.name;
  const hasNext = number < event.stages.length;
  const nextName = hasNext ? stageTitle(event, number + 1) : "";
  const mayStartNext = hasNext && event.started_stage_count === number;
  const ties = tiesOf(stage);
  // Totals pass each other all day, so a tie across the cut is news only once every score is in.
  const blocking = ties.filter(
    (tie) => tie.isBlocking && (sheet.complete || sheet.pairings.some(({ status }) => status === "tied")),
  );
  const round = roundToStart(stage);
  const hasGamesLeft = isHeadToHead(stage) ? round !== undefined : countUnfinished(stage) > 0;
  const startNext = () => startNextStage(stage, unsavedCount());
  const rollOff = () => recordRollOff(stage, ties);
  const startLabel = t("day.cut.start", { stage: nextName });

  const openMenu = () =>
    showMenu(title, [
      ties.length > 0 && [t("day.roll_off.record"), rollOff],
      mayStartNext && !sheet.complete && [startLabel, startNext],
      mayStartNext && [
        t("day.field.title", { stage: nextName }),
        () => setFieldByHand(stage, number + 1, unsavedCount()),
      ],
      number > 1 && [t("day.field.title", { stage: title }), () => setFieldByHand(stage, number, 0)],
      number > 1 && [t("day.take_back", { stage: title }), () => takeStartBack(stage)],
      sheet.entries.some(({ match_id }) => match_id) && [t("day.lanes.take_off"), () => takeOffLanes(stage)],
      [t("office.standings"), () => location.assign(standingsAddress)],
    ]);
  const standingsAddress = `#${tournamentPath(tournament)}/events/${event.number}`;
  /** @type {(label: string, act: () => unknown, isPrimary?: boolean) => HTMLElement} */
  const action = (label, act, isPrimary) =>
    actionButton(label, title, act, { class: isPrimary && "primary", "data-key": label });
  /** @type {(label: string, href: string) => HTMLElement} */
  const link = (label, href) => h("a", { class: "button primary", href, "data-key": href }, label);

  const actions = [
    blocking.length > 0 && action(t("day.roll_off.record"), rollOff, true),
    mayStartNext && sheet.complete && !blocking.length && action(startLabel, startNext, true),
    hasNext &&
      !mayStartNext &&
      link(t("day.go_to", { stage: nextName }), officeAddress(tournament, "scores", event.number, number + 1)),
    !hasNext && sheet.complete && link(t("day.see_results"), standingsAddress),
    hasGamesLeft && action(t("day.lanes.start"), async () => (await startOnLanes(stage)) && round && showRound(round)),
    unfinishedMatches(stage).length > 0 && action(t("day.lanes.links"), () => handOutLinks(stage)),
    action(t("recap.more"), openMenu),
  ];
  return h(
    "section",
    { class: "card stage-progress", "aria-label": title },
    h("div", { "data-key": "title" }, h("h2", {}, title), h("p", {}, progressText(stage))),
    effectsNotice(lostLaneWarnings(stage)),
    effectsNotice([...cutWarnings(stage), ...blocking.map(({ text }) => t("day.tie.needs_roll_off", { tie: text }))]),
    h("div", { class: "actions", "data-key": "actions" }, actions),
    rollOffList(stage),
    cutList(stage),
  );
}
