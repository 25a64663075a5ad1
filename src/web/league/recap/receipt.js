// Carries what the server made of a recap on to the next screen, since saving moves on at once.

import { h } from "../../dom.js";
import { teamName } from "../format.js";
import { recapsLink } from "./addresses.js";
import { matchResult } from "./result.js";

/** @type {TeamNight | undefined} */
let justSaved;

/** @param {TeamNight} night */
export function saveReceipt(night) {
  justSaved = night;
}

/** It is shown once. */
export function takeReceipt() {
  if (!justSaved?.match) return undefined;
  const { league, week, team, match } = justSaved;
  justSaved = undefined;
  const link = h("a", { href: recapsLink(league.id, week, team) }, teamName(league, team));
  return h(
    "section",
    { class: "card recap-receipt", "aria-label": "Just saved" },
    h("p", { role: "status" }, "Saved ", link, "."),
    matchResult(match),
  );
}
