// Draws the selects for an imported file's date order, sheet and text encoding.

import { field } from "../dom.js";
import { t } from "../i18n.js";
import { detectedSelect } from "./detected-select.js";

/** @type {Record<string, string>} */
export const DATE_ORDERS = { dmy: t("import.day_first"), mdy: t("import.month_first") };

export const ENCODINGS = {
  "utf-8": "UTF-8",
  "windows-1252": t("encoding.western"),
  "windows-1250": t("encoding.central"),
  "windows-1257": t("encoding.baltic"),
  "windows-1251": t("encoding.cyrillic"),
  "koi8-r": t("encoding.cyrillic_koi8"),
  "windows-1253": t("encoding.greek"),
  "windows-1254": t("encoding.turkish"),
  "windows-1255": t("encoding.hebrew"),
  "windows-1256": t("encoding.arabic"),
  "windows-874": t("encoding.thai"),
  "windows-1258": t("encoding.vietnamese"),
  shift_jis: t("encoding.japanese"),
  "euc-kr": t("encoding.korean"),
  gbk: t("encoding.simplified_chinese"),
  big5: t("encoding.traditional_chinese"),
  macintosh: t("encoding.western_mac"),
};

/** @type {(reading: ImportReading, choices: ImportChoices, onChange: () => void) => Child} */
export function formatFields(reading, choices, onChange) {
  /** @type {(label: string, name: "dates" | "sheet" | "encoding", options: [string, string][], found?: string | null) => Child} */
  function choice(label, name, options, found) {
    const detected = options.find(([value]) => value.toLowerCase() === found?.toLowerCase())?.[1] ?? found;
    const control = detectedSelect(name, options, { chosen: choices[name], detected }, (value) => {
      choices[name] = value;
      // A different sheet or encoding has different headers, so the column choices no longer apply.
      if (name !== "dates") choices.columns.clear();
      onChange();
    });
    if (reading.field === name) control.setAttribute("aria-invalid", "true");
    return field(label, control);
  }

  const sheets = [...new Set([...(reading.sheets ?? []), choices.sheet])].filter(Boolean);
  return [
    choice(t("import.date_order"), "dates", Object.entries(DATE_ORDERS), reading.date_order),
    sheets.length > 0 &&
      choice(
        t("import.sheet"),
        "sheet",
        sheets.map((sheet) => [sheet, sheet]),
        reading.sheet,
      ),
    (!sheets.length || Boolean(choices.encoding)) &&
      choice(t("import.encoding"), "encoding", Object.entries(ENCODINGS), reading.encoding),
  ];
}
