// Lays out a private sheet of a league's or a tournament's office, under the buttons that print it. It needs sheets.css.

import { button, h, redraw } from "../../dom.js";
import { t } from "../../i18n.js";

/**
 * Returns the function that draws the sheet. One that is not ready has no buttons but the way back.
 * @type {(main: HTMLElement, signal: AbortSignal, backAddress: string) => (sheet: {header: Child, content: Child, isReady: boolean, action?: Child}) => void}
 */
export function openSheet(main, signal, backAddress) {
  const { classList } = document.documentElement;
  classList.add("prints-season-sheet");
  signal.addEventListener("abort", () => classList.remove("prints-season-sheet"));
  return ({ header, content, isReady, action }) => {
    const controls = [
      isReady && [button(t("public.print"), () => print(), { class: "primary" }), action],
      h("a", { class: "button", href: backAddress }, t("season_end.sheet.back")),
    ];
    redraw(
      main,
      h("div", { class: "actions season-sheet-controls" }, controls),
      h("article", { class: "card season-sheet" }, header, content),
    );
  };
}
