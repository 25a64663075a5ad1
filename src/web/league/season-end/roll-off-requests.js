// Adds and removes roll-offs. The API replaces the whole list, so each change is made to the latest one.

import { request } from "../../api.js";
import { t } from "../../i18n.js";
import { isDeepEqual, leaguePath, withLatestLeague } from "../office/requests.js";
import { rollOffText } from "./title.js";

/** @type {(league: League, edit: (current: League) => RollOff[]) => Promise<void>} */
const changeRollOffs = (league, edit) =>
  withLatestLeague(league, async (current, ifMatch) => {
    const roll_offs = edit(current);
    if (!isDeepEqual(roll_offs, current.roll_offs))
      await request("PATCH", leaguePath(league), { body: { roll_offs }, ifMatch });
  });

/**
 * Lists the recorded roll-offs whose result this one could overturn.
 * @type {(league: League, rollOff: RollOff) => RollOff[]}
 */
export const rivalRollOffs = (league, { segment, team_numbers }) =>
  league.roll_offs.filter(
    (other) => other.segment === segment && (!segment || other.team_numbers.some((it) => team_numbers.includes(it))),
  );

/**
 * Throws if that would overturn a roll-off which someone else has recorded since `seen` was read.
 * @type {(seen: League, rollOff: RollOff) => Promise<void>}
 */
export const addRollOff = (seen, rollOff) =>
  changeRollOffs(seen, (current) => {
    const rivals = rivalRollOffs(current, rollOff);
    // It is there already if an earlier attempt succeeded and only its reply was lost.
    if (isDeepEqual(rivals.at(-1), rollOff)) return current.roll_offs;
    const unseen = rivals.find((rival) => !seen.roll_offs.some((known) => isDeepEqual(known, rival)));
    if (unseen) throw new Error(t("season_end.roll_off.recorded_meanwhile", { result: rollOffText(current, unseen) }));
    return [...current.roll_offs, rollOff];
  });

/** @type {(league: League, rollOff: RollOff) => Promise<void>} */
export const removeRollOff = (league, rollOff) =>
  changeRollOffs(league, (current) => current.roll_offs.filter((other) => !isDeepEqual(other, rollOff)));
