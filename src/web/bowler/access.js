// Tells what this phone may do on a bowler's page, so that the page offers nothing that the server would refuse.

import { isOwnName, linkFor } from "../credentials.js";
import { isStaff } from "../navigation.js";

/**
 * `mayEdit` covers adding, importing, correcting, tagging and deleting the bowler's games outside matches. `mayManage`
 * covers the rest: renaming, handing out links, changing any game of a match or a league, and reading other bowlers. A
 * phone with no link to this page is offered everything, since it is then asked for the key.
 * @param {string} bowler
 */
export function accessTo(bowler) {
  const mayManage = isStaff() || !linkFor(bowler);
  return { mayManage, mayEdit: mayManage || isOwnName(bowler) };
}
