// Shows the message for a link to a lane that does not exist.

import { h, mount } from "../dom.js";
import { t } from "../i18n.js";

/** @param {HTMLElement} main */
export default function noLaneView(main) {
  document.title = "tenpin";
  mount(main, h("h1", {}, t("monitor.lane_gone")), h("p", {}, t("monitor.lane_gone_why")));
}
