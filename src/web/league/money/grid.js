// Draws the grid of bowlers by week. A narrow screen has only the chosen week.

import { button, h, hint, mount, redraw } from "../../dom.js";
import { t } from "../../i18n.js";
import { absorbDoubleTap } from "../../parts/forms.js";
import { memberName, shortDate } from "../format.js";
import { payWeek } from "./pay-week.js";
import { sumsByWeek } from "./weeks.js";
import { balanceText } from "./wording.js";

export const wideScreen = matchMedia("(min-width: 900px)");

/** Each state has a mark as well as a colour. */
const STATES = {
  paid: { mark: "✓", label: t("fees.state.paid") },
  part: { mark: "½", label: t("fees.state.part") },
  unpaid: { mark: "!", label: t("fees.state.unpaid") },
  later: { mark: "", label: t("fees.state.later") },
  "written-off": { mark: "×", label: t("fees.state.written_off") },
  none: { mark: "–", label: t("fees.state.none") },
};

const legend = () =>
  h(
    "ul",
    { class: "fees-legend" },
    Object.entries(STATES).map(([state, { mark, label }]) =>
      h("li", {}, h("span", { class: `fee-cell is-${state}`, "aria-hidden": "true" }, mark), label),
    ),
  );

/** @type {(accounts: Accounts, team: number, week: number) => number[]} */
const owingMembers = (accounts, team, week) =>
  accounts.weeks[week - 1].teams.find((charges) => charges.team_number === team)?.member_numbers ?? [];

/** Returns a function that draws the grid, and that remembers the chosen team and the taps that are being saved. */
export function gridSection() {
  let chosenTeam = 0;
  /** @type {Set<string>} */
  const saving = new Set();
  const filter = h("div", { class: "fees-filter" });
  const head = h("thead");
  const table = h("table", { "aria-label": t("fees.grid") }, head);
  /**
   * A large league has thousands of cells, so each team's rows are redrawn only if what they show has changed.
   * @type {Map<number, {body: HTMLElement, drawnFrom: string}>}
   */
  const drawnTeams = new Map();

  /**
   * Draws one week of a bowler or a team. It stays a button once it is paid, so that it keeps the focus.
   * @param {FeesContext} fees
   * @param {{name: string, key: string, memberNumbers: number[], isTeam?: boolean, isWrittenOff?: boolean}} payer
   * @param {number} week
   */
  function cell(fees, { name, key, memberNumbers, isTeam, isWrittenOff }, week) {
    const { accounts, money } = fees;
    const charged = memberNumbers.length * accounts.weeks[week - 1].fee;
    const unpaid = memberNumbers.reduce((sum, number) => sum + accounts.members[number - 1].unpaid[week - 1], 0);
    /** @type {keyof typeof STATES} */
    let state = week > accounts.week ? "later" : "unpaid";
    if (!charged) state = "none";
    else if (!unpaid) state = isWrittenOff ? "written-off" : "paid";
    else if (unpaid < charged) state = "part";

    const cellKey = `${key} ${week}`;
    async function pay() {
      if (!unpaid || saving.has(cellKey)) return;
      // The Undo button may appear under the finger, or the rows may shift.
      absorbDoubleTap();
      saving.add(cellKey);
      fees.draw();
      await payWeek(fees, name, memberNumbers, week);
      saving.delete(cellKey);
      fees.draw();
    }

    const { mark, label } = STATES[state];
    const isChosen = week === Math.max(accounts.week, 1);
    let words = unpaid ? `${isTeam ? t("fees.team_paid") : label} · ${money(unpaid)}` : label;
    if (state === "part" && !isTeam) words = t("fees.part_left", { amount: money(unpaid) });
    const description = `${t("fees.payer_and_week", { payer: name, week })}: ${words}`;
    const content = isChosen ? [!unpaid && `${mark} `, words] : mark;
    return h(
      "td",
      { class: isChosen && "is-chosen" },
      button(content, pay, {
        class: `fee-cell is-${state}`,
        "aria-label": description,
        title: !isChosen && description,
        "aria-disabled": !unpaid && "true",
        "aria-busy": saving.has(cellKey) && "true",
        // The keyboard goes down the chosen week, and not through thousands of cells.
        tabindex: !isChosen && -1,
      }),
    );
  }

  /** @type {(fees: FeesContext, team: LeagueTeam, weeks: number[], writtenOff: ReturnType<typeof sumsByWeek>) => void} */
  function drawTeam(fees, team, weeks, writtenOff) {
    const { league, accounts } = fees;
    const owing = weeks.map((week) => owingMembers(accounts, team.number, week));
    const roster = league.members.filter((member) => member.team_number === team.number).map(({ number }) => number);
    // Someone who has changed teams is listed under both, with the weeks that they owe for each.
    const numbers = [...new Set([...roster, ...owing.flat()])].filter((number) => accounts.members[number - 1]);
    const drawnFrom = JSON.stringify([
      [team.name, weeks, owing, accounts.week, accounts.currency, accounts.fees],
      numbers.map((number) => [memberName(league, number), accounts.members[number - 1]]),
      [...saving].filter((key) => key.startsWith(`${team.number} `)),
    ]);
    const drawn = drawnTeams.get(team.number);
    const body = drawn?.body ?? table.appendChild(h("tbody"));
    body.hidden = chosenTeam !== 0 && chosenTeam !== team.number;
    if (drawn?.drawnFrom === drawnFrom) return;
    drawnTeams.set(team.number, { body, drawnFrom });

    /** @param {number} number */
    function memberRow(number) {
      const name = memberName(league, number);
      const balance = h("small", {}, balanceText(fees, accounts.members[number - 1]));
      const cells = weeks.map((week, index) => {
        const memberNumbers = owing[index].includes(number) ? [number] : [];
        const isWrittenOff = writtenOff(number, week) > 0;
        return cell(fees, { name, key: `${team.number} ${number}`, memberNumbers, isWrittenOff }, week);
      });
      const opener = button([h("span", {}, name), " ", balance], () => fees.showEntriesOf(number));
      return h("tr", { "data-key": number }, h("th", { scope: "row" }, opener), cells);
    }

    const teamCells = weeks.map((week, index) =>
      cell(fees, { name: team.name, key: `${team.number} team`, memberNumbers: owing[index], isTeam: true }, week),
    );
    const teamRow = h("tr", { class: "fees-team" }, h("th", { scope: "row" }, team.name), teamCells);
    redraw(body, teamRow, numbers.map(memberRow));
  }

  /** @param {FeesContext} fees */
  function teamSelect({ league, draw }) {
    /** @param {Event} event */
    function onchange(event) {
      chosenTeam = Number(/** @type {HTMLSelectElement} */ (event.currentTarget).value);
      draw();
    }
    const options = [{ number: 0, name: t("fees.all_teams") }, ...league.teams].map(({ number, name }) =>
      h("option", { value: number, selected: number === chosenTeam }, name),
    );
    return h("select", { "aria-label": t("fees.team"), onchange }, options);
  }

  /** @type {DrawFeesSection} */
  return (parent, fees) => {
    const { league, accounts } = fees;
    const chosenWeek = Math.max(accounts.week, 1);
    const weeks = league.weeks.filter(
      ({ number }) => accounts.weeks[number - 1] && (wideScreen.matches || number === chosenWeek),
    );
    const headings = weeks.map(({ number, date }) =>
      number === chosenWeek
        ? h("th", { scope: "col", class: "is-chosen" }, t("league.week_title", { number, date: shortDate(date) }))
        : h("th", { scope: "col", title: shortDate(date) }, number),
    );
    const numbers = weeks.map((week) => week.number);
    const writtenOff = sumsByWeek(accounts.entries.filter((entry) => entry.kind === "write_off"));
    if (!parent.contains(table))
      mount(parent, filter, hint(t("fees.grid_hint")), h("div", { class: "fees-grid" }, table));
    redraw(filter, teamSelect(fees), wideScreen.matches && legend());
    redraw(head, h("tr", {}, h("th", { scope: "col" }, t("fees.bowler")), headings));
    for (const team of league.teams) drawTeam(fees, team, numbers, writtenOff);
    for (const [number, { body }] of drawnTeams) body.hidden ||= number > league.teams.length;
  };
}
