// Words what the secretary should know before a recap is saved, and asks whether to go ahead.

import { hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { consequenceList } from "../../manage/preview.js";
import { formDialog } from "../../parts/forms.js";
import { teamName } from "../format.js";
import { describeEffects } from "../office/effects.js";
import { lineName } from "./conflict.js";
import { dateOf, isPreBowlDate } from "./dates.js";
import { bowlersOf, gameScoredByBall, isEntered, sideOfTeam } from "./saved.js";
import { hasScore } from "./score-box.js";
import { gamesOf, linesOfBowler } from "./seats.js";

/**
 * Lists the boxes that were left empty. A lineup with no scores has none, and nor have the team-mates of a pre-bowler,
 * since their games are still to come.
 * @type {(night: TeamNight, recap: Recap) => string[]}
 */
export function emptyBoxes(night, recap) {
  const scored = recap.seats.flat().filter((line) => line.boxes.some(hasScore));
  const isPreBowl = scored.every((line) => isPreBowlDate(night, dateOf(recap, line)));
  /** @param {RecapLine} line */
  const isDue = (line) =>
    line.member !== null && (!isPreBowl || linesOfBowler(recap, line).some((own) => scored.includes(own)));
  return recap.seats.flatMap((seat) =>
    seat.filter(isDue).flatMap((line) =>
      gamesOf(seat, line)
        .filter((index) => !line.boxes[index].trim() && !gameScoredByBall(night, line, index))
        .map((index) => t("recap.box_is_empty", { name: lineName(night.league, line), game: index + 1 })),
    ),
  );
}

/**
 * A finished game's total can move with no change to its scores or points, as when a later game sets a newcomer's
 * handicap.
 * @type {(night: TeamNight, after: Board) => string[]}
 */
function changedTotals(night, after) {
  const { league, match, team } = night;
  if (!isEntered(night)) return [];
  const totals = sideOfTeam(after, team)?.totals ?? [];
  return (sideOfTeam(match, team)?.totals ?? []).flatMap((from, index) => {
    const isFinished = bowlersOf(match, team).every((bowler) => bowler.games[index].status !== "in_progress");
    if (!isFinished || from === null || from === totals[index]) return [];
    const to = totals[index] ?? t("preview.no_total");
    return t("preview.total", { name: teamName(league, team), game: index + 1, from, to });
  });
}

/**
 * Returns one sentence for each stored score, total or result that the server's dry run changed.
 * @type {(night: TeamNight, preview: Board | Api["PreBowls"]) => string[]}
 */
export const changesIn = (night, preview) => [
  ...describeEffects(night.league, preview.effects),
  ...("pre_bowls" in preview ? [] : changedTotals(night, preview)),
];

/**
 * Asks whether to save. A list takes the focus, so an Enter that was meant for the next team's scores cannot answer.
 * @type {(empty: string[], changes: string[]) => Promise<boolean>}
 */
export function confirmSave(empty, changes) {
  const content = [consequenceList([...empty, ...changes]), empty.length > 0 && hint(t("recap.empty_hint"))];
  return changes.length
    ? formDialog(t("recap.overwrite_title"), content, t("recap.overwrite"), () => {})
    : formDialog(t("recap.empty_title"), content, t("recap.save_short"), () => {});
}
