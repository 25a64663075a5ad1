// Shows the office's money tab: the events' fees and prizes, who has paid, and the payouts.

import { button, card, h } from "../../dom.js";
import { formatList } from "../../format.js";
import { t } from "../../i18n.js";
import { loadTabItem, saveTabItem } from "../../storage.js";
import { accountsIfAllowed, lockedNotice } from "./accounts.js";
import { choiceButtons } from "./bowler-list.js";
import { paymentsSection, payoutsSection } from "./bowler-sections.js";
import { eventsSection, readPrizesByHand } from "./events-section.js";
import { liveTab } from "./live-tab.js";
import { isPayoutChanged } from "./wording.js";

const MAX_NAMES = 5;
const SECTION_NAMES = /** @type {const} */ (["events", "payments", "payouts"]);

/** @param {DirectorContext} office */
async function load(office) {
  const { tournament, get } = office;
  const [accounts, prizesByHand] = await Promise.all([
    accountsIfAllowed(tournament, get),
    Promise.all(tournament.events.map((event) => readPrizesByHand(office, event))),
  ]);
  return { ...office, accounts, prizesByHand };
}

/** @type {DirectorTabOpener} */
export function openMoneyTab(body, { tournament }) {
  const storageKey = `money-section.${tournament.id}`;
  let section = SECTION_NAMES.find((name) => name === loadTabItem(storageKey)) ?? "events";
  const { update, draw } = liveTab(body, load, describe);
  const sections = { events: eventsSection, payments: paymentsSection(draw), payouts: payoutsSection(draw) };

  /** @param {typeof section} name */
  function open(name) {
    section = name;
    saveTabItem(storageKey, name);
    draw();
  }

  /** @param {import("./accounts.js").Account[]} changed */
  function changedNotice(changed) {
    const names = formatList(changed.slice(0, MAX_NAMES).map(({ name }) => name));
    const text = t(changed.length > MAX_NAMES ? "payouts.changed.many" : "payouts.changed.notice", {
      names,
      count: changed.length,
    });
    const show =
      section !== "payouts" &&
      h(
        "div",
        {},
        button(t("payouts.changed.show"), () => open("payouts")),
      );
    return h("div", { class: "office-warning", "data-key": "changed" }, h("p", { class: "error" }, text), show);
  }

  /** @type {(state: Awaited<ReturnType<typeof load>>) => Child} */
  function describe({ accounts, ...office }) {
    if (!accounts)
      return card(
        t("payouts.tab"),
        lockedNotice(tournament, () => office.refresh()),
      );
    const changed = accounts.bowlers.filter(isPayoutChanged);
    return [
      choiceButtons(
        t("payouts.tab"),
        SECTION_NAMES.map((name) => [name, t(`payouts.section.${name}`)]),
        section,
        open,
      ),
      changed.length > 0 && changedNotice(changed),
      h("div", { class: "stack", "data-key": section }, sections[section]({ ...office, accounts })),
    ];
  }
  return update;
}
