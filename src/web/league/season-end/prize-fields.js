// Provides the fields of a league's prize list, filled in with a suggestion if the league has none yet.

import { button, field, h, hint, mount, select } from "../../dom.js";
import { t } from "../../i18n.js";
import { formatMoney, moneyField } from "../../money.js";
import { placeAmounts } from "../../parts/place-amounts.js";
import { confirmDialog } from "../../parts/simple-dialogs.js";
import { awardFields } from "./award-fields.js";
import { awardsOf } from "./award-names.js";
import { suggestedPrizes } from "./suggested-prizes.js";

/** @param {PrizeList} list */
export const isEmptyList = ({ places, awards, per_segment, per_point, rest_by_points }) =>
  !(places.length || awards.length || per_segment || per_point || rest_by_points);

/** @type {(list: Omit<PrizeList, "fund">, currency: string) => {element: Child, read: () => Pick<PrizeList, "per_point" | "rest_by_points">}} */
function pointFields({ per_point, rest_by_points }, currency) {
  const rule = select({
    rest: t("season_end.prizes.points_rest"),
    each: t("season_end.prizes.points_each"),
    none: t("season_end.prizes.points_none"),
  });
  const perPoint = moneyField(t("season_end.prizes.per_point"), per_point, currency);
  function followRule() {
    perPoint.input.required = rule.value === "each";
    perPoint.element.hidden = rule.value !== "each";
  }
  rule.value = per_point === null ? "none" : "each";
  if (rest_by_points) rule.value = "rest";
  rule.onchange = followRule;
  followRule();
  return {
    element: [field(t("season_end.prizes.by_points"), rule), perPoint.element],
    read: () => ({ rest_by_points: rule.value === "rest", per_point: rule.value === "each" ? perPoint.read() : null }),
  };
}

/**
 * @param {League} league
 * @param {SeasonAwards} season
 * @param {Api["LeagueAccounts"]} accounts
 * @param {(read: () => PrizeList) => void} onEdit Is also called at once if the fields start with a suggestion.
 */
export function prizeFields(league, season, { prize_list, currency, parts }, onEdit) {
  const fromFees = parts.reduce((sum, part) => sum + (part.prize_fund ? part.season : 0), 0);
  const fund = moneyField(t("season_end.prizes.fund"), prize_list.fund, currency, {
    placeholder: formatMoney(fromFees, currency),
    oninput: followFund,
  });
  const amounts = h("div", { class: "stack", oninput: noteEdit });
  /** Until the secretary edits a suggestion, it follows the fund. */
  let isSuggestion = false;
  /** @type {() => Omit<PrizeList, "fund">} */
  let readAmounts;
  const readList = () => ({ fund: fund.read(), ...readAmounts() });

  function noteEdit() {
    isSuggestion = false;
    onEdit(readList);
  }

  function followFund() {
    if (isSuggestion) suggest();
    else onEdit(readList);
  }

  function suggest() {
    fill(suggestedPrizes(league, season, fund.peek() ?? fromFees));
    isSuggestion = true;
    onEdit(readList);
  }

  /** @param {Omit<PrizeList, "fund">} list */
  function fill(list) {
    const places = placeAmounts(t("season_end.prizes.by_place"), list.places, currency);
    const perSegment = moneyField(t("season_end.prizes.per_segment"), list.per_segment, currency);
    const points = pointFields(list, currency);
    const awards = awardFields(awardsOf(league, season), list.awards, currency, noteEdit);
    const oneEach = h("input", { type: "checkbox", checked: list.one_prize_each });
    mount(
      amounts,
      h("h3", {}, t("season_end.prizes.by_place")),
      places.element,
      season.segments.length > 1 && perSegment.element,
      points.element,
      h("h3", {}, t("season_end.awards")),
      h("label", { class: "check" }, oneEach, h("span", {}, t("season_end.prizes.one_each"))),
      hint(t("season_end.prizes.one_each_help")),
      awards.element,
    );
    readAmounts = () => ({
      places: places.read(),
      per_segment: perSegment.read(),
      ...points.read(),
      awards: awards.read(),
      one_prize_each: oneEach.checked,
    });
  }

  if (isEmptyList(prize_list)) suggest();
  else fill(prize_list);
  const label = t("season_end.prizes.suggest");
  const suggestAgain = button(label, () =>
    confirmDialog(label, t("season_end.prizes.suggest_warning"), label, suggest),
  );
  const fundHelp = t(fromFees ? "season_end.prizes.fund_help" : "season_end.prizes.fund_help_no_fees", {
    amount: formatMoney(fromFees, currency),
  });
  return {
    element: h(
      "div",
      { class: "stack prize-fields" },
      h("div", { class: "row" }, fund.element, suggestAgain),
      hint(fundHelp),
      amounts,
    ),
    /** @returns {PrizeList} */
    read() {
      const list = readList();
      // Amounts that have been saved are the secretary's own, so a new fund must not replace them.
      isSuggestion = false;
      return list;
    },
  };
}
