// Provides the permission check and the dialogs that apply only to a league's matches.

import { idempotentPost, readWithEtag, request } from "../api.js";
import { tokenOf } from "../credentials.js";
import { field, hint } from "../dom.js";
import { findMember } from "../league/recap/member-finder.js";
import { sideOf } from "../lineup.js";
import { formDialog, numberInput, readNumber } from "../parts/forms.js";
import { loadItem } from "../storage.js";
import { gameSelect, gamesOpenToSubstitute } from "./add-bowler.js";
import { changeBowler, requireSameBowler } from "./changes.js";

/**
 * Returns true if this browser's only credential for a league match is its scoring link, which permits fewer changes
 * than the scoring link of a standalone match.
 * @type {(leagueId: string | null, matchId: string | null) => boolean}
 */
export const hasOnlyScoringLink = (leagueId, matchId) =>
  Boolean(leagueId && tokenOf(`/matches/${matchId}`) && !tokenOf(`/leagues/${leagueId}`) && !loadItem("key"));

/** @type {(path: string, board: Board, bowler: Bowler) => Promise<boolean>} */
export async function addLeagueSubstitute(path, board, bowler) {
  const from = gameSelect(gamesOpenToSubstitute(board, bowler));
  const add = idempotentPost(`${path}/bowlers`);
  return findMember(bowler.vacant ? "Fill the vacant seat" : `A substitute for ${bowler.name}`, {
    league: await request("GET", `/leagues/${board.league_id}`),
    team: Number(sideOf(board, bowler)?.team_number),
    isOffered: ({ number }) => !board.bowlers.some((other) => other.member_number === number),
    extra: field("Takes over from", from),
    async onPick(member) {
      const replaces = requireSameBowler((await readWithEtag(path)).state, bowler).number;
      await add({ member_number: member.number, replaces, from_game: Number(from.value) });
    },
  });
}

/**
 * @param {{average: number | string | null, handicap: number | string | null}} overrides The current overrides.
 */
export function overrideFields(overrides) {
  const average = numberInput(0, 300, { value: overrides.average, placeholder: "The league's", step: "any" });
  const handicap = numberInput(0, 300, { value: overrides.handicap, placeholder: "By the average" });
  const note = hint("For this night only. Leave a box empty to use the league's own figure.");
  return { average, handicap, element: [field("Average", average), field("Handicap", handicap), note] };
}

/** @type {(path: string, bowler: Bowler) => Promise<boolean>} */
export function overrideAverage(path, bowler) {
  const { average, handicap, element } = overrideFields(bowler);
  return formDialog(bowler.name, element, "Save", () =>
    changeBowler(path, bowler, { average: readNumber(average), handicap: readNumber(handicap) }),
  );
}
