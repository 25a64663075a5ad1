// What is different about changing a league's match.

import { creator, read, request } from "../api.js";
import { tokenOf } from "../credentials.js";
import { field, hint } from "../dom.js";
import { findMember } from "../league/recap/member-finder.js";
import { sideOf } from "../lineup.js";
import { ask, numberIn, numberInput } from "../parts/forms.js";
import { recall } from "../storage.js";
import { changeBowler, stillThere } from "./changes.js";
import { gameChoice, gamesToTake } from "./newcomers.js";

/**
 * Whether all that this browser has for a league's match is its scoring link, which allows less than other matches' do.
 * @type {(leagueId: string | null, matchId: string | null) => boolean}
 */
export const isScorerOnly = (leagueId, matchId) =>
  Boolean(leagueId && tokenOf(`/matches/${matchId}`) && !tokenOf(`/leagues/${leagueId}`) && !recall("key"));

/** @type {(path: string, board: Board, bowler: Bowler) => Promise<boolean>} */
export async function bringInMember(path, board, bowler) {
  const from = gameChoice(gamesToTake(board, bowler));
  const add = creator(`${path}/bowlers`);
  return findMember(bowler.vacant ? "Fill the vacant seat" : `A substitute for ${bowler.name}`, {
    league: await request("GET", `/leagues/${board.league_id}`),
    team: Number(sideOf(board, bowler)?.team_number),
    isOffered: ({ number }) => !board.bowlers.some((other) => other.member_number === number),
    extra: field("Takes over from", from),
    async onPick(member) {
      const replaces = stillThere((await read(path)).state, bowler).number;
      await add({ member_number: member.number, replaces, from_game: Number(from.value) });
    },
  });
}

/**
 * @param {{average: number | string | null, handicap: number | string | null}} set What overrides the league's own now.
 */
export function overrideFields(set) {
  const average = numberInput(0, 300, { value: set.average, placeholder: "The league's", step: "any" });
  const handicap = numberInput(0, 300, { value: set.handicap, placeholder: "By the average" });
  const note = hint("For this night only. Leave a box empty to use the league's own figure.");
  return { average, handicap, element: [field("Average", average), field("Handicap", handicap), note] };
}

/** @type {(path: string, bowler: Bowler) => Promise<boolean>} */
export function overrideAverage(path, bowler) {
  const { average, handicap, element } = overrideFields(bowler);
  return ask(bowler.name, element, "Save", () =>
    changeBowler(path, bowler, { average: numberIn(average), handicap: numberIn(handicap) }),
  );
}
