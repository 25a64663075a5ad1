// Draws the selects for an imported file's date order, sheet and text encoding.

import { field } from "../dom.js";
import { detectedSelect } from "./detected-select.js";

/** @type {Record<string, string>} */
const DATE_ORDERS = { dmy: "Day first", mdy: "Month first" };

export const ENCODINGS = {
  "utf-8": "UTF-8",
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1257": "Baltic",
  "windows-1251": "Cyrillic",
  "koi8-r": "Cyrillic (KOI8-R)",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-874": "Thai",
  "windows-1258": "Vietnamese",
  shift_jis: "Japanese",
  "euc-kr": "Korean",
  gbk: "Simplified Chinese",
  big5: "Traditional Chinese",
  macintosh: "Western European (Mac)",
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
    choice("Day and month", "dates", Object.entries(DATE_ORDERS), reading.date_order),
    sheets.length > 0 &&
      choice(
        "Sheet",
        "sheet",
        sheets.map((sheet) => [sheet, sheet]),
        reading.sheet,
      ),
    (!sheets.length || Boolean(choices.encoding)) &&
      choice("Encoding", "encoding", Object.entries(ENCODINGS), reading.encoding),
  ];
}
