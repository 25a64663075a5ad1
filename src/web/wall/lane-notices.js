// Words what a lane's screen says about the lane itself: what its visit has left, and why a guest cannot start there.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { isInUse, staffVisit } from "../lane.js";
import { minutesLeft } from "../server-clock.js";
import { whyNoMoreGames } from "../visit-limits.js";

const FEW_MINUTES = 5;

/** @type {(text: string, kind?: "warning" | "stop") => HTMLElement} */
const badge = (text, kind) => h("strong", { class: kind }, text);

/** @type {(lane: Lane) => Child} */
export function statusBadges(lane) {
  if (lane.closed) return badge(t("monitor.closed"), "stop");
  if (!lane.visit) return null;
  const minutes = minutesLeft(lane.visit);
  const games = lane.visit.games_left;
  if (minutes === 0) return badge(t("monitor.time_is_up"), "stop");
  if (games === 0 && !isInUse(lane)) return badge(t("monitor.no_games_left"), "stop");
  return [
    minutes !== null && badge(t("monitor.minutes_left", { minutes }), minutes <= FEW_MINUTES ? "warning" : undefined),
    games !== null && badge(games ? t("monitor.games_left", { count: games }) : t("monitor.last_game")),
  ];
}

/**
 * Returns what to show in place of a start code that the server would refuse, or null if a guest can start.
 * @param {Lane} lane
 */
export function askAtDeskText(lane) {
  if (lane.closed) return t("monitor.ask_for_another_lane");
  const visit = staffVisit(lane);
  if (!visit) return lane.self_service ? null : t("monitor.ask_to_open");
  return whyNoMoreGames(visit) ? t("monitor.ask_for_more") : null;
}
