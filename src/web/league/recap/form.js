// Provides the form for one team's recap, including validation, saving and conflicts.

import { ApiError } from "../../api.js";
import { button, draw, field, h, hint, setText } from "../../dom.js";
import { alertLine, formDialog, numberInput } from "../../parts/forms.js";
import { isPersisted } from "../../storage.js";
import { conflictNotice } from "./conflict.js";
import { draftKey, removeDraft, storeDraft } from "./drafts.js";
import { recapGrid } from "./grid.js";
import { conflictingRecap, submitDraft } from "./night.js";
import { firstInvalidBox, locateError, rejectedField } from "./request-body.js";
import { startBuffering, stopBuffering } from "./type-ahead.js";

const DRAFT_STORED = "Not saved yet. What you typed is kept on this device.";
const DRAFT_NOT_STORED = "Not saved yet, and this browser cannot keep it. Leave the page open.";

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
  const saveButton = h("button", { class: "primary" }, isLast ? "Save and finish" : "Save and next team");
  const discardButton = button("Discard what I typed", confirmDiscard, { class: "quiet" });
  const grid = recapGrid(night, typed, { onChange, onLastEnter: () => element.requestSubmit(), afterLast: saveButton });
  const points = numberInput(0, 100_000, { value: typed.points, step: "any", placeholder: "As bowled" });
  points.oninput = () => {
    typed.points = points.value;
    onChange();
  };
  const pointsError = alertLine();
  const override = h(
    "details",
    { open: typed.points !== "" },
    h("summary", {}, "Set the points by hand"),
    field("Points won this week", points),
    pointsError,
  );
  const actions = h("div", { class: "actions" }, saveButton, discardButton);
  const element = h("form", { class: "card", onsubmit }, grid.element, override, error, conflictArea, actions, state);
  const isChanged = () => JSON.stringify(typed) !== JSON.stringify(draft.base);
  let isSaving = false;

  function onChange() {
    if (isChanged()) storeDraft(night, draft);
    else removeDraft(night);
    discardButton.hidden = !isChanged();
    setText(state, isChanged() ? (isPersisted(draftKey(night)) ? DRAFT_STORED : DRAFT_NOT_STORED) : "");
    showConflict();
  }

  function discard() {
    removeDraft(night);
    onDiscarded();
  }

  function confirmDiscard() {
    return formDialog(
      "Discard what you typed",
      hint("The recap goes back to what was last saved."),
      "Discard",
      discard,
    );
  }

  function showConflict() {
    const theirs = conflictingRecap(night, draft);
    conflictArea.hidden = !theirs;
    if (!theirs) return draw(conflictArea);
    const saveMine = () => {
      Object.assign(draft, { base: theirs, wasEntered: true });
      onChange();
      element.requestSubmit();
    };
    draw(conflictArea, conflictNotice(night.league, theirs, typed, { useTheirs: discard, saveMine }));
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
    const isAboutPoints = rejectedField(thrown) === "points_override";
    override.open ||= isAboutPoints;
    const errorLine = isAboutPoints ? pointsError : (grid.showError(problem) ?? error);
    setText(errorLine, problem.text);
    errorLine.tabIndex = -1;
    errorLine.focus();
  }

  async function save() {
    const invalidBox = firstInvalidBox(typed);
    if (invalidBox) return grid.showError(invalidBox);
    startBuffering();
    // An unchanged recap is skipped, except for a team with no members, whose forfeit still has to be recorded.
    const hasNobody = typed.seats.flat().every((line) => line.member === null);
    if (!isChanged() && (draft.wasEntered || !hasNobody)) return onDone(false);
    setText(state, "Saving…");
    if (await submitDraft(night, draft)) {
      removeDraft(night);
      return onDone(true);
    }
    stopBuffering();
    onChange();
    conflictArea.querySelector("section")?.focus();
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

  // Input is blocked during a save, because a change made then would never be sent.
  for (const type of ["beforeinput", "click"])
    element.addEventListener(
      type,
      (event) => {
        if (!isSaving) return;
        event.preventDefault();
        event.stopPropagation();
      },
      { capture: true },
    );
  onChange();
  return { element, focus: () => (conflictArea.querySelector("section") ?? grid).focus() };
}
