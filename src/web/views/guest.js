// Shows the page that a guest reaches by scanning a free lane's QR code, where they type names and start bowling.

import { ApiError } from "../api.js";
import { tokenOf } from "../credentials.js";
import { h, hint, mount, redraw, setText } from "../dom.js";
import { LEAGUE_ON_LANE } from "../error-messages.js";
import { guestStart } from "../guest-start.js";
import { t, tParts } from "../i18n.js";
import { hasLeagueMatch, isInUse, laneTitle } from "../lane.js";
import { followResource } from "../live.js";
import { loadLater, loadView } from "../loading.js";
import { formDialog } from "../parts/forms.js";
import { newMatchForm, ownNames } from "../parts/new-match.js";

/** @type {Record<string, string>} */
const MESSAGE_BY_CODE = { unauthorized: t("guest.code_expired"), forbidden: t("guest.lane_busy") };

const confirmReplace = () =>
  formDialog(t("guest.in_use_title"), h("p", {}, t("guest.in_use_text")), t("guest.replace"), () => {});

/** @type {import("../routes.js").View} */
export default async function guestView(main, signal, path) {
  const { start, recover, lastTypedNames } = guestStart(path);
  /** @param {Board | undefined} match */
  function openMatch(match) {
    // This replaces the history entry, so that Back does not return to a form whose invitation has been used.
    if (match && !signal.aborted) location.replace(`#/matches/${match.id}`);
  }
  /** @param {object} body */
  const startAndOpen = (body) =>
    start(body, confirmReplace).then(openMatch, (error) => {
      const message = error instanceof ApiError && MESSAGE_BY_CODE[error.code ?? ""];
      throw message ? new Error(message) : error;
    });
  const typed = lastTypedNames();
  const form = newMatchForm(startAndOpen, { names: typed.length ? typed : ownNames(), offersGuests: false });
  // Only a server with a key gives invitations, and only there are names marked as guests.
  const aboutGuests = tokenOf(`${path}/start`) && ownNames().length > 0 && hint(t("link.others_are_guests"));
  // The scoring view is fetched while the guest types.
  loadLater("views/score.js", ["sheet.css", "scoring.css"]);
  const heading = h("h1", { class: "hero" });
  const notice = h("p", { role: "status" });
  const view = h("div", { class: "guest stack" }, heading, notice, h("section", { class: "card" }, form), aboutGuests);

  await followResource(path, signal, (/** @type {Lane} */ lane, isFirst) => {
    document.title = `${laneTitle(lane)} · tenpin`;
    setText(heading, t("guest.title", { name: lane.name }));
    redraw(notice, isInUse(lane) ? inUseNotice(lane) : t("guest.hint"));
    if (!view.isConnected) mount(main, view);
    // A failure is ignored here, because submitting the form tries the recovery again.
    if (isFirst) recover().then(openMatch, () => {});
  });
  if (signal.aborted) return;
  const { default: noLaneView } = await loadView("views/no-lane.js", []);
  if (!signal.aborted) noLaneView(main, signal, path);
}

/** @param {Lane} lane */
function inUseNotice(lane) {
  const match = `/matches/${lane.match_id}`;
  if (!tokenOf(match)) return hasLeagueMatch(lane) ? LEAGUE_ON_LANE : t("guest.match_under_way");
  return tParts("guest.own_match", { link: h("a", { href: `#${match}` }, t("guest.keep_score")) });
}
