// Sends the changes to a club's night, without undoing what another device has changed since it was displayed.

import { request } from "../../api.js";
import { t } from "../../i18n.js";
import { longDate } from "../../league/format.js";
import { isDeepEqual, pendingEdits } from "../../league/office/requests.js";
import { tournamentPath } from "../addresses.js";
import { isCombined } from "../events.js";
import { readAccounts } from "../money/accounts.js";
import { averagesOf } from "../office/missing-averages.js";
import { write } from "../requests.js";
import { dateOf, isSingles } from "./teams.js";

/** @typedef {import("./teams.js").Member} Member */
/** @typedef {import("./teams.js").Team} Team */
/** @typedef {DirectorContext & {event: TournamentEvent, standings: Api["EventStandings"] | null}} NightContext */

/** An entry leaves out the fields that it does not have. */
const UNSET = { team: null, lane: null, averages: null, withdrawn: false };

/** @param {Tournament} tournament */
export const nightsOf = (tournament) => tournament.events.filter((event) => !isCombined(event));

/** @param {NightContext} night */
export const hasScores = ({ standings }) => Boolean(standings?.entries.some((entry) => entry.game_count > 0));

/**
 * A dry run says which teams change places, but not that their mean games change.
 * @param {NightContext} night
 */
const teamWarnings = (night) => (hasScores(night) && isSingles(night.event) ? [t("club_night.teams_warning")] : []);

/**
 * Adds a night with the settings of the last one, and resolves to its number.
 * @type {(seen: Tournament, name: string, date: string) => Promise<number>}
 */
export async function addNight(seen, name, date) {
  /** @param {Tournament} tournament */
  const onThatDate = (tournament) => nightsOf(tournament).filter((night) => dateOf(tournament, night) === date);
  /** @param {Tournament} current */
  async function bodyFor(current) {
    // Another phone may have added it just now, or this one may have and lost the reply.
    if (onThatDate(current).length > onThatDate(seen).length) return null;
    const last = nightsOf(current).at(-1);
    if (!last) return { name, date };
    const { rules, format, team_size, scratch, stages, prizes, divisions } = last;
    const { entry_fee } = (await readAccounts(current)).events[last.number - 1];
    return { name, date, rules, format, team_size, scratch, stages, prizes, divisions, entry_fee };
  }
  const warnings = onThatDate(seen).length ? [t("club_night.same_date_warning", { date: longDate(date) })] : [];
  const nights = onThatDate(await write(seen, "POST", "/events", bodyFor, { warnings }));
  return nights[nights.length - 1].number;
}

/** @type {(night: NightContext, draw: Api["TeamDraw"]) => Promise<void>} */
export function drawTeams(night, draw) {
  const { tournament, event } = night;
  /** @param {Tournament} current */
  function bodyFor(current) {
    if (!isDeepEqual(current.events[event.number - 1].entries, event.entries))
      throw new Error(t("office.changed_meanwhile"));
    return draw;
  }
  return write(tournament, "POST", `/events/${event.number}/draw`, bodyFor, {
    warnings: teamWarnings(night),
    replacesEntries: true,
  });
}

/** @type {(night: NightContext, wanted: [TournamentEntry, Api["EntryFields"]][], warnings?: string[]) => Promise<void>} */
function changeEntries({ tournament, event }, wanted, warnings) {
  /** @param {Tournament} current */
  function bodyFor(current) {
    const entries = wanted.map(([seen, changes]) => {
      const stored = current.events[event.number - 1].entries[seen.number - 1];
      // A new draw gives the entries' numbers to other bowlers.
      const isSame = [seen, changes].some(
        ({ bowler_numbers }) => stored && isDeepEqual(bowler_numbers, stored.bowler_numbers),
      );
      if (!isSame) throw new Error(t("office.changed_meanwhile"));
      return {
        entry_number: seen.number,
        changes: pendingEdits({ ...UNSET, ...seen }, { ...UNSET, ...stored }, changes),
      };
    });
    return { entries };
  }
  return write(tournament, "PATCH", `/events/${event.number}/entries`, bodyFor, { warnings });
}

/** @type {<Item>(items: Item[], position: number, item: Item) => Item[]} */
const replaced = (items, position, item) => items.map((old, index) => (index === position ? item : old));

/** @type {(night: NightContext, one: Member, other: Member) => Promise<void>} */
export function swapMembers(night, one, other) {
  /** @type {(own: Member, rival: Member) => [TournamentEntry, Api["EntryFields"]]} */
  function exchange({ entry, position }, rival) {
    if (isSingles(night.event)) return [entry, { team: rival.entry.team ?? null, lane: rival.entry.lane ?? null }];
    const bowler_numbers = replaced(entry.bowler_numbers, position, rival.bowlerNumber);
    return [
      entry,
      { bowler_numbers, averages: replaced(averagesOf(night.tournament, entry), position, rival.average) },
    ];
  }
  return changeEntries(night, [exchange(one, other), exchange(other, one)], teamWarnings(night));
}

/** @type {(night: NightContext, entry: TournamentEntry, team: Team) => Promise<void>} */
export const moveToTeam = (night, entry, { number, lane }) =>
  changeEntries(
    night,
    [[entry, { team: number, lane: lane ?? null, withdrawn: false }]],
    entry.team === number ? [] : teamWarnings(night),
  );

/** @type {(night: NightContext, member: Member, withdrawn: boolean) => Promise<void>} */
export const setHasLeft = (night, { entry }, withdrawn) => changeEntries(night, [[entry, { withdrawn }]]);

/** @type {(night: NightContext, member: Member, average: number | null) => Promise<void>} */
export const setAverage = (night, { entry, position }, average) =>
  changeEntries(night, [[entry, { averages: replaced(averagesOf(night.tournament, entry), position, average) }]]);

/**
 * Puts a late arrival in a team of a singles night, with the average that a draw would have fixed for them.
 * @type {(night: NightContext, bowlerNumber: number, team: Team, averages: Api["TeamDraw"]["averages"]) => Promise<void>}
 */
export async function addLateArrival(night, bowlerNumber, team, averages) {
  const { tournament, event } = night;
  const part = `/events/${event.number}`;
  /** @param {Tournament} state */
  const entryIn = (state) =>
    state.events[event.number - 1].entries.find((entry) => entry.bowler_numbers[0] === bowlerNumber);
  const earlier = entryIn(tournament);
  if (earlier) return moveToTeam(night, earlier, team);
  await write(tournament, "POST", `${part}/entries`, async (current) => {
    // A second entry would be a re-entry, with a second fee.
    if (entryIn(current)) return null;
    const body = { bowler_numbers: [bowlerNumber], team_count: 1, averages };
    const drawn = await request("POST", `${tournamentPath(current)}${part}/draw?dry_run=true`, { body });
    return { bowler_numbers: [bowlerNumber], team: team.number, lane: team.lane, averages: entryIn(drawn)?.averages };
  });
}
