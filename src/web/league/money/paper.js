// Draws the arrears list and the treasurer's statement, which are made to be printed.

import { h, hint } from "../../dom.js";
import { localDate } from "../../format.js";
import { t } from "../../i18n.js";
import { table } from "../../parts/table.js";
import { longDate, memberName } from "../format.js";
import { unpaidShares, weeksText } from "./weeks.js";

/**
 * Groups the members' accounts by team. Each is counted once, under the member's latest team.
 * @param {FeesContext} fees
 */
function accountsByTeam({ league, accounts }) {
  /** @param {MemberAccount} account */
  function teamOf({ member_number }) {
    const member = league.members[member_number - 1];
    return member?.team_number ?? member?.former_teams.at(-1)?.team_number ?? null;
  }
  return [...league.teams, { number: null, name: t("fees.no_team") }].map(({ number, name }) => ({
    name,
    members: accounts.members.filter((account) => teamOf(account) === number),
  }));
}

/** @type {(fees: FeesContext, title: string, ...content: Child[]) => HTMLElement} */
function sheet({ league, accounts }, title, ...content) {
  const week = league.weeks[accounts.week - 1];
  const scope = week ? t("fees.due_up_to", { week: week.number, date: longDate(week.date) }) : t("fees.none_due");
  return h(
    "article",
    { class: "card fees-paper" },
    h("h2", {}, `${title} · ${league.name}`),
    hint(scope, " ", t("fees.entries_as_of", { date: longDate(localDate(new Date())) })),
    content,
  );
}

/**
 * Draws a table whose last row is its total. A phone scrolls it sideways.
 * @type {<Row>(label: string, columns: import("../../parts/table.js").Column<Row>[], groups: Row[][], total: Row) => HTMLElement}
 */
const totalled = (label, columns, groups, total) =>
  h(
    "div",
    { class: "fees-table", role: "group", "aria-label": label, tabindex: 0 },
    table(label, columns, ...groups, [total]),
  );

/** @param {FeesContext} fees */
export function arrearsSection(fees) {
  const { league, accounts, money } = fees;
  /** @type {(team: string, account: MemberAccount) => {name: string, team: string, weeks: string, arrears: number}} */
  function row(team, account) {
    const weeks = unpaidShares(account).flatMap(({ week }) => (week <= accounts.week ? week : []));
    const name = memberName(league, account.member_number);
    const left = league.members[account.member_number - 1]?.left_from_week;
    return {
      name: left ? t("fees.has_left", { name, week: left }) : name,
      team,
      weeks: weeks.length ? weeksText(weeks) : "",
      arrears: account.arrears,
    };
  }
  const groups = accountsByTeam(fees)
    .map(({ name, members }) => members.filter((account) => account.arrears > 0).map((account) => row(name, account)))
    .filter((rows) => rows.length);
  const title = t("fees.section.arrears");
  if (!groups.length) return sheet(fees, title, h("p", {}, t("fees.no_arrears")));
  const list = totalled(
    title,
    [
      { label: t("fees.bowler"), kind: "name", cell: ({ name }) => name },
      { label: t("fees.team"), kind: "minor", cell: ({ team }) => team },
      { label: t("fees.unpaid_weeks"), kind: "text", cell: ({ weeks }) => weeks },
      { label: t("fees.sum.arrears"), cell: ({ arrears }) => money(arrears) },
    ],
    groups,
    { name: t("fees.total"), team: "", weeks: "", arrears: accounts.totals.arrears },
  );
  return sheet(fees, title, list);
}

/**
 * The figures in the order in which they add up to the arrears, each with its sign in that sum.
 * @type {[keyof Balance, string, string][]}
 */
const FIGURES = [
  ["due", "", t("fees.sum.due")],
  ["paid", "−", t("fees.sum.paid")],
  ["refunded", "+", t("fees.sum.refunded")],
  ["written_off", "−", t("fees.sum.written_off")],
  ["prepaid", "+", t("fees.sum.prepaid")],
  ["arrears", "=", t("fees.sum.arrears")],
];

/** @type {<Key extends string>(rows: Record<Key, number>[], key: Key) => number} */
const sumOf = (rows, key) => rows.reduce((sum, row) => sum + row[key], 0);

/** @param {FeesContext} fees */
function partsTable({ accounts: { parts, totals }, money }) {
  return totalled(
    t("fees.by_part"),
    [
      { label: t("fees.part"), kind: "name", cell: ({ name }) => name },
      { label: t("fees.sum.due"), cell: ({ due }) => money(due) },
      { label: t("fees.whole_season"), cell: ({ season }) => money(season) },
    ],
    [parts],
    { name: t("fees.total"), due: totals.due, season: sumOf(parts, "season"), prize_fund: false },
  );
}

/** @param {FeesContext} fees */
function teamsTable(fees) {
  const teams = accountsByTeam(fees).filter(({ members }) => FIGURES.some(([key]) => sumOf(members, key)));
  /** @type {import("../../parts/table.js").Column<{name: string, members: Balance[]}>[]} */
  const figures = FIGURES.map(([key, sign, label]) => ({
    label: `${sign}\u00a0${label}`.trim(),
    cell: ({ members }) => fees.money(sumOf(members, key)),
  }));
  return totalled(
    t("fees.by_team"),
    [{ label: t("fees.team"), kind: "name", cell: ({ name }) => name }, ...figures],
    [teams],
    { name: t("fees.total"), members: [fees.accounts.totals] },
  );
}

/** @type {(fees: FeesContext, title: string, lines: [string, number][]) => HTMLElement} */
function workedSum({ money }, title, lines) {
  const rows = lines.map(([label, amount]) =>
    h("tbody", {}, h("tr", {}, h("th", { scope: "row", class: "is-name" }, label), h("td", {}, money(amount)))),
  );
  return h("section", {}, h("h3", {}, title), h("table", { "aria-label": title }, rows));
}

/** @param {FeesContext} fees */
export function statementSection(fees) {
  const { totals } = fees.accounts;
  const owed = workedSum(
    fees,
    t("fees.still_owed"),
    FIGURES.map(([key, sign, label]) => [`${sign} ${label}`.trim(), totals[key]]),
  );
  const collected = workedSum(fees, t("fees.collected"), [
    [t("fees.sum.paid"), totals.paid],
    [`− ${t("fees.sum.refunded")}`, totals.refunded],
    [`= ${t("fees.collected")}`, totals.paid - totals.refunded],
  ]);
  return sheet(
    fees,
    t("fees.statement_title"),
    h("div", { class: "fees-sums" }, owed, collected),
    h("section", {}, h("h3", {}, t("fees.by_part")), partsTable(fees)),
    h("section", {}, h("h3", {}, t("fees.by_team")), teamsTable(fees), hint(t("fees.team_note"))),
  );
}
