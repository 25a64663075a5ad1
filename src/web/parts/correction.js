// The dialog that corrects a frame.

import { request } from "../api.js";
import { button, field, h } from "../dom.js";
import { ask } from "./forms.js";
import { KEYS } from "./keypad.js";
import { SPOKEN } from "./sheet.js";

/** @type {(game: Game, frame: Frame) => Promise<boolean>} */
export function correctFrame(game, frame) {
  const before = game.notation.split(" ")[frame.number - 1];
  const marks = h("input", {
    class: "marks",
    value: before,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  /** @param {string} text */
  const type = (text) => marks.setRangeText(text, marks.selectionStart ?? 0, marks.selectionEnd ?? 0, "end");
  const clear = () => marks.setRangeText("", 0, marks.value.length);
  const keys = KEYS.map((key) => button(key, () => type(key), { "aria-label": SPOKEN[key] ?? key }));
  const content = [
    field("Marks, such as X, 7/ or (8)1", marks),
    h("div", { class: "keys" }, keys, button("Clear", clear, { class: "toggle" })),
  ];
  const asking = ask(
    `Correct frame ${frame.number}${game.bowler ? ` for ${game.bowler}` : ""}`,
    content,
    "Save",
    async () => {
      // Saving the same marks would forget which pins were left.
      if (marks.value !== before)
        await request("PUT", `/games/${game.id}/frames/${frame.number}`, { body: { notation: marks.value } });
    },
  );
  marks.select();
  return asking;
}
