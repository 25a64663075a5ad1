// Provides the form for one team's recap, including validation, saving and conflicts.

import { ApiError } from "../../api.js";
import { button, field, h, hint, redraw, setText } from "../../dom.js";
import { t } from "../../i18n.js";
import { alertLine, errorMessage, formDialog, numberInput } from "../../parts/forms.js";
import { blockWhileSaving } from "../../parts/score-grid.js";
import { isPersisted } from "../../storage.js";
import { conflictNotice } from "./conflict.js";
import { teamDateField } from "./date-fields.js";
import { draftKey, removeDraft, storeDraft } from "./drafts.js";
import { recapGrid } from "./grid.js";
import { conflictingRecap, readDates, unreadDates } from "./night.js";
import { preBowlAdvice } from "./pre-bowl.js";
import { firstInvalidBox, locateError, rejectedField } from "./request-body.js";
import { draftSaver } from "./submit.js";
import { startBuffering, stopBuffering } from "./type-ahead.js";
import { emptyBoxes } from "./warnings.js";

/**
 * @param {TeamNight} night
 * @param {RecapDraft} draft
 * @param {{isLast: boolean, onDone: (wasSaved: boolean) => void, onDiscarded: () => void}} flow
 */
export function recapForm(night, draft, { isLast, onDone, onDiscarded }) {
  const { typed } = draft;
  const state = h("p", { class: "hint", role: "status" });
  const error = alertLine();
  const conflictArea = h("div");
  const saveButton = h("button", { class: "primary" }, t(isLast ? "recap.save_and_finish" : "recap.save_and_next"));
  const discardButton = button(t("recap.discard_typing"), confirmDiscard, { class: "quiet" });
  const grid = recapGrid(night, typed, { onChange, onLastEnter: () => element.requestSubmit(), afterLast: saveButton });
  const points = numberInput(0, 100_000, { value: typed.points, step: "any", placeholder: t("recap.as_bowled") });
  points.oninput = () => {
    typed.points = points.value;
    onChange();
  };
  const pointsError = alertLine();
  const override = h(
    "details",
    { open: typed.points !== "" },
    h("summary", {}, t("recap.set_points")),
    field(t("recap.points_this_week"), points),
    pointsError,
  );
  const actions = h("div", { class: "actions" }, saveButton, discardButton);
  const date = teamDateField(night, typed, () => {
    grid.render();
    onChange();
  });
  const figuresNote = h("p", { class: "hint", role: "status" });
  const options = [h("div", {}, grid.extraButton), date.element, override];
  const element = h(
    "form",
    { class: "card", onsubmit },
    grid.element,
    figuresNote,
    options,
    error,
    conflictArea,
    actions,
    state,
  );
  const saveDraft = draftSaver(night, draft, () => {
    date.show();
    grid.render();
    onChange();
  });
  const isChanged = () => JSON.stringify(typed) !== JSON.stringify(draft.base);
  let isSaving = false;
  let isReadingDates = false;

  function onChange() {
    if (isChanged()) storeDraft(night, draft);
    else removeDraft(night);
    discardButton.hidden = !isChanged();
    setText(state, isChanged() ? t(isPersisted(draftKey(night)) ? "recap.draft_kept" : "recap.draft_not_kept") : "");
    showConflict();
    showFigures();
  }

  /** Reads the averages for any new date. If that fails, the typing goes on, and the next change tries again. */
  async function showFigures() {
    if (isReadingDates) return;
    isReadingDates = true;
    try {
      while (unreadDates(night, typed).length) {
        await readDates(night, typed);
        grid.render();
      }
      setText(figuresNote, "");
    } catch (thrown) {
      setText(figuresNote, t("recap.figures_not_read", { cause: errorMessage(thrown) }));
    }
    isReadingDates = false;
  }

  function discard() {
    removeDraft(night);
    onDiscarded();
  }

  function confirmDiscard() {
    return formDialog(t("recap.discard_title"), hint(t("recap.discard_hint")), t("recap.discard"), discard);
  }

  function showConflict() {
    const theirs = conflictingRecap(night, draft);
    conflictArea.hidden = !theirs;
    if (!theirs) return redraw(conflictArea);
    const saveMine = () => {
      Object.assign(draft, { base: theirs, wasEntered: true });
      onChange();
      element.requestSubmit();
    };
    redraw(conflictArea, conflictNotice(night.league, theirs, typed, { useTheirs: discard, saveMine }));
  }

  /**
   * Shows why the save failed. The message takes the focus, so that a secretary who keeps typing the next team's scores
   * without looking up cannot overwrite this team's.
   * @param {unknown} thrown
   */
  function showSaveError(thrown) {
    // The rows are redrawn, because balls may have been bowled on the lanes since they were last drawn.
    if (thrown instanceof ApiError && thrown.isPermanent) grid.render();
    const problem = locateError(typed, thrown);
    problem.text = `${problem.text} ${preBowlAdvice(thrown)}`.trim();
    const isAboutPoints = rejectedField(thrown) === "points_override";
    override.open ||= isAboutPoints;
    if (!isAboutPoints && problem.line) return grid.showError(problem, "message");
    const errorLine = isAboutPoints ? pointsError : error;
    setText(errorLine, problem.text);
    errorLine.tabIndex = -1;
    errorLine.focus();
  }

  async function save() {
    const invalidBox = firstInvalidBox(typed);
    if (invalidBox) return grid.showError(invalidBox, "box");
    startBuffering();
    // An unchanged recap is skipped, except for a team with no members, whose forfeit still has to be recorded.
    const hasNobody = typed.seats.flat().every((line) => line.member === null);
    if (!isChanged() && (draft.wasEntered || !hasNobody)) return onDone(false);
    setText(state, t("recap.saving"));
    if (await saveDraft()) {
      removeDraft(night);
      return onDone(true);
    }
    stopBuffering();
    grid.render();
    onChange();
    // A secretary who has turned down a short save goes on at the empty box.
    (conflictArea.querySelector("section") ?? (emptyBoxes(night, typed).length ? grid : saveButton)).focus();
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (isSaving) return;
    isSaving = true;
    for (const line of [error, pointsError]) setText(line, "");
    await save().catch((thrown) => {
      stopBuffering();
      onChange();
      showSaveError(thrown);
    });
    isSaving = false;
  }

  blockWhileSaving(element, () => isSaving);
  onChange();
  return { element, focus: () => (conflictArea.querySelector("section") ?? grid).focus() };
}
