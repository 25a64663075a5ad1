// Provides the desk's menu of settings for the whole centre.

import { request } from "../api.js";
import { field, h, hint } from "../dom.js";
import { locale, t } from "../i18n.js";
import { showMenu } from "../manage/menu.js";
import { formDialog } from "../parts/forms.js";
import { changedFields } from "./changes.js";
import { setSelfServiceEverywhere } from "./setup.js";

/** @param {number} hour */
const formatHour = (hour) => new Date(2000, 0, 1, hour).toLocaleTimeString(locale, { timeStyle: "short" });

async function editCentre() {
  const centre = await request("GET", "/centre");
  const name = h("input", { value: centre.name, autocomplete: "off" });
  const hours = Array.from({ length: 24 }, (_, hour) =>
    h("option", { selected: hour === centre.day_start_hour }, formatHour(hour)),
  );
  const hour = h("select", {}, hours);
  const content = [
    field(t("desk.centre_name"), name),
    hint(t("desk.centre_name_help")),
    field(t("desk.day_start"), hour),
    hint(t("desk.day_start_help")),
  ];
  return formDialog(t("desk.centre"), content, t("action.save"), () => {
    const body = changedFields(centre, { name: name.value.trim() || null, day_start_hour: hour.selectedIndex });
    return request("PATCH", "/centre", { body });
  });
}

export const openSettings = () =>
  showMenu(t("desk.settings"), [
    [t("desk.centre"), editCentre],
    [t("desk.self_service_all"), setSelfServiceEverywhere],
  ]);
