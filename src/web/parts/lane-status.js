// Follows the lane of the match that is being scored, for its number and for what its visit has left.

import { t } from "../i18n.js";
import { laneTitle } from "../lane.js";
import { ownerPath } from "../lineup.js";
import { followResource } from "../live.js";
import { minutesLeft } from "../server-clock.js";
import { asTimePasses, whatIsLeft, whyNoMoreGames } from "../visit-limits.js";

/**
 * @typedef {object} LaneStatus
 * @property {string} title
 * @property {string[]} left What the visit has left, in a few words each.
 * @property {string} [whyNoMoreGames] Why a guest cannot add a game.
 * @property {string} [whyNoUndo] Why a guest cannot take a ball back.
 */

/**
 * Calls `onStatus` whenever the status changes. There is none while the match is not on this lane, as after a move.
 * @type {(lanePath: string, matchPath: string, signal: AbortSignal, onStatus: (status?: LaneStatus) => void) => Promise<void>}
 */
export async function followLaneStatus(lanePath, matchPath, signal, onStatus) {
  if (signal.aborted) return;
  /** @type {Lane | undefined} */
  let lane;
  /** @type {LaneStatus | undefined} */
  let reported;

  function report() {
    const status = lane && `/matches/${lane.match_id}` === matchPath ? statusOf(lane) : undefined;
    if (JSON.stringify(status) === JSON.stringify(reported)) return;
    reported = status;
    onStatus(status);
  }

  asTimePasses(signal, report);
  await followResource(lanePath, signal, (state) => {
    lane = state;
    report();
  });
  lane = undefined;
  if (!signal.aborted) report();
}

/** @type {(lane: Lane) => LaneStatus} */
function statusOf(lane) {
  const { visit, match } = lane;
  const title = laneTitle(lane);
  if (!visit) {
    // A match that bowled to its end keeps its visit until the desk ends that.
    const isVisitOver = match?.status === "complete" && !match.ended && !ownerPath(match);
    const reason = isVisitOver ? t("fault.visit_over") : undefined;
    return { title, left: [], whyNoMoreGames: reason, whyNoUndo: reason };
  }
  const isLastGame = visit.games_left === 0 && lane.in_use;
  const left =
    minutesLeft(visit) === 0
      ? [t("guest.time_is_up")]
      : [...(isLastGame ? [t("guest.last_game")] : []), ...whatIsLeft(visit)];
  return { title, left, whyNoMoreGames: whyNoMoreGames(visit) };
}
