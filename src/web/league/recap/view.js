// Routes the pages for entering recaps, the paper records of each team's scores for a league night.

import { request } from "../../api.js";
import { h, hint, mount } from "../../dom.js";
import { t } from "../../i18n.js";
import { errorWithRetry } from "../../parts/forms.js";
import { takeReceipt } from "./receipt.js";
import { teamPage } from "./team.js";
import { replayKeys, stopBuffering } from "./type-ahead.js";
import { weekPage } from "./week.js";

/** @typedef {{title: string, about: Child, links: Child, content: Child, focus: () => void}} Page */

const ADDRESS = /^#(\/leagues\/[\w-]+)\/recaps\/(\d+)(?:\/(\d+))?$/;

const isRecapAddress = () => ADDRESS.test(location.hash);

/** @type {(main: HTMLElement, signal: AbortSignal) => Promise<void>} */
export default async function recapView(main, signal) {
  const [, path, week, team] = location.hash.match(ADDRESS) ?? [];
  const reload = () => recapView(main, signal);
  const receipt = takeReceipt();
  /** @type {(title: string, about: Child, links: Child, content: Child) => void} */
  function show(title, about, links, content) {
    document.title = `${title} · tenpin`;
    const names = h("div", {}, h("h1", {}, title), hint(about));
    const heading = h("div", { class: "heading" }, names, h("div", { class: "actions" }, links));
    mount(main, h("div", { class: "recap stack" }, receipt, heading, content));
  }

  // The URL has already changed when the signal aborts, so buffering continues only if the next page is also a recap.
  signal.addEventListener("abort", () => {
    if (!isRecapAddress()) stopBuffering();
  });
  show(t("page.loading"), null, null, null);
  try {
    /** @type {League} */
    const league = await request("GET", path);
    if (!league.weeks[Number(week) - 1]) throw new Error(t("recap.no_such_week", { league: league.name, week }));
    const page = team
      ? await teamPage(league, Number(week), Number(team), { signal, reload })
      : await weekPage(league, Number(week));
    if (signal.aborted) return;
    show(page.title, page.about, page.links, page.content);
    page.focus();
    replayKeys(stopBuffering());
  } catch (error) {
    if (signal.aborted) return;
    stopBuffering();
    const back = h("a", { class: "button", href: `#${path}/office` }, t("header.office"));
    show(t("recap.title"), t("recap.typing_is_kept"), back, errorWithRetry(error, reload));
  }
}
