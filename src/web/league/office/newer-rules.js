// Offers a league from an earlier release the rules that new leagues get.

import { card, h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { actionButton } from "../../parts/action-button.js";
import { confirmDialog } from "../../parts/simple-dialogs.js";
import { changeSettings } from "./requests.js";

const NEWER_RULES = /** @type {const} */ ([
  { name: "average_order", value: "date", about: "office.newer.order_about", action: "office.newer.order" },
  {
    name: "blind_without_average",
    value: "vacancy",
    about: "office.newer.blind_about",
    action: "office.newer.blind",
  },
]);

/** @type {(league: League, onSwitched: (name: string, value: string) => unknown) => Child} */
export function newerRulesCard(league, onSwitched) {
  const offers = NEWER_RULES.filter(({ name, value }) => league[name] !== value).map((rule) => {
    const label = t(rule.action);
    async function offer() {
      const save = () => changeSettings(league, { [rule.name]: rule.value });
      if (await confirmDialog(label, t(rule.about), t("office.newer.switch"), save))
        await onSwitched(rule.name, rule.value);
    }
    const action = h("div", {}, actionButton(label, label, offer));
    return h("div", { class: "stack", "data-key": rule.name }, h("p", {}, t(rule.about)), action);
  });
  return offers.length > 0 && card(t("office.newer.title"), hint(t("office.newer.about")), offers);
}
