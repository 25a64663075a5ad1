// Where the code on a free lane's monitor leads: type names, and bowl there.

import { Refusal } from "../api.js";
import { tokenOf } from "../credentials.js";
import { draw, h } from "../dom.js";
import { guestStart } from "../guest-start.js";
import { hasLeagueMatch, isInUse, laneTitle } from "../lane.js";
import { followResource } from "../live.js";
import { ask } from "../parts/forms.js";
import { newMatch } from "../parts/new-match.js";
import { LEAGUE_ON_LANE } from "../problems.js";
import { noLaneView } from "./no-lane.js";

const BUSY = "Another group is bowling on this lane. Wait until they finish, or ask at the desk.";
/** @type {Record<string, string>} */
const REFUSALS = {
  unauthorized: "This code has expired or has been used. Scan the one on the lane's screen now, or ask at the desk.",
  forbidden: BUSY,
};

const mayDisplace = () =>
  ask(
    "This lane is in use",
    h("p", {}, "Another group has not finished here. Starting yours ends their match."),
    "End theirs and start",
    () => {},
  );

/** @type {(main: HTMLElement, path: string, signal: AbortSignal) => Promise<void>} */
export async function guestView(main, path, signal) {
  const { start, recover, namesTried } = guestStart(path);
  /** @param {Board | undefined} match */
  function goOn(match) {
    // Going back must not lead to a form whose invitation is spent.
    if (match && !signal.aborted) location.replace(`#/matches/${match.id}`);
  }
  const form = newMatch((body) =>
    start(body, mayDisplace).then(goOn, (error) => {
      const words = error instanceof Refusal && REFUSALS[error.code ?? ""];
      throw words ? new Error(words) : error;
    }),
  );
  typeNames(form, namesTried());
  const heading = h("h1", { class: "hero" });
  const notice = h("p", { role: "status" });
  const view = h("div", { class: "guest stack" }, heading, notice, h("section", { class: "card" }, form));

  await followResource(path, signal, (/** @type {Lane} */ lane, isFirst) => {
    document.title = `${laneTitle(lane)} · tenpin`;
    heading.textContent = `Who's bowling on lane ${lane.name}?`;
    draw(notice, isInUse(lane) ? inUseNotice(lane) : "Type your names, and keep score on this phone.");
    if (!view.isConnected) draw(main, view);
    // If this fails, the button tries it again.
    if (isFirst) recover().then(goOn, () => {});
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
 * Each name is typed as a bowler would, so that the form adds the next row.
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
