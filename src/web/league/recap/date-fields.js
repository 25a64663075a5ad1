// Provides the fields and dialogs that say when a team or one bowler bowled.

import { field, h, hint } from "../../dom.js";
import { addDays } from "../../format.js";
import { t } from "../../i18n.js";
import { formDialog } from "../../parts/forms.js";
import { longDate } from "../format.js";
import { lineName } from "./conflict.js";
import { dateOf, isNightPassed, isWeekToCome, scheduledDate, today, weekDate } from "./dates.js";
import { hasBalls, savedRecap } from "./saved.js";
import { hasScore } from "./score-box.js";
import { allLines, linesOfBowler } from "./seats.js";

/**
 * The limits keep out a year that is only partly typed.
 * @type {(value: string, limits?: {min?: string, max?: string}) => HTMLInputElement}
 */
const dateInput = (value, limits) =>
  h("input", { type: "date", value, min: "1900-01-01", max: "9999-12-31", ...limits });

/**
 * Builds the folded section for the team's date. `show` brings it up to date after the recap's date was set elsewhere.
 * @type {(night: TeamNight, recap: Recap, onChange: () => void) => {element: HTMLElement, show: () => void}}
 */
export function teamDateField(night, recap, onChange) {
  const input = dateInput("");
  input.oninput = () => {
    if (!input.validity.valid) return;
    recap.bowledOn = input.value;
    onChange();
  };
  const element = h(
    "details",
    {},
    h("summary", {}, t("recap.another_date")),
    field(t("recap.team_bowled_on"), input),
    hint(t("recap.team_date_hint", { date: longDate(scheduledDate(night)) })),
  );
  function show() {
    input.value = recap.bowledOn;
    element.open ||= recap.bowledOn !== "";
  }
  show();
  return { element, show };
}

/** @param {LineContext} context */
export function editBowlerDate({ night, recap, line }) {
  const input = dateInput(line.bowledOn);
  const content = [field(t("recap.bowler_bowled_on"), input), hint(t("recap.bowler_date_hint"))];
  return formDialog(lineName(night.league, line), content, t("recap.set"), () => {
    for (const own of linesOfBowler(recap, line)) own.bowledOn = input.value;
  });
}

/**
 * Asks whether scores are from the scheduled night or from another date. Neither answer is chosen to begin with, so an
 * Enter that was meant for the next team's scores cannot give one. Resolves to false if it is cancelled.
 * @param {{title: string, about: string, scheduled: string, other: string}} texts
 * @param {HTMLInputElement} date
 * @param {(date: string) => void} onOtherDate
 */
function askForDate({ title, about, scheduled, other }, date, onOtherDate) {
  const [onSchedule, onOther] = [scheduled, other].map(() =>
    h("input", { type: "radio", name: "when", required: true }),
  );
  const dateField = field(t("recap.bowled_on"), date);
  function showDate() {
    date.disabled = !onOther.checked;
    dateField.hidden = !onOther.checked;
  }
  date.required = true;
  showDate();
  const content = h(
    "div",
    { class: "stack", onchange: showDate },
    h("p", {}, about),
    h("label", { class: "check" }, onSchedule, scheduled),
    h("label", { class: "check" }, onOther, other),
    dateField,
  );
  return formDialog(title, content, t("recap.continue"), () => {
    if (onOther.checked) onOtherDate(date.value);
  });
}

/** @type {(night: TeamNight, recap: Recap, undated: RecapLine[]) => Promise<boolean>} */
function askIfPreBowl(night, recap, undated) {
  const { week } = night;
  const max = addDays(weekDate(night), -1);
  const texts = {
    title: t("recap.pre_bowl_title"),
    about: t("recap.pre_bowl_about", { week, date: longDate(weekDate(night)) }),
    scheduled: t("recap.pre_bowl_no", { week }),
    other: t("recap.pre_bowl_yes", { week }),
  };
  return askForDate(texts, dateInput(today() <= max ? today() : "", { max }), (date) => {
    // Those who have no scores yet will bowl on the night, so the date is the team's only if nobody is left.
    const early = undated.flatMap((line) => linesOfBowler(recap, line));
    if (allLines(recap).every((line) => line.member === null || early.includes(line))) recap.bowledOn = date;
    else for (const line of early) line.bowledOn = date;
  });
}

/** @type {(night: TeamNight, recap: Recap) => Promise<boolean>} */
function askIfMadeUp(night, recap) {
  const { week, match } = night;
  const scheduled = scheduledDate(night);
  const min = addDays(scheduled, 1);
  const opponentsDate = match?.bowlers.find(({ bowled_on }) => bowled_on && bowled_on >= min)?.bowled_on;
  const texts = {
    title: t("recap.make_up_title", { week }),
    about: t(night.league.average_order === "date" ? "recap.make_up_about" : "recap.make_up_about_by_week"),
    scheduled: t("recap.make_up_no", { date: longDate(scheduled) }),
    other: t("recap.make_up_yes"),
  };
  return askForDate(texts, dateInput(opponentsDate ?? "", { min }), (date) => {
    recap.bowledOn = date;
  });
}

/**
 * Returns a function that asks when the scores were bowled, if they come out of order and have no date. A correction to
 * a night that is already stored needs no question.
 * @type {(night: TeamNight, recap: Recap) => (() => Promise<boolean>) | undefined}
 */
export function dateQuestion(night, recap) {
  /** @param {Recap} of */
  const undatedIn = (of) => allLines(of).filter((line) => !dateOf(of, line) && line.boxes.some(hasScore));
  const undated = undatedIn(recap);
  if (!undated.length) return undefined;
  if (isWeekToCome(night)) return () => askIfPreBowl(night, recap, undated);
  const isCorrection = hasBalls(night) || undatedIn(savedRecap(night)).length > 0;
  return isNightPassed(night) && !isCorrection ? () => askIfMadeUp(night, recap) : undefined;
}
