// Holds a public page of a league or a tournament: its title, its place when scrolled, and its fit to paper.

import { h, mount, redraw } from "../../dom.js";
import { t } from "../../i18n.js";
import { fitToPaper } from "./paper.js";

/**
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 * @param {string} path The API path of the league or tournament.
 */
export function publicFrame(main, signal, path) {
  /** @param {Child} content */
  const draw = (content) => redraw(main, h("div", { class: "league-public", "data-key": path }, content));
  // Another page of the same path stays on screen until this one is ready, so that the tabs do not flash.
  if (main.firstElementChild?.getAttribute("data-key") !== path) draw(h("h1", {}, t("page.loading")));
  const { classList } = document.documentElement;
  signal.addEventListener("abort", () => {
    classList.remove("prints-sheet");
    disableControls(main);
  });
  main.addEventListener("click", rememberScroll, { signal });
  addEventListener("beforeprint", () => fitToPaper(main), { signal });
  let isFirstDraw = true;

  return {
    /** @param {LeaguePageContent} page */
    show({ title, content, isSheet }) {
      document.title = `${title} · tenpin`;
      classList.toggle("prints-sheet", Boolean(isSheet));
      draw(content);
      if (isFirstDraw) restoreScroll();
      isFirstDraw = false;
    },
    /** @type {(title: string, reason: string) => void} */
    showGone(title, reason) {
      document.title = "tenpin";
      classList.remove("prints-sheet");
      mount(main, h("h1", {}, title), h("p", {}, reason));
    },
  };
}

/**
 * On a slow network, a page that has been left stays on screen for a while, and whatever was typed or chosen on it would
 * be lost. Its links still work, and drawing the next page enables that page's controls.
 * @param {HTMLElement} main
 */
function disableControls(main) {
  for (const control of main.querySelectorAll("input, select, button")) control.setAttribute("disabled", "");
}

/**
 * Notes in the history how far down a link was followed. The browser cannot restore that after Back by itself, because
 * the page's rows arrive later.
 * @param {Event} event
 */
function rememberScroll({ target }) {
  if (target instanceof Element && target.closest("a")) history.replaceState({ scrollY }, "");
}

function restoreScroll() {
  if (!history.state?.scrollY) return;
  scrollTo(0, history.state.scrollY);
  history.replaceState(null, "");
}
