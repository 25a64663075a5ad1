// Builds the menu of an entry on a score card: its match on the lanes, and its withdrawal.

import { t } from "../../i18n.js";
import { showMenu } from "../../manage/menu.js";
import { write } from "../requests.js";
import { showScoringLink } from "./lanes.js";
import { entryOf, isHeadToHead, numberedName } from "./stage.js";

/** @type {(stage: ShownStage, card: ScoreCard, entry: EntrySheet) => Promise<void>} */
export function entryMenu(stage, { pairing }, entry) {
  const number = entry.entry_number;
  const name = numberedName(stage, number);
  const matchId = pairing ? pairing.match_id : entry.match_id;
  const withdrawn = !entryOf(stage, number).withdrawn;

  async function changeWithdrawal() {
    const warnings = withdrawn
      ? [t(isHeadToHead(stage) ? "day.withdraw_forfeits" : "day.withdraw_about", { name })]
      : [];
    await write(
      stage.tournament,
      "PATCH",
      `/events/${stage.event.number}/entries/${number}`,
      { withdrawn },
      { warnings },
    );
    await stage.refresh(t(withdrawn ? "day.has_withdrawn" : "day.is_back", { name }));
  }
  return showMenu(name, [
    matchId !== null && [t("day.open_match"), () => location.assign(`#/matches/${matchId}`)],
    matchId !== null && [t("share.scoring_link"), () => showScoringLink(name, matchId)],
    [t(withdrawn ? "day.withdraw" : "manage.undo_withdrawal"), changeWithdrawal],
  ]);
}
