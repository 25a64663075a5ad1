// Builds the menu items that make a bowler a guest, or put a guest's games into their history.

import { request } from "../api.js";
import { ownLink, vouchesFor } from "../credentials.js";
import { t } from "../i18n.js";
import { hasOwner, mayBeStaff } from "./access.js";
import { requireSameBowler, withLatest } from "./changes.js";
import { changeBowler } from "./preview.js";

/** @type {(path: string, board: Board, bowler: Bowler) => import("./menu.js").MenuItem} */
export function guestItem(path, board, bowler) {
  const { name, guest, vacant } = bowler;
  if (hasOwner(board) || vacant) return false;
  if (guest && vouchesFor(name)) return [t("manage.this_is_me"), () => claim(path, bowler)];
  const title = t(guest ? "manage.clear_guest" : "manage.set_guest");
  const text = t(guest ? "manage.clear_guest_text" : "manage.set_guest_text", { name });
  const change = () => changeBowler(path, bowler, { guest: !guest }, { title, text, action: t("action.save") });
  return mayBeStaff(board) && [title, change];
}

/** @type {(path: string, bowler: Bowler) => Promise<void>} */
const claim = (path, bowler) =>
  withLatest(path, (board, ifMatch) =>
    request("PATCH", `${path}/bowlers/${requireSameBowler(board, bowler).number}`, {
      body: { guest: false },
      ifMatch,
      token: ownLink()?.token,
    }),
  );
