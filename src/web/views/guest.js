// Shows the page that a guest reaches by scanning a free lane's QR code, where they type names and start bowling.

import { ApiError, hasErrorCode } from "../api.js";
import { tokenOf } from "../credentials.js";
import { h, hint, mount, redraw, setText } from "../dom.js";
import { COMPETITION_ON_LANE } from "../error-messages.js";
import { guestStart } from "../guest-start.js";
import { t, tParts } from "../i18n.js";
import { hasCompetitionMatch, isInUse, laneTitle, staffVisit } from "../lane.js";
import { followResource } from "../live.js";
import { loadLater, loadView } from "../loading.js";
import { formDialog } from "../parts/forms.js";
import { newMatchForm, ownNames } from "../parts/new-match.js";
import { serverNow } from "../server-clock.js";
import { asTimePasses, whatIsLeft, whyNoMoreGames } from "../visit-limits.js";

const confirmReplace = () =>
  formDialog(t("guest.in_use_title"), h("p", {}, t("guest.in_use_text")), t("guest.replace"), () => {});

/** @type {import("../routes.js").View} */
export default async function guestView(main, signal, path) {
  const { start, recover, ownInvitation } = guestStart(path);
  /** @type {Lane | undefined} */
  let lane;
  /**
   * What the server last said about the scanned code. Nothing is shown until it has been asked.
   * @type {Api["Token"] | "expired" | "unreachable" | undefined}
   */
  let invitation;
  let isStarting = false;
  let hasTyped = false;

  /** @param {Board | undefined} match */
  function openMatch(match) {
    if (match) form.discardDraft();
    // This replaces the history entry, so that Back does not return to a form whose invitation has been used.
    if (match && !signal.aborted) location.replace(`#/matches/${match.id}`);
    return Boolean(match);
  }

  /** @param {object} body */
  async function startAndOpen(body) {
    // A server with no key refuses nobody, so only the page can keep its guests to what the desk has set.
    const refusal = lane && isKeyless() && whyNoStart(lane);
    if (refusal) throw new Error(refusal);
    isStarting = true;
    try {
      isStarting = openMatch(await start(body, confirmReplace));
    } catch (error) {
      isStarting = false;
      if (!hasErrorCode(error, "unauthorized")) throw error;
      invitation = "expired";
      throw new Error(t(lane && isInUse(lane) ? "guest.lane_busy" : "guest.code_expired"));
    } finally {
      render();
    }
  }

  const form = newMatchForm("guest", startAndOpen, { names: ownNames(), offersGuests: false });
  form.addEventListener("input", (event) => {
    // Restoring the draft also fires this event.
    hasTyped ||= event.isTrusted;
  });
  // Only a server with a key gives invitations, and only there are names marked as guests.
  const aboutGuests = tokenOf(`${path}/start`) && ownNames().length > 0 && hint(t("link.others_are_guests"));
  // The scoring view is fetched while the guest types.
  loadLater("views/score.js", ["sheet.css", "scoring.css"]);
  const heading = h("h1", { class: "hero" });
  const notice = h("p", { role: "status" });
  const allowance = h("p", { class: "allowance" });
  const entry = h("div", { class: "stack" }, allowance, h("section", { class: "card" }, form), aboutGuests);
  const view = h("div", { class: "guest stack" }, heading, notice, entry);

  const isKeyless = () => typeof invitation === "object" && !invitation.token;

  /** @param {Lane} lane */
  function obstacleOn(lane) {
    // With no key, a guest may replace another group's match after a question.
    if (isInUse(lane) && !isKeyless()) return inUseNotice(lane);
    return whyNoStart(lane) ?? (invitation === "expired" ? t("guest.code_expired") : undefined);
  }

  function render() {
    // While this phone starts its match, the lane would seem to have been taken by another group.
    if (!lane || !invitation || isStarting || signal.aborted) return;
    const obstacle = obstacleOn(lane);
    const visit = staffVisit(lane);
    // A form is never taken from under someone who is typing.
    entry.hidden = Boolean(obstacle) && !hasTyped;
    document.title = `${laneTitle(lane)} · tenpin`;
    setText(heading, entry.hidden ? laneTitle(lane) : t("guest.title", { name: lane.name }));
    notice.classList.toggle("obstacle", Boolean(obstacle));
    redraw(notice, obstacle ?? (isInUse(lane) ? inUseNotice(lane) : t("guest.hint")));
    setText(allowance, visit && !obstacle ? describeAllowance(visit) : "");
    form.setLimits({ games: visit?.games_left, bowlers: visit?.bowler_count });
    if (!view.isConnected) mount(main, view);
  }

  async function checkInvitation() {
    if (isStarting || invitation === "expired") return;
    invitation = await ownInvitation().catch((error) => {
      if (!(error instanceof ApiError)) throw error;
      return error.code === "unauthorized" ? "expired" : "unreachable";
    });
    render();
  }

  function isCheckDue() {
    if (typeof invitation !== "object") return invitation === "unreachable";
    return Date.parse(invitation.expires_at ?? "") <= serverNow();
  }
  asTimePasses(signal, () => (isCheckDue() ? checkInvitation() : render()));

  await followResource(path, signal, async (/** @type {Lane} */ next, isFirst) => {
    // Another group's start cancels this phone's invitation.
    const hasOtherMatch = next.match_id !== lane?.match_id;
    lane = next;
    // A failure is ignored here, because submitting the form tries the recovery again.
    if (isFirst && (await recover().then(openMatch, () => false))) return;
    if (isFirst || hasOtherMatch) await checkInvitation();
    render();
  });
  lane = undefined;
  if (signal.aborted) return;
  const { default: noLaneView } = await loadView("views/no-lane.js", []);
  if (!signal.aborted) noLaneView(main, signal, path);
}

/**
 * Returns what the desk must do before a guest can start here, if anything.
 * @param {Lane} lane
 */
function whyNoStart(lane) {
  if (lane.closed) return t("guest.lane_closed");
  const visit = staffVisit(lane);
  if (visit) return whyNoMoreGames(visit);
  return lane.self_service ? undefined : t("guest.ask_at_desk");
}

/** @param {Api["LaneVisit"]} visit */
function describeAllowance(visit) {
  const bowlers = visit.bowler_count ? [t("guest.up_to_bowlers", { count: visit.bowler_count })] : [];
  return [...whatIsLeft(visit), ...bowlers].join(" · ");
}

/** @param {Lane} lane */
function inUseNotice(lane) {
  const match = `/matches/${lane.match_id}`;
  if (!tokenOf(match)) return hasCompetitionMatch(lane) ? COMPETITION_ON_LANE : t("guest.match_under_way");
  return tParts("guest.own_match", { link: h("a", { href: `#${match}?lane=${lane.id}` }, t("guest.keep_score")) });
}
