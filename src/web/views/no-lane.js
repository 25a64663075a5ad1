// Shows the message for a link to a lane that does not exist.

import { h, mount } from "../dom.js";
import { t } from "../i18n.js";

/** @param {HTMLElement} main */
export default function noLaneView(main) {
  document.title = "tenpin";
  const content = [h("h1", {}, t("monitor.lane_gone")), h("p", {}, t("monitor.lane_gone_why"))];
  mount(main, h("div", { class: "stack" }, content));
}
