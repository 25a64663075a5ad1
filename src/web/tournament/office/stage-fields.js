// Provides the fields for an event's stages.

import { button, h } from "../../dom.js";
import { t } from "../../i18n.js";
import { fold, row } from "../../league/office/form-layout.js";
import { checkField, choiceField, numberField, showIf, textField } from "./controls.js";
import { STAGE_KINDS, TIE_BREAKS } from "./event-summary.js";

const MAX_STAGES = 6;
const BEST_OF_LENGTHS = [3, 5, 7, 9, 11];

/** @typedef {Api["StageRules"]} StageRules */

/** @param {StageRules} stage */
function tieBreakFields(stage) {
  const options = { "": t("director.tie.none"), ...TIE_BREAKS };
  const choices = Object.keys(TIE_BREAKS).map((_, index) =>
    choiceField(t("director.stage.tie_break", { number: index + 1 }), options, stage.tie_breaks?.[index] ?? ""),
  );
  const seriesLength = numberField(t("director.stage.series_length"), stage.series_length ?? 3, 1, 48);
  const chosen = () => [...new Set(choices.flatMap((choice) => choice.read() || []))];
  return {
    element: [choices.map(({ element }) => element), seriesLength.element],
    /** Shows the tie-breaks that are in use, and one more. */
    show() {
      for (const [index, choice] of choices.entries())
        showIf(choice, index === 0 || choices.slice(index - 1).some((other) => other.read()));
      showIf(seriesLength, chosen().includes("series_spread"));
    },
    read: () => ({ tie_breaks: chosen(), series_length: seriesLength.read() }),
  };
}

/** @type {(stage: StageRules, number: number) => {element: HTMLElement, read: () => StageRules}} */
function oneStage(stage, number) {
  const isLater = number > 1;
  const kind = choiceField(t("director.stage.kind"), STAGE_KINDS, stage.kind);
  const name = textField(t("director.stage.name"), stage.name);
  const take = numberField(t("director.stage.take"), stage.take, 1, 2000, { required: true });
  const games = numberField(t("director.stage.games"), stage.game_count ?? 1, 1, 48, { required: true });
  /** @type {Record<string, string>} */
  const lengths = Object.fromEntries([
    [0, t("director.kind.pins")],
    ...BEST_OF_LENGTHS.map((games) => [games, t("format.best_of", { games })]),
  ]);
  const bestOf = choiceField(t("director.stage.match"), lengths, String(stage.best_of ?? 0));
  const carry = checkField(t("director.stage.carry"), stage.carry_pins ?? true);
  const positionRound = checkField(t("director.stage.position_round"), stage.position_round);
  const winBonus = numberField(t("director.stage.win_bonus"), stage.win_bonus ?? 30, 0, 300, { required: true });
  const tieBonus = numberField(t("director.stage.tie_bonus"), stage.tie_bonus ?? 15, 0, 300, { required: true });
  const tieBreaks = tieBreakFields(stage);

  function showWhatApplies() {
    const isRoundRobin = kind.read() === "round_robin";
    const isKnockout = kind.read() === "stepladder" || kind.read() === "bracket";
    showIf(take, isLater);
    showIf(bestOf, isKnockout);
    showIf(games, isKnockout ? bestOf.read() === "0" : !isRoundRobin);
    showIf(carry, isLater && !isKnockout);
    for (const control of [positionRound, winBonus, tieBonus]) showIf(control, isRoundRobin);
    tieBreaks.show();
  }
  showWhatApplies();
  kind.input.oninput = () => {
    // A qualifying stage's games would make a very long match.
    const usualCount = kind.read() === "pins" ? 3 : 1;
    games.input.value = String(kind.read() === stage.kind ? (stage.game_count ?? 1) : usualCount);
  };

  return {
    element: h(
      "fieldset",
      { class: "stack form-group", oninput: showWhatApplies },
      h("legend", {}, t("director.stage.title", { number })),
      kind.element,
      row(take.element, bestOf.element, games.element, winBonus.element, tieBonus.element),
      positionRound.element,
      carry.element,
      fold(t("director.stage.more"), [name.element, tieBreaks.element], Boolean(stage.tie_breaks?.length)),
    ),
    read: () => ({
      kind: kind.read(),
      name: name.read(),
      take: take.read(),
      game_count: games.read(),
      best_of: (!bestOf.input.disabled && Number(bestOf.read())) || null,
      carry_pins: carry.input.disabled ? null : carry.read(),
      position_round: positionRound.input.disabled ? null : positionRound.read(),
      win_bonus: winBonus.read(),
      tie_bonus: tieBonus.read(),
      ...tieBreaks.read(),
    }),
  };
}

/**
 * Scores belong to a stage's number, so stages are added and removed only at the end.
 * @param {StageRules[]} current
 */
export function stageFields(current) {
  const stages = current.map((stage, index) => oneStage(stage, index + 1));
  const list = h(
    "div",
    { class: "stack" },
    stages.map(({ element }) => element),
  );
  const add = button(t("director.stage.add"), () => {
    const stage = oneStage({ kind: "stepladder", take: 5 }, stages.length + 1);
    stages.push(stage);
    list.append(stage.element);
    stage.element.querySelector("select")?.focus();
    showButtons();
  });
  const remove = button(t("director.stage.remove"), () => {
    stages.pop()?.element.remove();
    showButtons();
    add.focus();
  });
  function showButtons() {
    add.hidden = stages.length === MAX_STAGES;
    remove.hidden = stages.length === 1;
  }
  showButtons();
  return {
    element: [list, h("div", { class: "actions" }, add, remove)],
    read: () => stages.map((stage) => stage.read()),
  };
}
