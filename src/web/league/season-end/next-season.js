// Starts next season's league from this one, and opens its office.

import { button, card, field, h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { formDialog } from "../../parts/forms.js";
import { noticeDialog } from "../../parts/simple-dialogs.js";
import { removeItem } from "../../storage.js";
import { createOnce } from "../office/create.js";
import { leaguePath } from "../office/requests.js";
import { racesOf } from "./title.js";

/** Fifty-two weeks later is the same day of the week. */
const YEAR_MS = 52 * 7 * 24 * 60 * 60 * 1000;

/**
 * Moves on any years in the name, as in "2026" or "2026–27". A name with no year gets the new season's.
 * @type {(name: string, firstDate: string) => string}
 */
function suggestedName(name, firstDate) {
  const nextYear = (/** @type {string} */ year) => String(Number(year) + 1).padStart(year.length, "0");
  const moved = name.replace(/\b20\d\d(?:[-–/]\d\d)?\b/g, (years) => years.replace(/\d+/g, nextYear));
  return moved === name ? `${name} ${firstDate.slice(0, 4)}` : moved;
}

function warnOfLostEdits() {
  noticeDialog(t("season_end.next.title"), h("p", {}, t("season_end.next.lost_edits")));
}

/** @type {(league: League, season: SeasonAwards) => Promise<boolean>} */
function nextSeasonDialog(league, season) {
  const nextYear = new Date(Date.parse(league.first_date) + YEAR_MS).toISOString().slice(0, 10);
  const name = h("input", { required: true, autocomplete: "off", value: suggestedName(league.name, nextYear) });
  const firstDate = h("input", { type: "date", required: true, max: "9999-12-31", value: nextYear });
  const isUnfinished = racesOf(season).some(({ isOver }) => !isOver);
  const content = [
    field(t("office.field.name"), name),
    field(t("office.field.first_date"), firstDate),
    h("p", {}, t("season_end.next.carried")),
    h("p", {}, t("season_end.next.not_carried")),
    isUnfinished && h("p", { class: "office-warning" }, t("season_end.next.unfinished")),
  ];
  return formDialog(t("season_end.next.start"), content, t("season_end.next.confirm"), async () => {
    const attemptsKey = `next-season.tries.${league.id}`;
    const body = { name: name.value.trim(), first_date: firstDate.value };
    const { created, lacksEdits } = await createOnce(body, `${leaguePath(league)}/next-season`, attemptsKey);
    removeItem(attemptsKey);
    if (lacksEdits) addEventListener("hashchange", warnOfLostEdits, { once: true });
    location.assign(`#${leaguePath(created)}/office`);
  });
}

/** @type {(league: League, season: SeasonAwards) => HTMLElement} */
export function nextSeasonCard(league, season) {
  const start = button(t("season_end.next.start"), () => nextSeasonDialog(league, season));
  return card(t("season_end.next.title"), hint(t("season_end.next.about")), h("div", { class: "actions" }, start));
}
