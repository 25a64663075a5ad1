// Shows the office's Scores tab, in which the director runs one stage of an event.

import { h, hint, mount, redraw } from "../../dom.js";
import { t } from "../../i18n.js";
import { officeAddress, tournamentPath } from "../addresses.js";
import { stageTitle } from "../public/results.js";
import { stageDrafts } from "./drafts.js";
import { scoreGrid } from "./grid.js";
import { progressCard } from "./progress.js";

/** @param {ShownStage} stage */
function stageChooser({ tournament, event, number }) {
  const links = event.stages.map((_, index) => {
    const name = stageTitle(event, index + 1);
    const href = officeAddress(tournament, "scores", event.number, index + 1);
    if (index >= event.started_stage_count) return h("span", {}, t("day.not_started", { stage: name }));
    return h("a", { href, "aria-current": index + 1 === number && "step" }, name);
  });
  return links.length > 1 && h("nav", { class: "stage-chooser", "aria-label": t("day.stages") }, links);
}

/** @param {EntrySheet[]} entries */
const byNumber = (entries) => new Map(entries.map((entry) => [entry.entry_number, entry]));

/**
 * Lays one stage out, and returns the function that shows its later states.
 * @type {(body: HTMLElement, first: ShownStage, onSaved: () => void, signal: AbortSignal) => (stage: ShownStage) => void}
 */
function openStage(body, first, onSaved, signal) {
  let shown = first;
  const drafts = stageDrafts(first);
  const top = h("div", { class: "stack" });
  const grid = scoreGrid(first, drafts, showSaved, signal);
  mount(body, h("div", { class: "stack stage-scores" }, top, grid.element));

  /** @param {ShownStage} stage */
  function show(stage) {
    shown = stage;
    grid.show(stage);
    redraw(
      top,
      stageChooser(stage),
      progressCard(stage, { unsavedCount: () => drafts.all().length, showRound: grid.showRound }),
    );
  }

  /** @param {EntrySheet[]} saved */
  function showSaved(saved) {
    onSaved();
    const entries = byNumber([...shown.sheet.entries, ...saved]);
    show({ ...shown, entries, sheet: { ...shown.sheet, entries: [...entries.values()] } });
  }
  return show;
}

/** @type {DirectorTabOpener} */
export function scoresTab(body, { signal, stageNumber }) {
  /** @type {{key: string, show: (stage: ShownStage) => void} | undefined} */
  let open;
  /** Reads are numbered, so that a slow one cannot undo what a later read or a save has shown. */
  let readCount = 0;
  let shownRead = 0;
  /** @type {unknown[]} */
  let shownParts = [];

  function onSaved() {
    shownRead = ++readCount;
    shownParts = [];
  }

  return async ({ tournament, event, get, refresh }) => {
    if (!event) {
      open = undefined;
      return mount(body, hint(t("day.no_events")));
    }
    // The tab stays on its stage, even if someone else starts the next one.
    stageNumber = Math.min(stageNumber ?? event.started_stage_count, event.started_stage_count);
    const number = stageNumber;
    const part = `/events/${event.number}/stages/${number}`;
    const path = tournamentPath(tournament);
    const read = ++readCount;
    const [sheet, standings] = await Promise.all([
      get(path + part),
      get(`${path}/events/${event.number}/standings?stage=${number}`),
    ]);
    if (signal.aborted || read < shownRead || !sheet?.started || !standings) return;
    // The replies are read one by one. If an entry or a bowler was added in between, the next read has them all.
    if (
      standings.tournament_version !== tournament.version ||
      sheet.entries.some((/** @type {EntrySheet} */ own) => own.entry_number > event.entries.length)
    )
      return;
    const parts = [tournament, sheet, standings];
    shownRead = read;
    if (parts.every((own, index) => own === shownParts[index])) return;
    shownParts = parts;

    const stage = {
      tournament,
      event,
      number,
      rules: event.stages[number - 1],
      part,
      sheet,
      entries: byNumber(sheet.entries),
      standings,
      refresh,
    };
    const key = `${part} ${event.name}`;
    if (open?.key !== key) open = { key, show: openStage(body, stage, onSaved, signal) };
    open.show(stage);
  };
}
