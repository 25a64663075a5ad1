// Provides the fields for a tournament's settings, used both to create one and to edit it.

import { field, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { handicapFields, timeZoneSelect } from "../../league/office/common-fields.js";
import { fold, row } from "../../league/office/form-layout.js";
import { noticeFields } from "../../league/office/optional-rules.js";
import { currencyField } from "../../parts/currency-field.js";
import { textField } from "./controls.js";

/** @param {Pick<Tournament, "name" | "date" | "start_time" | "time_zone" | "currency" | "handicap_formula" | "notice">} current */
export function settingsFields(current) {
  const name = textField(t("term.name"), current.name, { name: "name", required: true });
  const date = textField(t("term.date"), current.date, {
    name: "date",
    type: "date",
    max: "9999-12-31",
    required: true,
  });
  const time = textField(t("office.field.start_time"), current.start_time, {
    name: "start_time",
    type: "time",
    required: true,
  });
  const zone = timeZoneSelect(current.time_zone);
  const currency = currencyField({ name: "currency", value: current.currency });
  const handicap = handicapFields(current.handicap_formula);
  const notice = noticeFields(current);
  return {
    element: [
      name.element,
      h("div", { class: "office-fields office-calendar" }, date.element, currency.element),
      handicap.element,
      fold(
        t("director.settings.more"),
        [row(time.element, field(t("office.field.time_zone"), zone)), notice.element],
        Boolean(current.notice),
      ),
    ],
    /** Call this after the inputs have been filled from a draft. */
    followPreset: handicap.followPreset,
    read: () => ({
      name: name.input.value.trim(),
      date: date.input.value,
      start_time: time.input.value,
      time_zone: zone.value,
      currency: currency.read(),
      handicap_formula: handicap.read(),
      ...notice.read(),
    }),
  };
}
