// Shows the page that a guest reaches by scanning a free lane's QR code, where they type names and start bowling.

import { ApiError } from "../api.js";
import { tokenOf } from "../credentials.js";
import { draw, h } from "../dom.js";
import { LEAGUE_ON_LANE } from "../error-messages.js";
import { guestStart } from "../guest-start.js";
import { hasLeagueMatch, isInUse, laneTitle } from "../lane.js";
import { followResource } from "../live.js";
import { formDialog } from "../parts/forms.js";
import { newMatchForm } from "../parts/new-match.js";
import noLaneView from "./no-lane.js";

const LANE_BUSY = "Another group is bowling on this lane. Wait until they finish, or ask at the desk.";
/** @type {Record<string, string>} */
const MESSAGE_BY_CODE = {
  unauthorized: "This code has expired or has been used. Scan the one on the lane's screen now, or ask at the desk.",
  forbidden: LANE_BUSY,
};

const confirmReplace = () =>
  formDialog(
    "This lane is in use",
    h("p", {}, "Another group has not finished here. Starting yours ends their match."),
    "End theirs and start",
    () => {},
  );

/** @type {import("../routes.js").View} */
export default async function guestView(main, signal, path) {
  const { start, recover, lastTypedNames } = guestStart(path);
  /** @param {Board | undefined} match */
  function openMatch(match) {
    // This replaces the history entry, so that Back does not return to a form whose invitation has been used.
    if (match && !signal.aborted) location.replace(`#/matches/${match.id}`);
  }
  const form = newMatchForm((body) =>
    start(body, confirmReplace).then(openMatch, (error) => {
      const message = error instanceof ApiError && MESSAGE_BY_CODE[error.code ?? ""];
      throw message ? new Error(message) : error;
    }),
  );
  typeNames(form, lastTypedNames());
  const heading = h("h1", { class: "hero" });
  const notice = h("p", { role: "status" });
  const view = h("div", { class: "guest stack" }, heading, notice, h("section", { class: "card" }, form));

  await followResource(path, signal, (/** @type {Lane} */ lane, isFirst) => {
    document.title = `${laneTitle(lane)} · tenpin`;
    heading.textContent = `Who's bowling on lane ${lane.name}?`;
    draw(notice, isInUse(lane) ? inUseNotice(lane) : "Type your names, and keep score on this phone.");
    if (!view.isConnected) draw(main, view);
    // A failure is ignored here, because submitting the form tries the recovery again.
    if (isFirst) recover().then(openMatch, () => {});
  });
  if (!signal.aborted) noLaneView(main);
}

/** @param {Lane} lane */
function inUseNotice(lane) {
  const match = `/matches/${lane.match_id}`;
  if (!tokenOf(match)) return hasLeagueMatch(lane) ? LEAGUE_ON_LANE : "A match is under way on this lane.";
  return ["Your match is under way on this lane. ", h("a", { href: `#${match}` }, "Keep its score")];
}

/**
 * Fills in the names, firing an input event for each so that the form adds the next row.
 * @type {(form: HTMLElement, names: string[]) => void}
 */
function typeNames(form, names) {
  for (const [index, name] of names.entries()) {
    const input = form.querySelector(".lineup")?.children[index]?.querySelector("input");
    if (!input) return;
    input.value = name;
    input.dispatchEvent(new Event("input"));
  }
}
