// Provides the field that finds one of a tournament's bowlers by part of their name, or adds a walk-in.

import { button, h, redraw } from "../../dom.js";
import { isSameText } from "../../format.js";
import { t } from "../../i18n.js";
import { matchesSearch } from "../../parts/name-search.js";
import { addBowler, editBowler } from "./bowler-dialog.js";
import { textField } from "./controls.js";

const MAX_SUGGESTED = 5;

/** @param {TournamentBowler} bowler */
const averageText = ({ average }) => (average === null ? t("director.no_average") : t("director.average", { average }));

/**
 * @param {string} label
 * @param {{tournament: Tournament}} known The pickers of a form share this, and update it when they save a bowler.
 * @param {number | undefined} current
 * @param {(bowler: TournamentBowler) => void} onPick
 */
export function bowlerPicker(label, known, current, onPick) {
  const attributes = { required: true, autocapitalize: "words", spellcheck: "false", oninput: changed, onkeydown };
  const name = textField(label, current ? known.tournament.bowlers[current - 1].name : "", attributes);
  const below = h("div", { class: "menu member-list" });
  const typed = () => name.input.value.trim();
  const chosen = () => known.tournament.bowlers.find((bowler) => isSameText(bowler.name, typed()));
  const suggested = () => known.tournament.bowlers.filter((bowler) => matchesSearch(bowler.name, typed()));

  /** @param {{name: string}} bowler */
  function pick(bowler) {
    name.input.value = bowler.name;
    name.input.focus();
    changed();
  }

  /** @param {import("./bowler-dialog.js").SavedBowler | undefined} saved */
  function pickSaved(saved) {
    if (!saved) return;
    known.tournament = saved.tournament;
    pick(saved);
  }

  /**
   * Enter completes a name that is only partly typed, instead of sending the form.
   * @param {KeyboardEvent} event
   */
  function onkeydown(event) {
    if (event.key !== "Enter" || event.isComposing || chosen() || !typed()) return;
    event.preventDefault();
    below.querySelector("button")?.click();
  }

  function changed() {
    const bowler = chosen();
    if (bowler) onPick(bowler);
    render();
  }

  function render() {
    const bowler = chosen();
    if (bowler) {
      const correct = async () => pickSaved(await editBowler(known.tournament, bowler));
      const change = button(t("director.picker.correct"), correct, {
        class: "quiet",
        "aria-label": t("director.picker.correct_for", { name: bowler.name }),
      });
      return redraw(below, h("div", { class: "office-bar" }, h("small", {}, averageText(bowler)), change));
    }
    const offer = (/** @type {TournamentBowler} */ other) =>
      button([other.name, " ", h("small", {}, averageText(other))], () => pick(other), { "data-key": other.number });
    const add = async () => pickSaved(await addBowler(known.tournament, typed()));
    redraw(
      below,
      typed() && [
        suggested().slice(0, MAX_SUGGESTED).map(offer),
        button(t("director.picker.add", { name: typed() }), add),
      ],
    );
  }

  render();
  return {
    element: h("div", {}, name.element, below),
    read() {
      const bowler = chosen();
      if (!bowler) throw new Error(t("director.picker.unknown", { name: typed() }));
      return bowler.number;
    },
  };
}
