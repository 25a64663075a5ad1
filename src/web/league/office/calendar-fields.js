// Provides the fields that say when a league meets: from a first date at even intervals, or on a list of dates.

import { field, h, hint, select } from "../../dom.js";
import { t } from "../../i18n.js";

/** @param {string} text */
const entriesOf = (text) => text.split(/[\s,;]+/).filter(Boolean);

/** @param {string} text */
function readDates(text) {
  const dates = entriesOf(text);
  // `Date` reads February 30 as a day in March, so each date is written out again and compared.
  const wrong = dates.find((date) => new Date(date).toJSON()?.slice(0, 10) !== date);
  if (wrong) throw new Error(t("office.field.not_a_date", { text: wrong }));
  const repeated = dates.find((date, index) => dates.indexOf(date) < index);
  if (repeated) throw new Error(t("office.field.date_twice", { date: repeated }));
  if (!dates.length) throw new Error(t("office.field.no_dates"));
  return dates.sort();
}

/**
 * @param {Pick<League, "first_date" | "weeks_apart" | "dates" | "week_count"> & {weeks?: LeagueWeek[]}} current
 * @param {HTMLInputElement} weekCount It follows the length of the list, for as long as the two agree.
 */
export function calendarFields(current, weekCount) {
  const meets = select({
    1: t("office.field.every_week"),
    2: t("office.field.every_2_weeks"),
    3: t("office.field.every_3_weeks"),
    4: t("office.field.every_4_weeks"),
    list: t("office.field.on_dates"),
  });
  meets.name = "meets";
  meets.value = current.dates.length ? "list" : String(current.weeks_apart);
  const first = h("input", { name: "first_date", type: "date", value: current.first_date, required: true });
  const firstField = field(t("office.field.first_date"), first);
  const listed = current.dates.length ? current.dates : (current.weeks ?? []).map(({ date }) => date).sort();
  const list = h("textarea", { name: "dates", rows: 6, placeholder: current.first_date }, listed.join("\n"));
  const listFields = h(
    "div",
    { class: "stack" },
    field(t("office.field.dates"), list),
    hint(t("office.field.dates_help")),
  );

  function showChosen() {
    firstField.hidden = first.disabled = meets.value === "list";
    listFields.hidden = !first.disabled;
  }
  meets.oninput = showChosen;
  showChosen();

  let dateCount = listed.length || current.week_count;
  list.oninput = () => {
    const count = entriesOf(list.value).length;
    if (!count) return;
    if (weekCount.valueAsNumber === dateCount) weekCount.value = String(count);
    dateCount = count;
  };

  return {
    element: [
      h("div", { class: "office-fields office-calendar" }, field(t("office.field.meets"), meets), firstField),
      listFields,
    ],
    read() {
      if (meets.value !== "list") return { first_date: first.value, weeks_apart: Number(meets.value), dates: [] };
      const dates = readDates(list.value);
      return { first_date: dates[0], dates };
    },
  };
}
