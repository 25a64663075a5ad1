// Words what saving a recap would do to the scores that are already stored, and asks before it does.

import { hint } from "../../dom.js";
import { formatList } from "../../format.js";
import { t } from "../../i18n.js";
import { consequenceList } from "../../manage/preview.js";
import { formDialog } from "../../parts/forms.js";
import { teamName } from "../format.js";
import { lineName } from "./conflict.js";
import { parseOverride } from "./request-body.js";
import { bowlersOf, gameScoredByBall, isEntered, savedBowler, savedRecap, sideOfTeam } from "./saved.js";
import { parseBox } from "./score-box.js";
import { gamesOf } from "./seats.js";
import { teamTotals } from "./totals.js";

/**
 * What a recap has for one bowler or vacancy in one game.
 * @typedef {{name: string, text: string, isVacancy: boolean}} Entry
 */

/**
 * Returns one sentence for each stored score or finished result that the recap would change. A first entry has none,
 * and nor does filling in the games that the team has yet to finish.
 * @type {(night: TeamNight, typed: Recap) => string[]}
 */
export function overwrites(night, typed) {
  const { match, team } = night;
  if (!match || !(isEntered(night) || match.status === "complete")) return [];
  // The server refuses such a recap and points to the box, so there is nothing to agree to yet.
  if (typed.seats.flat().some((line) => contradictsBalls(night, line))) return [];
  const saved = savedRecap(match, team);
  const games = [...Array(match.game_count).keys()];
  const finished = games.filter((index) =>
    bowlersOf(match, team).every((bowler) => bowler.games[index].status !== "in_progress"),
  );
  return [
    ...games.flatMap((index) => gameChanges(night, saved, typed, index, finished.includes(index))),
    ...(finished.length ? [...overrideChanges(night, saved, typed), ...orderChange(night, saved, typed)] : []),
    ...totalChanges(night, saved, typed, finished),
    ...(finished.length || saved.points ? pointsChange(saved, typed) : []),
  ];
}

/**
 * Returns true if a score was typed for a game whose balls, which arrived meanwhile, make another.
 * @type {(night: TeamNight, line: RecapLine) => boolean}
 */
const contradictsBalls = (night, line) =>
  line.boxes.map(parseBox).some(({ score, isAbsent }, index) => {
    const game = savedBowler(night, line)?.games[index];
    return game?.frames.length && score !== null && !isAbsent && score !== game.score;
  });

/** @type {(night: TeamNight, line: RecapLine, index: number) => string} */
function describeBox(night, line, index) {
  const { score, isAbsent, sitsOut } = parseBox(line.boxes[index]);
  if (sitsOut) return t("recap.entry_sits_out");
  if (isAbsent) return score === null ? t("recap.entry_absent") : t("recap.entry_blind", { score });
  return String(score ?? gameScoredByBall(night, line, index)?.score ?? "");
}

/**
 * Lists a game's entries by member. Vacancies have no member, so they are told apart by their order.
 * @type {(night: TeamNight, recap: Recap, index: number, vacancyScores: number[]) => Map<string, Entry>}
 */
function entriesOf(night, recap, index, vacancyScores) {
  const lines = recap.seats.flatMap((seat) => seat.filter((line) => gamesOf(seat, line).includes(index)));
  const vacancies = lines.filter((line) => line.member === null && !parseBox(line.boxes[index]).sitsOut);
  /** @type {Map<string, Entry>} */
  const entries = new Map();
  for (const line of lines) {
    const order = vacancies.indexOf(line);
    const isVacancy = order >= 0;
    const text = isVacancy
      ? String(vacancyScores[order] ?? night.league.vacancy_score)
      : describeBox(night, line, index);
    const key = isVacancy ? `vacancy ${order}` : `member ${line.member}`;
    if (text) entries.set(key, { name: lineName(night.league, line), text, isVacancy });
  }
  return entries;
}

/** @type {(night: TeamNight, saved: Recap, typed: Recap, index: number, isFinished: boolean) => string[]} */
function gameChanges(night, saved, typed, index, isFinished) {
  const game = index + 1;
  // An imported vacancy can have a score of its own, which a typed recap does not carry.
  const vacancyScores = bowlersOf(night.match, night.team)
    .filter((bowler) => bowler.vacant && !bowler.skipped_games.includes(game))
    .map((bowler) => bowler.blinds[index] ?? night.league.vacancy_score);
  const before = entriesOf(night, saved, index, vacancyScores);
  const after = entriesOf(night, typed, index, []);
  const losses = [...before].flatMap(([key, { name, text: from, isVacancy }]) => {
    const to = after.get(key)?.text;
    // The server fills empty seats with vacancies, so until the game is finished, taking such a seat loses nothing.
    if (from === to || (isVacancy && !to && !isFinished)) return [];
    return to ? t("recap.score_changes", { name, game, from, to }) : t("recap.score_goes", { name, game, from });
  });
  const additions = [...after]
    .filter(([key]) => !before.has(key))
    .map(([, { name, text: to }]) => t("recap.score_comes", { name, game, to }));
  return isFinished || losses.length ? [...losses, ...additions] : [];
}

/** @type {(night: TeamNight, saved: Recap, typed: Recap) => string[]} */
function overrideChanges({ league }, saved, typed) {
  return typed.seats.flat().flatMap((line) => {
    const old = saved.seats.flat().find(({ member }) => member !== null && member === line.member);
    return /** @type {const} */ (["average", "handicap"]).flatMap((kind) => {
      if (!old || parseOverride(old[kind]) === parseOverride(line[kind])) return [];
      const [from, to] = [old, line].map((each) => each[kind] || t("recap.leagues_own"));
      const message = kind === "average" ? "recap.average_changes" : "recap.handicap_changes";
      return t(message, { name: lineName(league, line), from, to });
    });
  });
}

/**
 * The order decides who meets whom for head-to-head points.
 * @type {(night: TeamNight, saved: Recap, typed: Recap) => string[]}
 */
function orderChange({ league }, saved, typed) {
  const before = saved.seats.map(([starter]) => starter.member);
  const starters = typed.seats.map(([starter]) => starter);
  const hasMoved = starters.some(
    ({ member }, at) => member !== null && before.includes(member) && before[at] !== member,
  );
  const names = formatList(starters.map((line) => lineName(league, line)));
  return hasMoved ? [t("recap.order_changes", { names })] : [];
}

/**
 * A finished game's total can also move with no change to its scores, as when a later game sets a newcomer's handicap.
 * @type {(night: TeamNight, saved: Recap, typed: Recap, finished: number[]) => string[]}
 */
function totalChanges(night, saved, typed, finished) {
  const name = teamName(night.league, night.team);
  const stored = sideOfTeam(night.match, night.team)?.totals ?? [];
  const [before, after] = [saved, typed].map((recap) => teamTotals(night, recap).withHandicap);
  const none = t("preview.no_total");
  return finished
    .filter((index) => before[index] !== after[index] && stored[index] !== after[index])
    .map((index) =>
      t("preview.total", { name, game: index + 1, from: stored[index] ?? none, to: after[index] ?? none }),
    );
}

/** @type {(saved: Recap, typed: Recap) => string[]} */
function pointsChange(saved, typed) {
  const points = parseOverride(typed.points);
  if (points === parseOverride(saved.points)) return [];
  return [points === null ? t("recap.points_unset", { points: saved.points }) : t("recap.points_set", { points })];
}

/**
 * Asks whether to save. The list takes the focus, so an Enter that was meant for the next team's scores cannot answer.
 * @type {(night: TeamNight, sentences: string[]) => Promise<boolean>}
 */
export function confirmOverwrites({ match }, sentences) {
  const content = [
    consequenceList(sentences),
    match?.status === "complete" && hint(t("recap.match_is_finished")),
    hint(t("preview.league_follows")),
  ];
  return formDialog(t("recap.overwrite_title"), content, t("recap.overwrite"), () => {});
}
