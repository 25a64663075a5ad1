// Shows a stage's score cards to print: one for each lane or entry, or for each match of a head-to-head round.

import { h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { readChoices } from "../../league/public/member-filter.js";
import { joinNotes } from "../../league/public/notes.js";
import { printButton, sheetHeader } from "../../league/public/paper.js";
import { chosenSquads, groupBy, laneTitle, readField, squadTitle, stageMenu } from "./card-entries.js";
import { choiceField, filterRow } from "./controls.js";
import { currentRound, matchLanes, roundTitle } from "./draws.js";
import { scoreCard } from "./score-card.js";

/** @typedef {(context: TournamentPageContext, field: import("./card-entries.js").CardField) => {menus: Child, cards: HTMLElement[]}} Cards */

/** @type {TournamentPage} */
export async function cardsPage(context) {
  const field = await readField(context);
  if (!field) return null;
  const { event, stage, standingsPath } = field;
  const title = joinNotes(event.name, t("results.score_cards"));
  const draw = () => {
    const { menus, cards } = (event.stages[stage - 1].kind === "pins" ? laneCards : matchCards)(context, field);
    return [
      h("div", { class: "heading" }, h("h2", {}, title), cards.length > 0 && printButton()),
      filterRow(stageMenu(field), menus),
      cards.length > 0 ? h("article", { class: "league-sheet score-cards" }, cards) : hint(t("results.no_cards")),
    ];
  };
  return { title, draw, isSheet: true, standingsPath };
}

/** @type {(entries: CardEntry[]) => import("./score-card.js").CardBlock[]} */
function blocksOf(entries) {
  if (entries[0].bowler_numbers.length === 1)
    return [{ title: t("term.bowler"), lines: entries.flatMap((entry) => entry.lines), isTeam: false }];
  return entries.map(({ name, number, lines }) => ({
    title: name ?? t("results.entry_number", { number }),
    lines,
    isTeam: lines.length > 1,
  }));
}

/** @type {Cards} */
function laneCards({ tournament, choose }, field) {
  const { squads, menus } = chosenSquads(field, choose);
  const isByEntry = readChoices().get("per") === "entry";
  const groups = squads.flatMap((entries) => groupBy(entries, (entry) => (!isByEntry && entry.lane) || entry));
  const cards = groups.map((entries) => {
    const title = joinNotes(
      laneTitle(entries) || t("results.blank_lane"),
      squadTitle(entries[0]),
      entries.length === 1 && field.event.team_size === 1 && t("results.entry_number", { number: entries[0].number }),
    );
    const signers = [t("results.bowler_signs"), t("results.checked_by")];
    return scoreCard(sheetHeader(tournament, field.subtitle), title, blocksOf(entries), signers);
  });
  const options = [
    ["", t("results.lane")],
    ["entry", t("results.entry")],
  ];
  const hasLanes = field.entries.some((entry) => entry.lane);
  const per =
    hasLanes &&
    choiceField(t("results.card_for_each"), options, isByEntry ? "entry" : "", (value) => choose({ per: value }));
  return { menus: [menus, per], cards };
}

/** @type {Cards} */
function matchCards({ tournament, choose }, { event, stage: number, sheet, entries, subtitle }) {
  const stage = { ...event.stages[number - 1], pairings: sheet.pairings };
  const known = sheet.pairings.filter(({ status }) => status !== "waiting" && status !== "bye");
  const rounds = [...new Set(known.map(({ round }) => round))];
  const choice = readChoices().get("round");
  const round = choice === "all" ? choice : (rounds.find((own) => String(own) === choice) ?? currentRound(stage));
  const cards = known
    .filter((pairing) => round === "all" || pairing.round === round)
    .flatMap((pairing) => {
      const sides = pairing.sides.flatMap(({ entry_number, first_game, games }) => {
        const entry = entries.find((own) => own.number === entry_number);
        const start = (first_game ?? 1) - 1;
        const ownGames = (/** @type {CardLine} */ line) => ({
          ...line,
          scores: line.scores.slice(start, start + games.length),
        });
        return entry && games.length > 0 ? { ...entry, lines: entry.lines.map(ownGames) } : [];
      });
      // A match that was forfeited before it began has no games.
      if (sides.length < 2) return [];
      const title = joinNotes(
        roundTitle(stage, pairing.round),
        t("match.versus", { one: sides[0].title, other: sides[1].title }),
        matchLanes(pairing.sides) || t("results.blank_lane"),
      );
      return scoreCard(
        sheetHeader(tournament, subtitle),
        title,
        blocksOf(sides),
        sides.map((side) => side.title),
      );
    });
  const options = [...rounds.map((own) => [`${own}`, roundTitle(stage, own)]), ["all", t("public.filter_all")]];
  return {
    menus: rounds.length > 1 && choiceField(t("results.round"), options, round, (value) => choose({ round: value })),
    cards,
  };
}
