// Shows that a team has a held pre-bowl, and lets the secretary discard it.

import { ApiError, request } from "../../api.js";
import { button, h, hint, setText } from "../../dom.js";
import { t } from "../../i18n.js";
import { consequenceList } from "../../manage/preview.js";
import { alertLine, errorMessage, formDialog } from "../../parts/forms.js";
import { describeEffects } from "../office/effects.js";
import { loadDraft, removeDraft } from "./drafts.js";
import { weekPath } from "./night.js";
import { heldPreBowl } from "./saved.js";

/**
 * Says how to get past the refusal of a lineup that leaves out a pre-bowler. It is empty for any other error.
 * @type {(error: unknown) => string}
 */
export const preBowlAdvice = (error) =>
  error instanceof ApiError && error.problem?.reason === "no_room_for_pre_bowl" ? t("recap.pre_bowl_advice") : "";

/**
 * Resolves to true if the pre-bowl was discarded.
 * @param {TeamNight} night
 */
async function discard(night) {
  const path = `${weekPath(night)}/pre-bowls/${night.team}`;
  const { effects } = await request("DELETE", `${path}?dry_run=true`);
  const content = [
    consequenceList(describeEffects(night.league, effects)),
    loadDraft(night) && hint(t("recap.pre_bowl_typing_goes")),
  ];
  return formDialog(t("recap.discard_pre_bowl"), content, t("recap.discard"), async () => {
    await request("DELETE", path);
    removeDraft(night);
  });
}

/** @type {(night: TeamNight, onDiscarded: () => void) => Child} */
export function preBowlNotice(night, onDiscarded) {
  if (!heldPreBowl(night)) return null;
  const error = alertLine();
  let isBusy = false;
  async function onclick() {
    if (isBusy) return;
    isBusy = true;
    setText(error, "");
    try {
      if (await discard(night)) onDiscarded();
    } catch (thrown) {
      setText(error, errorMessage(thrown));
    }
    isBusy = false;
  }
  return h(
    "section",
    { class: "card recap-held", "aria-label": t("recap.pre_bowl_held") },
    h("h2", {}, t("recap.pre_bowl_held")),
    h("p", {}, t("recap.pre_bowl_held_about", { week: night.week })),
    error,
    h("div", { class: "actions" }, button(t("recap.discard_pre_bowl"), onclick)),
  );
}
