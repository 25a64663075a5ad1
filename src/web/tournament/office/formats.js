// Lists the ready formats that a new tournament starts from. Each asks a few questions, and builds its events.

import { hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { row } from "../../league/office/form-layout.js";
import { choiceField, numberField, readNumbers, showIf, textField } from "./controls.js";
import { RANKINGS } from "./event-summary.js";

/** @typedef {{element: Child, events: () => Api["EventFields"][]}} FormatFields */

/** @type {(name: string, label: string, value: number, min: number, max: number) => ReturnType<typeof numberField>} */
const count = (name, label, value, min, max) => numberField(label, value, min, max, { name, required: true });

/** @param {number} value */
const qualifyingGames = (value) => count("games", t("director.setup.qualifying_games"), value, 1, 48);

/** @type {(games: number | null) => Api["StageRules"]} */
const qualifying = (games) => ({ kind: "pins", name: t("director.name.qualifying"), game_count: games });

/**
 * Turns the averages at which divisions begin into bands, with the highest first.
 * @type {(starts: number[]) => Api["Division"][]}
 */
function divisionsFrom(starts) {
  const descending = [...new Set(starts)].sort((one, other) => other - one);
  if (!descending.length) return [];
  return [...descending, null].map((min_average, index) => ({
    name: t("director.name.division", { letter: String.fromCharCode(65 + index) }),
    min_average,
    max_average: index ? descending[index - 1] - 1 : null,
  }));
}

/** @returns {FormatFields} */
function weekendFields() {
  const options = {
    3: t("director.setup.three_events"),
    2: t("director.setup.two_events"),
    1: t("director.name.singles"),
  };
  const eventCount = choiceField(
    t("director.tab.events"),
    /** @type {Record<string, string>} */ (options),
    "3",
    "events",
  );
  const games = count("games", t("director.setup.games_each"), 3, 1, 48);
  const teamSize = count("team_size", t("director.setup.team_size"), 4, 3, 8);
  const startsLabel = t("director.setup.divisions");
  const starts = textField(startsLabel, "", { name: "divisions" });
  eventCount.input.oninput = () => showIf(teamSize, eventCount.read() === "3");
  return {
    element: [
      eventCount.element,
      row(games.element, teamSize.element),
      starts.element,
      hint(t("director.setup.divisions_help")),
    ],
    events() {
      const divisions = divisionsFrom(readNumbers(startsLabel, starts.read(), /^([1-9]\d?|[12]\d\d|300)$/));
      /** @type {Api["StageRules"][]} */
      const stages = [{ kind: "pins", game_count: games.read() }];
      const bowled = [
        { name: t("director.name.singles"), team_size: 1 },
        { name: t("director.name.doubles"), team_size: 2 },
        { name: t("director.name.team"), team_size: teamSize.read() },
      ]
        .slice(0, Number(eventCount.read()))
        .map((event) => ({ ...event, stages, divisions }));
      const allEvents = {
        name: t("director.name.all_events"),
        combines: bowled.map((_, index) => index + 1),
        divisions,
      };
      return bowled.length > 1 ? [...bowled, allEvents] : bowled;
    },
  };
}

/** @returns {FormatFields} */
function stepladderFields() {
  const games = qualifyingGames(6);
  const cut = count("cut", t("director.setup.round_robin_field"), 8, 2, 48);
  const finalists = count("finalists", t("director.setup.stepladder_field"), 5, 2, 48);
  return {
    element: row(games.element, cut.element, finalists.element),
    events: () => [
      {
        name: t("director.name.singles"),
        stages: [
          qualifying(games.read()),
          { kind: "round_robin", take: cut.read(), position_round: true },
          { kind: "stepladder", take: finalists.read() },
        ],
      },
    ],
  };
}

/** @type {(defaults: {games: number, cut: number, bestOf: number}) => {element: Child, stages: () => Api["StageRules"][]}} */
function bracketStages(defaults) {
  const games = qualifyingGames(defaults.games);
  const cut = count("cut", t("director.setup.bracket_field"), defaults.cut, 2, 256);
  const lengths = Object.fromEntries(
    [1, 3, 5, 7].map((games) => [games, games > 1 ? t("format.best_of", { games }) : t("term.games", { count: 1 })]),
  );
  const length = choiceField(t("format.decided_by"), lengths, String(defaults.bestOf), "best_of");
  return {
    element: row(games.element, cut.element, length.element),
    stages: () => [
      qualifying(games.read()),
      { kind: "bracket", take: cut.read(), best_of: length.read() === "1" ? null : Number(length.read()) },
    ],
  };
}

/** @returns {FormatFields} */
function bracketFields() {
  const { element, stages } = bracketStages({ games: 6, cut: 16, bestOf: 3 });
  return { element, events: () => [{ name: t("director.name.singles"), stages: stages() }] };
}

/** @returns {FormatFields} */
function bakerFields() {
  const teamSize = count("team_size", t("director.setup.team_size"), 5, 2, 8);
  const { element, stages } = bracketStages({ games: 8, cut: 8, bestOf: 5 });
  return {
    element: [teamSize.element, element],
    events: () => [{ name: t("format.baker"), format: "baker", team_size: teamSize.read(), stages: stages() }],
  };
}

/** @returns {FormatFields} */
function clubFields() {
  const rankBy = choiceField(t("director.combined.rank_by"), RANKINGS, "average", "rank_by");
  const best = numberField(t("director.setup.best_nights"), null, 1, 63, {
    name: "best",
    placeholder: t("director.all"),
  });
  const least = numberField(t("director.setup.least_nights"), null, 1, 63, { name: "least", placeholder: 1 });
  return {
    element: [rankBy.element, row(best.element, least.element)],
    events: () => [
      {
        name: t("director.name.ranking"),
        combines_all: true,
        rank_by: rankBy.read(),
        best_events: best.read(),
        min_events: least.read(),
      },
    ],
  };
}

/** @type {Record<string, {title: string, about: string, hasHandicap?: boolean, fields: () => FormatFields}>} */
export const FORMATS = {
  weekend: {
    title: t("director.format.weekend"),
    about: t("director.format.weekend_about"),
    hasHandicap: true,
    fields: weekendFields,
  },
  stepladder: {
    title: t("director.format.stepladder"),
    about: t("director.format.stepladder_about"),
    fields: stepladderFields,
  },
  bracket: { title: t("director.format.bracket"), about: t("director.format.bracket_about"), fields: bracketFields },
  baker: { title: t("director.format.baker"), about: t("director.format.baker_about"), fields: bakerFields },
  club: {
    title: t("director.format.club"),
    about: t("director.format.club_about"),
    hasHandicap: true,
    fields: clubFields,
  },
};
