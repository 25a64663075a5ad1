// Shows a bowler's page: score entry, statistics, the list of games, and import and export. While the server does not
// answer, it shows the record that it last saw, and keeps trying.

import { ApiError } from "../api.js";
import { accessTo } from "../bowler/access.js";
import { comparison } from "../bowler/comparison.js";
import { exportGames } from "../bowler/export.js";
import { filterInAddress, isFiltered, saveFilterInAddress } from "../bowler/filter.js";
import { filterFields } from "../bowler/filter-fields.js";
import { linkControls } from "../bowler/link-controls.js";
import { fetchRecord } from "../bowler/record.js";
import { recordDisplay } from "../bowler/record-display.js";
import { totalsEntry } from "../bowler/totals.js";
import { savedRecord, saveVisit } from "../bowler/visits.js";
import { reportConnection } from "../connection.js";
import { button, card, h, hint, mount, redraw, setText } from "../dom.js";
import { friendComparison } from "../friend/on-demand.js";
import { locale, t } from "../i18n.js";
import { importer } from "../import/importer.js";
import { loadLater } from "../loading.js";
import { errorMessage, errorWithRetry, form } from "../parts/forms.js";
import { noticeDialog } from "../parts/simple-dialogs.js";

const INITIAL_GAME_COUNT = 15;
const GAME_COUNT_STEP = 30;
/** On a weak signal, the saved record is shown after this long, without waiting for the request to time out. */
const SLOW_REPLY_MS = 2000;
const RETRY_MS = 3000;

/** @type {() => Promise<typeof import("../bowler/menus.js")>} */
const loadMenus = loadLater("bowler/menus.js");
/** @type {() => Promise<typeof import("../bowler/rename.js")>} */
const loadRename = loadLater("bowler/rename.js");
const loadImportSteps = loadLater("import/steps.js", ["import.css"]);

/** @type {import("../routes.js").View} */
export default function bowlerView(main, signal, query) {
  const bowler = new URLSearchParams(query).get("name") ?? "";
  const { mayEdit, mayManage } = accessTo(bowler);
  let filter = filterInAddress(bowler);
  let listedCount = INITIAL_GAME_COUNT;
  let latestRequest = 0;
  let timer = 0;
  let isOpeningDialog = false;
  /**
   * The record on screen, if it is for the current filter.
   * @type {import("../bowler/record.js").BowlerRecord | undefined}
   */
  let shown;
  /** @type {string[]} */
  let tagKeys = [];
  /** @type {Tags[]} */
  let tagsUsed = [];

  const errorArea = h("div", { class: "stack" });
  const age = h("p", { class: "not-current", role: "status" });
  const fields = filterFields(() => filter, changeFilter);
  const comparisonCard = comparison(changeFilter);
  const friends = friendComparison(bowler, signal);
  /** @type {import("../bowler/days.js").DayHandlers} */
  const dayHandlers = {
    onGame: (game) => openDialog(loadMenus, ({ gameMenu }) => gameMenu(game, tagsUsed).then(load)),
    onDay: (title, games) => openDialog(loadMenus, ({ dayMenu }) => dayMenu(bowler, title, games, tagsUsed).then(load)),
    mayChange: (game) => mayManage || (mayEdit && !game.match_id),
  };
  const display = recordDisplay(comparisonCard.element, dayHandlers, signal);
  const files = card(
    t(mayEdit ? "export.card" : "export.title"),
    mayEdit && importer(loadImportSteps, { bowler, rules: () => filter.rules || "standard", onChange: load }),
    form(hint(t("export.hint")), h("button", {}, t("export.action")), () => exportGames(filter)),
  );
  const askToRename = () => openDialog(loadRename, ({ rename }) => rename(bowler));
  const links = linkControls(bowler, signal, openDialog);
  document.title = `${bowler} · tenpin`;
  mount(
    main,
    h(
      "div",
      { class: "heading" },
      h("h1", {}, bowler),
      h(
        "div",
        { class: "actions" },
        links.button,
        mayManage && button(t("rename.title"), askToRename, { class: "quiet" }),
      ),
    ),
    h(
      "div",
      { class: "stack bowler" },
      links.note,
      mayEdit && totalsEntry(bowler, () => tagsUsed, load, signal),
      fields.element,
      errorArea,
      age,
      display.element,
      friends.element,
      files,
    ),
  );
  fields.show(tagKeys);
  saveVisit(bowler);
  load();
  // Another device may have added scores while this tab was hidden or offline.
  document.addEventListener("visibilitychange", loadIfVisible, { signal });
  addEventListener("online", load, { signal });
  signal.addEventListener("abort", () => {
    latestRequest++;
    clearTimeout(timer);
    reportConnection("bowler", true);
  });

  /**
   * Loads a dialog's script, and opens it. Taps are ignored meanwhile, so that a slow network cannot open two.
   * @template Script
   * @param {() => Promise<Script>} loadScript
   * @param {(script: Script) => unknown} open
   */
  async function openDialog(loadScript, open) {
    if (isOpeningDialog) return;
    isOpeningDialog = true;
    try {
      const script = await loadScript();
      if (!signal.aborted) open(script);
    } catch (error) {
      if (!signal.aborted) noticeDialog(bowler, h("p", { class: "error" }, errorMessage(error)));
    }
    isOpeningDialog = false;
  }

  /** @param {Partial<import("../bowler/filter.js").Filter>} parts */
  function changeFilter(parts) {
    filter = { ...filter, ...parts };
    saveFilterInAddress(filter);
    if ("compare" in parts) return void comparisonCard.show(filter, tagKeys);
    listedCount = INITIAL_GAME_COUNT;
    // If the new filter fails to load, this makes the old filter's statistics disappear instead of looking current.
    shown = undefined;
    fields.show(tagKeys);
    // The filter can be changed from the comparison table far below, so it is scrolled into view.
    fields.element.scrollIntoView({ block: "nearest" });
    load();
  }

  function showEarlier() {
    listedCount += GAME_COUNT_STEP;
    load();
  }

  function loadIfVisible() {
    if (!document.hidden) load();
  }

  async function load() {
    if (signal.aborted) return;
    const thisRequest = ++latestRequest;
    clearTimeout(timer);
    if (!shown) timer = setTimeout(showLastSeen, SLOW_REPLY_MS);
    try {
      const fetched = await fetchRecord(filter, listedCount);
      if (thisRequest !== latestRequest) return;
      clearTimeout(timer);
      tagsUsed = fetched.tagsUsed;
      showCurrent(fetched.record);
    } catch (error) {
      if (thisRequest !== latestRequest) return;
      clearTimeout(timer);
      showFailure(error);
    }
  }

  /** @param {import("../bowler/record.js").BowlerRecord} record */
  function showCurrent(record) {
    shown = record;
    tagKeys = record.stats.tag_keys;
    reportConnection("bowler", true);
    redraw(errorArea);
    setText(age, "");
    fields.show(tagKeys);
    comparisonCard.element.hidden = false;
    display.show(record, filter, showEarlier);
    if (record.stats.games) comparisonCard.show(filter, tagKeys);
    friends.show(filter);
    if (!isFiltered(filter)) saveVisit(bowler, record);
  }

  /** Shows the record that was last seen, if there is one for this filter, and says when that was. */
  function showLastSeen() {
    shown ??= isFiltered(filter) ? undefined : savedRecord(bowler);
    if (!shown) return;
    if (!tagsUsed.length) tagsUsed = shown.listing.games.map((game) => game.tags);
    const time = new Date(shown.fetchedAt).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
    setText(age, t("stats.as_of", { time }));
    // Comparing and listing earlier games both need the server.
    comparisonCard.element.hidden = true;
    display.show(shown, filter);
  }

  /** @param {unknown} error */
  function showFailure(error) {
    friends.hide();
    const mayPass = error instanceof ApiError && !error.isPermanent;
    reportConnection("bowler", !mayPass || Boolean(error.problem));
    if (mayPass) {
      timer = setTimeout(loadIfVisible, RETRY_MS);
      showLastSeen();
    }
    redraw(errorArea, !(mayPass && shown) && errorWithRetry(error, load));
    if (shown) return;
    setText(age, "");
    display.hide();
  }
}
