// Rewords the server's errors, which are written for programmers, as messages that a bowler can act on.

const UNREACHABLE = "The server cannot be reached. Check the network, and try again.";
const SCORE_CHANGED = "Someone else has changed the score meanwhile.";
export const LEAGUE_ON_LANE =
  "A league match is under way on this lane, and a new group cannot replace it. Use another lane, or wait until it is finished or the desk takes it off.";

/** @type {Record<string, string>} */
const MESSAGE_BY_CODE = {
  unauthorized: "This needs the server's key, or a link that allows it.",
  lane_idle: "Nobody is up on this lane.",
  lane_busy: LEAGUE_ON_LANE,
  in_league:
    "That belongs to the league, so it cannot be changed in one match. The secretary changes it for the season.",
  cross_site: "The server does not take changes from this address. Ask whoever runs it.",
  not_found: "That is no longer here. It may have been deleted.",
  game_complete: "That game is already finished.",
  match_complete: "The match is over.",
  bowler_absent: "That bowler is not bowling this game. Tap their name to change that.",
  nothing_to_undo: "There is no ball to take back.",
  out_of_step: SCORE_CHANGED,
  version_mismatch: `${SCORE_CHANGED} Look at it again, and then retry.`,
  in_match: "This game is part of a match, so change it there.",
  key_reused: "That was mixed up with an earlier change. Try it again.",
  unavailable: "The server is busy. Try again in a moment.",
  request_timeout: UNREACHABLE,
  store_full: "The server has no room for more. Tell whoever runs it.",
  internal: "Something went wrong on the server. Tell whoever runs it.",
};

/** @param {string} field A field's path, such as `bowlers[2].from_game`. */
const readableFieldName = (field) => (field.split(".").at(-1) ?? field).replace(/\[\d+\]/, "").replaceAll("_", " ");

/** @param {Problem | undefined} problem */
export function problemMessage(problem) {
  if (!problem) return UNREACHABLE;
  // The server's detail says why, and who may do it.
  if (problem.code === "forbidden") return `Your link does not allow that. ${problem.detail}`;
  const text =
    MESSAGE_BY_CODE[problem.code] ?? problem.detail.replace(/`([^`]*)`/g, (_, field) => readableFieldName(field));
  return text.charAt(0).toUpperCase() + text.slice(1);
}
