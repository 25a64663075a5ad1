// Shows the office's Fees tab: its sections, and the week up to which fees are due.

import { ApiError } from "../../api.js";
import { button, h, mount, redraw } from "../../dom.js";
import { t } from "../../i18n.js";
import { formatMoney } from "../../money.js";
import { absorbDoubleTap, errorWithRetry } from "../../parts/forms.js";
import { shortDate } from "../format.js";
import { accountsClient } from "./client.js";
import { askForEntry } from "./entry-form.js";
import { entryList } from "./entry-list.js";
import { feeSection } from "./fee-settings.js";
import { gridSection, wideScreen } from "./grid.js";
import { noticeBar } from "./notices.js";
import { arrearsSection, statementSection } from "./paper.js";
import { collectionWeek } from "./weeks.js";

/** @typedef {{label: string, draw: DrawFeesSection, isPaper?: boolean}} Section */

/** @type {(describe: (fees: FeesContext) => Child) => DrawFeesSection} */
const redrawn = (describe) => (parent, fees) => redraw(parent, describe(fees));

/** @type {(week: number | undefined) => OfficeTabOpener} */
export const openFeesTab = (weekInAddress) => (body, office) => {
  let { league } = office;
  let week = weekInAddress ?? collectionWeek(league);
  /** @type {Accounts | undefined} */
  let accounts;
  /** @type {Section | undefined} */
  let current;
  let hasAskedForKey = false;
  const lifetime = new AbortController();
  const controls = h("div", { class: "fees-controls" });
  const sectionBody = h("div", { class: "stack" });
  const content = h("div", { class: "stack", hidden: true }, controls, sectionBody);
  const problem = h("div", { class: "stack" });
  const notices = noticeBar();
  const entries = entryList();
  const chosenWeek = () => Math.min(week, league.weeks.length);
  const client = accountsClient(league.id, chosenWeek, (latest) => {
    accounts = latest;
    draw();
  });

  /** @type {Record<string, Section>} */
  const sections = {
    grid: { label: t("fees.section.grid"), draw: gridSection() },
    entries: { label: t("fees.section.entries"), draw: redrawn(entries.section) },
    arrears: { label: t("fees.section.arrears"), draw: redrawn(arrearsSection), isPaper: true },
    statement: { label: t("fees.section.statement"), draw: redrawn(statementSection), isPaper: true },
    fee: { label: t("fees.section.fee"), draw: redrawn(feeSection) },
  };

  /** @param {Section} section */
  function show(section) {
    current = section;
    notices.say("");
    mount(sectionBody);
    draw();
    revealChosenWeek();
  }

  /** @param {number} memberNumber */
  function showEntriesOf(memberNumber) {
    absorbDoubleTap();
    entries.choose(memberNumber);
    show(sections.entries);
    body.scrollIntoView();
  }

  function revealChosenWeek() {
    const grid = content.querySelector(".fees-grid");
    const heading = grid?.querySelector("th.is-chosen");
    if (grid && heading instanceof HTMLElement) grid.scrollLeft = heading.offsetLeft - grid.clientWidth * 0.6;
  }

  /** @param {Event} event */
  async function chooseWeek(event) {
    week = Number(/** @type {HTMLSelectElement} */ (event.currentTarget).value);
    history.replaceState(history.state, "", `#/leagues/${league.id}/office/fees/${week}`);
    await readNow();
    revealChosenWeek();
  }

  /** @param {FeesContext} fees */
  function toolbar(fees) {
    const choices = league.weeks.map(({ number, date }) => ({
      number,
      label: t("league.week_title", { number, date: shortDate(date) }),
    }));
    if (!week || !collectionWeek(league)) choices.unshift({ number: 0, label: t("fees.before_season") });
    const options = choices.map(({ number, label }) =>
      h("option", { value: number, selected: number === chosenWeek() }, label),
    );
    const newEntry = () => askForEntry(fees, current === sections.entries ? entries.chosen() : 0);
    return h(
      "div",
      { class: "fees-toolbar" },
      h("select", { "aria-label": t("league.week"), onchange: chooseWeek }, options),
      current?.isPaper
        ? button(t("public.print"), () => print(), { class: "primary" })
        : button(t("fees.new_entry"), newEntry),
    );
  }

  function draw() {
    if (!accounts || lifetime.signal.aborted) return;
    const { currency } = accounts;
    const money = (/** @type {number} */ amount) => formatMoney(amount, currency);
    const fees = { league, accounts, client, notices, money, draw, showEntriesOf };
    current ??= accounts.fees.length ? sections.grid : sections.fee;
    const buttons = Object.values(sections).map((section) =>
      button(section.label, () => show(section), { "aria-pressed": String(section === current) }),
    );
    document.documentElement.classList.toggle("prints-fees", Boolean(current.isPaper));
    redraw(controls, h("div", { class: "tabs" }, buttons), current !== sections.fee && toolbar(fees));
    current.draw(sectionBody, fees);
  }

  /** @param {unknown} error */
  function showProblem(error) {
    redraw(problem, errorWithRetry(error, readNow));
    // A link that has been revoked must not go on showing the money, and nor may one week pass for another.
    content.hidden = true;
  }

  /** @param {boolean} mayAskForKey */
  async function read(mayAskForKey) {
    const isFirst = !accounts;
    await client.refresh(mayAskForKey);
    redraw(problem);
    content.hidden = false;
    if (isFirst) revealChosenWeek();
  }

  const readNow = () => read(true).catch(showProblem);

  function leave() {
    lifetime.abort();
    document.documentElement.classList.remove("prints-fees");
  }

  addEventListener("hashchange", leave, { signal: lifetime.signal });
  wideScreen.addEventListener("change", draw, { signal: lifetime.signal });
  mount(body, h("div", { class: "fees" }, problem, content, notices.element));

  // No stream tells of money, so each of the office's polls asks whether another phone has recorded any.
  return async (latest) => {
    if (latest.league !== league) {
      league = latest.league;
      draw();
    }
    const mayAskForKey = !hasAskedForKey;
    hasAskedForKey = true;
    try {
      await read(mayAskForKey);
    } catch (error) {
      if (!(error instanceof ApiError && error.isPermanent)) throw error;
      showProblem(error);
    }
  };
};
