// Provides the settings fields that leagues and tournaments both have.

import { field, select } from "../../dom.js";
import { t } from "../../i18n.js";
import { numberInput, readNumber } from "../../parts/forms.js";
import { row } from "./form-layout.js";
import { HANDICAPS, presetSelect } from "./presets.js";

export const deviceTimeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** @param {string} current */
export function timeZoneSelect(current) {
  // Chromium lists the time zones only from version 99, so an older one offers just the first three.
  const allZones = Intl.supportedValuesOf?.("timeZone") ?? [];
  const zones = new Set([current, deviceTimeZone(), "UTC", ...allZones]);
  const zone = select(Object.fromEntries([...zones].map((name) => [name, name.replaceAll("_", " ")])));
  zone.name = "time_zone";
  return zone;
}

/** @param {League["handicap_formula"]} formula */
export function handicapFields(formula) {
  const percent = numberInput(0, 100, { name: "percent", value: formula?.percent });
  const basis = numberInput(0, 300, { name: "basis", value: formula?.basis });
  const max = numberInput(0, 300, { name: "max", value: formula?.max, placeholder: t("office.field.no_limit") });
  const custom = row(
    field(t("office.field.percent"), percent),
    field(t("office.field.basis"), basis),
    field(t("office.field.max"), max),
  );
  const choice = presetSelect(HANDICAPS, [percent, basis, max], custom);
  // A partly filled formula is made invalid, so that it is not silently saved as "no handicap".
  custom.oninput = () => {
    percent.required = basis.required = Boolean(percent.value || basis.value || max.value);
  };
  choice.element.addEventListener("input", () => custom.dispatchEvent(new Event("input")));
  return {
    followPreset: choice.follow,
    element: [field(t("term.handicap"), choice.element), custom],
    read: () =>
      basis.value ? { basis: basis.valueAsNumber, percent: percent.valueAsNumber, max: readNumber(max) } : null,
  };
}
