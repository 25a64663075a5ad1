// Shows the result of a saved recap on the next page, because saving moves straight on to the next team.

import { h } from "../../dom.js";
import { t, tParts } from "../../i18n.js";
import { teamName } from "../format.js";
import { recapsLink } from "./addresses.js";
import { matchResult } from "./result.js";
import { heldPreBowl } from "./saved.js";

/** @type {TeamNight | undefined} */
let justSaved;

/** @param {TeamNight} night */
export function saveReceipt(night) {
  justSaved = night;
}

/** Returns the receipt for the recap just saved, and forgets it so that it is shown only once. */
export function takeReceipt() {
  // Emptying every box of a pre-bowl leaves nothing to show.
  if (!justSaved || !(justSaved.match || heldPreBowl(justSaved))) return undefined;
  const { league, week, team, match } = justSaved;
  justSaved = undefined;
  const link = h("a", { href: recapsLink(league.id, week, team) }, teamName(league, team));
  return h(
    "section",
    { class: "card recap-receipt", "aria-label": t("recap.just_saved") },
    h(
      "p",
      { role: "status" },
      match ? tParts("recap.saved", { team: link }) : tParts("recap.saved_pre_bowl", { team: link, week }),
    ),
    match && matchResult(match),
  );
}
