// One team's recap, from the first key to the server.

import { Refusal } from "../../api.js";
import { button, draw, field, h, hint, say } from "../../dom.js";
import { alertLine, ask, numberInput } from "../../parts/forms.js";
import { outlastsReload } from "../../storage.js";
import { faultOf, firstMistake, refusedField } from "./body.js";
import { draftName, dropDraft, keepDraft } from "./drafts.js";
import { recapGrid } from "./grid.js";
import { rivalRecap, saveDraft } from "./night.js";
import { rivalNotice } from "./rival.js";
import { holdKeys, releaseKeys } from "./type-ahead.js";

const KEPT = "Not saved yet. What you typed is kept on this device.";
const KEPT_UNTIL_CLOSED = "Not saved yet, and this browser cannot keep it. Leave the page open.";

/**
 * @param {Night} night
 * @param {RecapDraft} draft
 * @param {{isLast: boolean, onDone: (wasSaved: boolean) => void, onDiscarded: () => void}} flow
 */
export function recapForm(night, draft, { isLast, onDone, onDiscarded }) {
  const { typed } = draft;
  const state = h("p", { class: "hint", role: "status" });
  const error = alertLine();
  const rival = h("div");
  const saveButton = h("button", { class: "primary" }, isLast ? "Save and finish" : "Save and next team");
  const discardButton = button("Discard what I typed", confirmDiscard, { class: "quiet" });
  const grid = recapGrid(night, typed, { onChange, onLastEnter: () => element.requestSubmit(), afterLast: saveButton });
  const points = numberInput(0, 100_000, { value: typed.points, step: "any", placeholder: "As bowled" });
  points.oninput = () => {
    typed.points = points.value;
    onChange();
  };
  const pointsFault = alertLine();
  const override = h(
    "details",
    { open: typed.points !== "" },
    h("summary", {}, "Set the points by hand"),
    field("Points won this week", points),
    pointsFault,
  );
  const actions = h("div", { class: "actions" }, saveButton, discardButton);
  const element = h("form", { class: "card", onsubmit }, grid.element, override, error, rival, actions, state);
  const isChanged = () => JSON.stringify(typed) !== JSON.stringify(draft.base);
  let isSaving = false;

  function onChange() {
    if (isChanged()) keepDraft(night, draft);
    else dropDraft(night);
    discardButton.hidden = !isChanged();
    say(state, isChanged() ? (outlastsReload(draftName(night)) ? KEPT : KEPT_UNTIL_CLOSED) : "");
    showRival();
  }

  function discard() {
    dropDraft(night);
    onDiscarded();
  }

  function confirmDiscard() {
    return ask("Discard what you typed", hint("The recap goes back to what was last saved."), "Discard", discard);
  }

  function showRival() {
    const theirs = rivalRecap(night, draft);
    rival.hidden = !theirs;
    if (!theirs) return draw(rival);
    const saveMine = () => {
      Object.assign(draft, { base: theirs, wasEntered: true });
      onChange();
      element.requestSubmit();
    };
    draw(rival, rivalNotice(night.league, theirs, typed, { useTheirs: discard, saveMine }));
  }

  /**
   * The focus goes to the words, where the next team's scores, typed without looking up, can change nothing.
   * @param {unknown} refusal
   */
  function showRefusal(refusal) {
    // Balls may have come in from the lanes since the rows were drawn.
    if (refusal instanceof Refusal && refusal.isFinal) grid.render();
    const fault = faultOf(typed, refusal);
    const isAboutPoints = refusedField(refusal) === "points_override";
    override.open ||= isAboutPoints;
    const place = isAboutPoints ? pointsFault : (grid.showFault(fault) ?? error);
    say(place, fault.text);
    place.tabIndex = -1;
    place.focus();
  }

  async function save() {
    const mistake = firstMistake(typed);
    if (mistake) return grid.showFault(mistake);
    holdKeys();
    // A team with no members has nothing to type, and still needs its forfeit recorded.
    const hasNobody = typed.seats.flat().every((line) => line.member === null);
    if (!isChanged() && (draft.wasEntered || !hasNobody)) return onDone(false);
    say(state, "Saving…");
    if (await saveDraft(night, draft)) {
      dropDraft(night);
      return onDone(true);
    }
    releaseKeys();
    onChange();
    rival.querySelector("section")?.focus();
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (isSaving) return;
    isSaving = true;
    for (const line of [error, pointsFault]) say(line, "");
    await save().catch((refusal) => {
      releaseKeys();
      onChange();
      showRefusal(refusal);
    });
    isSaving = false;
  }

  // A change made while the recap is on its way would never be sent.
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
  return { element, focus: () => (rival.querySelector("section") ?? grid).focus() };
}
