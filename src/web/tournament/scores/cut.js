// Shows who makes the cut to the next stage, starts that stage, and changes or takes back its field.

import { h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { effectsNotice } from "../../league/office/effects.js";
import { entrantList } from "../../parts/entrant-list.js";
import { formDialog } from "../../parts/forms.js";
import { officeAddress } from "../addresses.js";
import { stageTitle } from "../public/results.js";
import { finishedResultsOnly, write } from "../requests.js";
import { countUnfinished, isHeadToHead, numberedName } from "./stage.js";

/** So many of those who miss the cut are listed below it. */
const SHOWN_BELOW_CUT = 3;

/** @param {ShownStage} stage */
const insideCut = ({ standings }) => standings.entries.filter((row) => row.makes_cut);

/** @type {(stage: ShownStage, rows: Api["EntryStanding"][]) => HTMLElement} */
const rowList = (stage, rows) =>
  h(
    "ol",
    { class: "cut-list" },
    rows.map(({ entry_number, place, total, behind_cut, withdrawn }) => {
      const isTied = stage.standings.cut?.tied_entry_numbers.includes(entry_number);
      const note = withdrawn
        ? t("day.withdrawn")
        : isTied
          ? t("day.cut.tied")
          : behind_cut
            ? t("day.cut.behind", { count: behind_cut })
            : null;
      const name = h("span", {}, numberedName(stage, entry_number), " ", h("small", {}, note));
      return h("li", { "data-key": entry_number }, h("b", {}, place), name, h("b", {}, total));
    }),
  );

/** @param {ShownStage} stage */
export function cutList(stage) {
  const inside = insideCut(stage);
  if (!inside.length) return null;
  const below = stage.standings.entries.filter((row) => row.place && !row.makes_cut).slice(0, SHOWN_BELOW_CUT);
  const title = t("day.cut.title", {
    stage: stageTitle(stage.event, stage.number + 1),
    take: stage.standings.cut?.take ?? 0,
  });
  return h(
    "details",
    { "data-key": "cut" },
    h("summary", {}, title),
    rowList(stage, inside),
    below.length > 0 && [h("p", { class: "cut-line" }, t("day.cut.below")), rowList(stage, below)],
  );
}

/** @type {(stage: ShownStage, unsavedCount: number) => string[]} */
function whatIsMissing(stage, unsavedCount) {
  const count = countUnfinished(stage);
  return [
    count > 0 && t(isHeadToHead(stage) ? "day.cut.matches_missing" : "day.cut.scores_missing", { count }),
    unsavedCount > 0 && t("day.cut.unsaved", { count: unsavedCount }),
  ].flatMap((sentence) => sentence || []);
}

/** @type {(stage: ShownStage, number: number, body: object) => Promise<unknown>} */
const start = ({ tournament, event }, number, body) =>
  write(tournament, "POST", `/events/${event.number}/stages/${number}/start`, body, {
    worthTelling: finishedResultsOnly,
  });

/** @type {(stage: ShownStage, number: number) => void} */
const openStage = ({ tournament, event }, number) =>
  location.assign(officeAddress(tournament, "scores", event.number, number));

/** @type {(stage: ShownStage, unsavedCount: number) => Promise<boolean>} */
export async function startNextStage(stage, unsavedCount) {
  const next = stage.number + 1;
  const inside = insideCut(stage);
  const hasTiedSeeds = new Set(inside.map(({ place }) => place)).size < inside.length;
  const content = [
    effectsNotice([...whatIsMissing(stage, unsavedCount), ...(hasTiedSeeds ? [t("day.cut.tied_seeds")] : [])]),
    hint(t("day.cut.start_about")),
    rowList(stage, inside),
  ];
  const title = t("day.cut.start", { stage: stageTitle(stage.event, next) });
  const isStarted = await formDialog(title, content, t("day.start"), () => start(stage, next, {}));
  if (isStarted) openStage(stage, next);
  return isStarted;
}

/**
 * Sets the field of this stage, or of the next one, which that starts.
 * @type {(stage: ShownStage, number: number, unsavedCount: number) => Promise<boolean>}
 */
export async function setFieldByHand(stage, number, unsavedCount) {
  const isNext = number > stage.number;
  const list = entrantList({
    nameOf: (entry) => numberedName(stage, entry),
    choices: { label: t("day.field.add"), numbers: stage.event.entries.map((entry) => entry.number) },
  });
  list.show((isNext ? insideCut(stage) : stage.sheet.entries).map(({ entry_number }) => entry_number));
  function save() {
    const entry_numbers = list.result().numbers;
    if (!entry_numbers.length) throw new Error(t("day.field.empty"));
    return start(stage, number, { entry_numbers });
  }
  const content = [
    effectsNotice(isNext ? whatIsMissing(stage, unsavedCount) : []),
    hint(t("day.field.about")),
    list.element,
  ];
  const title = t("day.field.title", { stage: stageTitle(stage.event, number) });
  const isSet = await formDialog(title, content, t(isNext ? "day.start" : "action.save"), save);
  if (isSet && isNext) openStage(stage, number);
  else if (isSet) await stage.refresh(t("day.field.saved"));
  return isSet;
}

/** @param {ShownStage} stage */
export async function takeStartBack(stage) {
  const warnings = [t("day.take_back_about", { stage: stageTitle(stage.event, stage.number) })];
  await write(stage.tournament, "DELETE", `${stage.part}/start`, undefined, {
    warnings,
    worthTelling: finishedResultsOnly,
  });
  openStage(stage, stage.number - 1);
}
