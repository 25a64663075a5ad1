// Shows the prize list's balance and payouts in the office, and saves changes to the list.

import { request } from "../../api.js";
import { button, card, h, hint, mount, redraw, setText } from "../../dom.js";
import { t } from "../../i18n.js";
import { withLatest } from "../../manage/changes.js";
import { absorbDoubleTap, form } from "../../parts/forms.js";
import { balance } from "../../parts/payouts.js";
import { isDeepEqual, leaguePath } from "../office/requests.js";
import { unsavedEdits } from "../office/unsaved-edits.js";
import { payoutTables } from "./payouts.js";
import { privateReader } from "./private-reader.js";
import { isEmptyList, prizeFields } from "./prize-fields.js";

/** @typedef {Pick<Api["LeagueAccounts"], "currency" | "prize_list">} ListInCurrency */

/**
 * Throws if someone else has changed the list since it was seen, or the currency in which it was typed.
 * @type {(path: string, seen: ListInCurrency, prize_list: PrizeList) => Promise<void>}
 */
const savePrizeList = (path, seen, prize_list) =>
  withLatest(path, async (/** @type {any} */ current, ifMatch) => {
    // It is there already if an earlier attempt succeeded and only its reply was lost.
    if (isDeepEqual(current.prize_list, prize_list)) return;
    if (!isDeepEqual(current.prize_list, seen.prize_list) || current.currency !== seen.currency)
      throw new Error(t("season_end.prizes.changed_meanwhile"));
    await request("PATCH", path, { body: { prize_list }, ifMatch });
  });

/** @type {(list: PrizeList, prizes: LeaguePrizes) => string} */
function balanceAdvice(list, { left, prizes }) {
  if (left === 0) return t("season_end.prizes.balanced");
  if (left < 0) return t("season_end.prizes.too_much");
  if (!list.rest_by_points) return t("season_end.prizes.too_little");
  return t(
    prizes.some(({ reason }) => reason === "points") ? "season_end.prizes.rounding" : "season_end.prizes.no_points",
  );
}

/** @param {League} league */
export function prizeCard(league) {
  const path = leaguePath(league);
  const editor = h("div", { hidden: true });
  const summary = h("div", { class: "stack" });
  /** @type {SeasonAwards} */
  let season;
  /** @type {any[] | null} */
  let replies = null;
  let hasUnsavedEdits = false;
  const unsaved = unsavedEdits(`league-prizes.${league.id}`);
  let hasLookedForEdits = false;
  const reader = privateReader([`${path}/prizes`, `${path}/accounts`], (latest) => {
    replies = latest;
    if (replies && !hasLookedForEdits) restoreEdits(replies[1]);
    draw();
  });

  /** @param {Child} content */
  function setEditor(content) {
    absorbDoubleTap();
    mount(editor, content);
    editor.hidden = !content;
    draw();
    (editor.querySelector("input") ?? summary.querySelector("button"))?.focus();
  }

  function forgetEdits() {
    hasUnsavedEdits = false;
    unsaved.remove();
  }

  /** @param {Api["LeagueAccounts"]} accounts */
  function restoreEdits(accounts) {
    hasLookedForEdits = true;
    const { edits, seen } = unsaved.load();
    if (!edits.prize_list) return;
    hasUnsavedEdits = true;
    mount(editor, prizeForm({ ...accounts, ...seen }, edits.prize_list));
    editor.hidden = false;
  }

  /**
   * The form stays open after a save, with the new balance below it, since it takes a few tries to use up a fund.
   * @param {Api["LeagueAccounts"]} accounts
   * @param {PrizeList} [restored] What was typed on an earlier visit.
   */
  function prizeForm(accounts, restored) {
    /** @type {ListInCurrency} */
    let seen = accounts;
    const state = h("p", { role: "status", class: "hint" });
    const restoredNote = h("p", { class: "office-warning", hidden: !restored }, t("season_end.prizes.restored"));
    const close = button(t("action.cancel"), () => {
      forgetEdits();
      setEditor(null);
    });
    const fields = prizeFields(league, season, { ...accounts, prize_list: restored ?? seen.prize_list }, (read) => {
      unsaved.store(seen, () => ({ prize_list: read() }));
      setText(state, t("season_end.prizes.unsaved"));
      setText(close, t("action.cancel"));
      hasUnsavedEdits = true;
      draw();
    });
    async function save() {
      const prize_list = fields.read();
      try {
        await savePrizeList(`${path}/accounts`, seen, prize_list);
        seen = { currency: seen.currency, prize_list };
        forgetEdits();
        restoredNote.hidden = true;
      } finally {
        // After a refusal, this shows the list that someone else has saved.
        await reader.read();
      }
      setText(state, t("season_end.prizes.saved"));
      setText(close, t("action.close"));
    }
    const actions = [h("button", { class: "primary" }, t("season_end.prizes.save")), close, state];
    return form([restoredNote, fields.element], actions, save);
  }

  function draw() {
    if (!replies) return redraw(summary, reader.lockedNotice());
    const [prizes, accounts] = /** @type {[LeaguePrizes, Api["LeagueAccounts"]]} */ (replies);
    const isEmpty = isEmptyList(accounts.prize_list);
    const editLabel = t(isEmpty ? "season_end.prizes.set_up" : "season_end.prizes.edit");
    // The printed list would be the one from before the edits.
    const canPrint = !isEmpty && !hasUnsavedEdits;
    const actions = [
      editor.hidden && button(editLabel, () => setEditor(prizeForm(accounts))),
      canPrint && h("a", { class: "button", href: `#${path}/office/end/prizes` }, t("season_end.prizes.print")),
    ];
    redraw(
      summary,
      isEmpty
        ? editor.hidden && hint(t("season_end.prizes.none"))
        : [
            h("div", { "aria-live": "polite", "data-key": "balance" }, balance(prizes)),
            hint(
              balanceAdvice(accounts.prize_list, prizes),
              !prizes.is_final && [" ", t("season_end.prizes.provisional")],
            ),
            h("details", {}, h("summary", {}, t("season_end.prizes.payouts")), payoutTables(league, season, prizes)),
          ],
      h("div", { class: "actions office-steps" }, actions),
    );
  }

  return {
    element: card(t("season_end.prizes.title"), editor, summary),
    /** @type {(latest: League, latestSeason: SeasonAwards) => Promise<void>} */
    update(latest, latestSeason) {
      league = latest;
      season = latestSeason;
      return reader.keepUpWith(season);
    },
  };
}
