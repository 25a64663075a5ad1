// Shows a week's blank recaps, one for each pair of lanes, on which the teams write their scores.

import { h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { lanesTitle, memberName, pairingName, weekTitle } from "../format.js";
import { hasBegun, hasHandicaps, positionNote } from "../season.js";
import { joinNotes, leftNote, postponedNote } from "./notes.js";
import { printButton, sheetHeader } from "./paper.js";
import { scoreGrid } from "./recap-grid.js";
import { blankTeam, readLineups } from "./recap-lines.js";
import { weekChoice } from "./week-choice.js";

/** More games than this would leave boxes too narrow to write in, so they go on a second page. */
const MAX_GAMES_ON_A_PAGE = 6;
/** Larger lineups would leave rows too low to write in, so each team gets its own page. */
const MAX_LINEUP_ON_HALF_A_PAGE = 6;
/** A longer list of the league's substitutes is printed once, after the recaps, instead of on each. */
const MAX_SUBSTITUTES_ON_A_RECAP = 8;

/** @type {LeaguePage} */
export async function recapSheetsPage(context) {
  const { league, standings } = context;
  const latest = league.weeks[standings.week - 1];
  const coming = (standings.is_week_complete && standings.next_week) || latest;
  const week = context.number === undefined ? coming : league.weeks[context.number - 1];
  if (!week) return null;
  /** @type {Child[]} */
  const pages = [];
  // A postponed pairing goes last, so that the night's own recaps can be printed without it.
  const pairings = [...week.pairings].sort((one, other) => Number(!!one.postponed_to) - Number(!!other.postponed_to));
  for (const pairing of pairings) {
    const teams = [];
    for (const team of pairing.team_numbers) teams.push(await blankTeam(context, week, pairing, team));
    const substitutes = await freeSubstitutes(context, week, pairing.postponed_to);
    pages.push(
      pairingPages(league, week, pairing, teams, substitutes.length > MAX_SUBSTITUTES_ON_A_RECAP ? [] : substitutes),
    );
  }
  const substitutes = await freeSubstitutes(context, week);
  if (substitutes.length > MAX_SUBSTITUTES_ON_A_RECAP) {
    const list = substitutes.map((member) => h("li", {}, withFigures(league, member)));
    const header = sheetHeader(league, joinNotes(t("public.substitutes"), weekTitle(week)));
    pages.push(h("section", { class: "substitute-list" }, header, h("ul", {}, list)));
  }
  const choice = weekChoice(context, (chosen) => (chosen ? `/recap-sheets/${chosen}` : "/recap-sheets"));
  return {
    title: t("public.blank_recaps_of_week", { week: week.number }),
    content: [
      h("div", { class: "heading" }, choice, printButton()),
      h("article", { class: "league-sheet recap-sheets" }, pages),
    ],
    isSheet: true,
  };
}

/**
 * Returns the figures of the members who are still in the league that week, but on no team that bowls.
 * @type {(context: LeaguePageContext, week: LeagueWeek, date?: string) => Promise<Api["MemberFigures"][]>}
 */
async function freeSubstitutes(context, week, date) {
  const { teams, members } = await readLineups(context, week, date);
  const onTeams = new Set(teams.flatMap((team) => team.member_numbers));
  return members.filter(
    ({ member_number }) => !onTeams.has(member_number) && !leftNote(context.league, member_number, week.number),
  );
}

/** @type {(league: League, member: Api["MemberFigures"]) => string} */
function withFigures(league, { member_number, average, handicap }) {
  const name = memberName(league, member_number);
  if (average === null) return t("public.figures_none", { name });
  return t(hasHandicaps(league) ? "public.figures_with_handicap" : "public.figures", { name, average, handicap });
}

/** @type {(league: League, label: string, members: Api["MemberFigures"][]) => Child} */
const memberList = (league, label, members) =>
  members.length > 0 && hint(h("b", {}, label), ": ", members.map((member) => withFigures(league, member)).join(", "));

/** @type {(league: League, week: LeagueWeek, pairing: Api["Pairing"], teams: BlankTeam[], substitutes: Api["MemberFigures"][]) => Child} */
function pairingPages(league, week, { lanes, team_numbers, postponed_to }, teams, substitutes) {
  const games = Array.from({ length: league.game_count }, (_, index) => index + 1);
  const half = Math.ceil(games.length / 2);
  const gameGroups = games.length > MAX_GAMES_ON_A_PAGE ? [games.slice(0, half), games.slice(half)] : [games];
  const teamGroups = league.lineup_size > MAX_LINEUP_ON_HALF_A_PAGE ? teams.map((team) => [team]) : [teams];
  const title = joinNotes(
    lanes.length > 0 && lanesTitle(lanes),
    pairingName(league, team_numbers),
    postponedNote(postponed_to),
  );
  const note = [!hasBegun(week) && positionNote(league, week), teams.length === 1 && byeNote(league)].filter(Boolean);
  return teamGroups.map((shownTeams) =>
    gameGroups.map((shownGames) =>
      h(
        "section",
        { class: "sheet-page" },
        sheetHeader(league, weekTitle(week)),
        h("h2", {}, title),
        note.length > 0 && hint(note.join(" ")),
        shownTeams.map((team) => teamBlock(league, team, shownGames, teams.length > 1)),
        memberList(league, t("public.substitutes"), substitutes),
      ),
    ),
  );
}

/** @param {League} league */
const byeNote = ({ earn_within }) =>
  earn_within === null ? t("public.bye_is_free") : t("public.bye_earns", { pins: earn_within });

/** @type {(league: League, team: BlankTeam, games: number[], hasOpponent: boolean) => HTMLElement} */
function teamBlock(league, team, games, hasOpponent) {
  const { lines, reserves } = team;
  const signers = [t("public.captain_signs"), hasOpponent && t("public.opponent_signs")];
  const odd = lines.filter((line) => line.blind !== undefined && line.blind_handicap !== line.handicap);
  return h(
    "div",
    { class: "blank-team" },
    // On a phone the table scrolls sideways, which a keyboard can do only to an element that takes the focus.
    h("div", { class: "blank-grid", tabindex: 0 }, scoreGrid(league, team, games)),
    team.hasUnreadPreBowls && hint(h("b", {}, t("public.has_pre_bowls"))),
    lines.some((line) => line.average === null) && hint(t("public.average_from_tonight")),
    odd.length > 0 && hint(t("public.blind_handicap", { handicap: odd[0].blind_handicap ?? 0 })),
    memberList(league, t("public.reserves"), reserves),
    h(
      "div",
      { class: "signatures" },
      signers.map((signer) => signer && h("span", {}, signer)),
    ),
  );
}
