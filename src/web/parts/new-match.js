// Provides the form for a new match: its format, the bowlers' names, the number of games, and optional teams, handicaps
// and rules.

import { ownLink } from "../credentials.js";
import { field, h, select } from "../dom.js";
import { RULE_LABELS } from "../format.js";
import { t } from "../i18n.js";
import { MAX_GAMES } from "../lineup.js";
import { canFetch, loadView } from "../loading.js";
import { defaultLegalLineup, frameCountField, settingsFields } from "../manage/settings.js";
import { bowlerFields, moveOnWithEnter } from "./bowler-fields.js";
import { formDraft, nameControls } from "./draft.js";
import { formatChoice } from "./format-choice.js";
import { form, numberInput, readNumber } from "./forms.js";

/** How long what was typed is offered again: long enough to scan a new code, but not so long that next week sees it. */
const DRAFT_EXPIRES_MS = 3_600_000;

/**
 * The most games and bowlers that the form offers, where a visit to a lane limits them.
 * @typedef {{games?: number | null, bowlers?: number | null}} Limits
 */

/**
 * Returns the form. Its `setLimits` changes the limits, and keeps what has been typed. That also survives a reload, so
 * call its `discardDraft` once the match has started.
 * @param {string} place Where the form is. Each place has its own draft.
 * @param {(body: object) => Promise<unknown>} start Receives the request body for the new match.
 * @param {object} [choices]
 * @param {string[]} [choices.names] The names to fill in.
 * @param {boolean} [choices.offersGuests] Whether the user decides who is a guest, as staff do.
 * @param {Limits} [choices.limits] The form proposes all the games that these allow.
 */
export function newMatchForm(place, start, { names = [], offersGuests = true, limits = {} } = {}) {
  // A draft from before the phone's bowler was renamed would make a guest of them, so their name is part of the key.
  const draft = formDraft(["new-match", place, ...names].join("."), DRAFT_EXPIRES_MS);
  /** @type {ReturnType<typeof bowlerFields>[]} */
  const bowlerRows = [];
  const lineup = h("div", { class: "lineup" });
  const startButton = h("button", { class: "primary big" }, t("new_match.start"));
  function addRow() {
    const index = bowlerRows.length;
    const row = bowlerFields(t("new_match.bowler", { number: index + 1 }));
    nameControls(row.element, `bowler.${index}`);
    row.name.oninput = fitRows;
    moveOnWithEnter(row.name, () => (row.name.value.trim() && bowlerRows[index + 1]?.name) || startButton);
    bowlerRows.push(row);
    lineup.append(row.element);
  }
  /** Keeps an empty row for the next name, while the limit has room for one. A name that was typed is never removed. */
  function fitRows() {
    const max = limits.bowlers ?? Infinity;
    const isLastEmpty = () => !bowlerRows.at(-1)?.name.value;
    while (bowlerRows.length > max && isLastEmpty()) bowlerRows.pop()?.element.remove();
    while (bowlerRows.length < max && (bowlerRows.length < 2 || !isLastEmpty())) addRow();
  }
  while (bowlerRows.length < names.length) addRow();
  for (const [index, name] of names.entries()) bowlerRows[index].name.value = name;

  const name = h("input");
  const rules = select(RULE_LABELS);
  const frames = frameCountField();
  rules.oninput = () => frames.fitRules(rules.value);
  const games = numberInput(1, MAX_GAMES);
  // The number that the form proposes is not kept, since the limits may have changed by the next time.
  const keepGames = () => games.setAttribute("name", "games");
  games.oninput = keepGames;
  if (draft.has("games")) keepGames();
  const gamesField = field(t("new_match.games"), games);
  const settings = settingsFields();
  const format = formatChoice(startButton, draft, (kind, sides) => {
    lineup.hidden = Boolean(sides);
    // A hidden field that is out of range would stop the form without a word.
    for (const input of lineup.querySelectorAll("input")) input.disabled = lineup.hidden;
    games.disabled = gamesField.hidden = Boolean(kind.best_of);
    settings.fitFormat(kind);
  });
  /** @param {Limits} next */
  function setLimits(next) {
    limits = next;
    fitRows();
    format.setMaxGames(limits.games || MAX_GAMES);
    games.max = String(Math.min(limits.games || MAX_GAMES, MAX_GAMES));
    // An input shows its default value only until the user has changed it.
    games.defaultValue = limits.games ? games.max : "1";
  }
  setLimits(limits);
  const areGuests = h("input", { type: "checkbox" });
  const options = h(
    "details",
    { ontoggle: () => showOptions(options.open) },
    h("summary", {}, t("new_match.options")),
    h("div", { class: "row" }, field(t("new_match.rules"), rules)),
    h("div", { class: "row" }, frames.element, field(t("manage.match_name"), name)),
    settings.element,
    offersGuests && h("label", { class: "check" }, areGuests, t("new_match.guests")),
  );
  nameControls(options, "option");
  /**
   * Each bowler's team, average, handicap and bumpers sit beside their name, but fold away with the other options.
   * @param {boolean} isOpen
   */
  function showOptions(isOpen) {
    options.open = isOpen;
    lineups.classList.toggle("names-only", !isOpen);
  }
  const lineups = h("div", { class: "stack" }, lineup, format.sides);
  showOptions(false);
  lineups.addEventListener("invalid", () => showOptions(true), true);

  function readBowlers() {
    const named = bowlerRows.filter((row) => row.name.value.trim());
    if (!named.length) throw new Error(t("new_match.name_needed"));
    const teamless = named.find((row) => !row.read().team);
    if (teamless && named.some((row) => row.read().team)) {
      showOptions(true);
      teamless.team.focus();
      throw new Error(t("new_match.team_needed", { name: teamless.name.value.trim() }));
    }
    return named.map((row) => row.read());
  }

  const element = form([format.element, lineups, options], [gamesField, startButton], async () => {
    const { bowlers: inSides, ...kind } = format.read();
    const bowlers = (inSides ?? readBowlers()).map((each) => ({ ...each, ...(areGuests.checked && { guest: true }) }));
    const chosen = settings.read();
    await start({
      name: name.value.trim() || null,
      rules: rules.value,
      frame_count: frames.read(),
      game_count: kind.best_of ?? readNumber(games),
      ...kind,
      ...chosen,
      legal_lineup: inSides ? 0 : (chosen.legal_lineup ?? defaultLegalLineup(bowlers)),
      bowlers,
    });
  });
  element.className = "new-match";

  async function restoreDraft() {
    await format.restore();
    while (draft.has(`bowler.${bowlerRows.length}.0`)) addRow();
    if (draft.restore(element).some((control) => control.closest(".extras, details"))) showOptions(true);
    draft.saveOnInput(element);
    if (names.length) followOwnRename(bowlerRows.map((row) => row.name));
  }
  restoreDraft();
  return Object.assign(element, { setLimits, discardDraft: draft.discard });
}

/** Returns the name of the bowler whose phone this is, as the start of a lineup. */
export const ownNames = () => [ownLink()?.name ?? []].flat();

/**
 * Checks this phone's own link, and corrects the name in the form if its bowler has been renamed. Under their old name
 * they would be a guest.
 * @param {HTMLInputElement[]} inputs
 */
async function followOwnRename(inputs) {
  const own = ownLink();
  // Most guests have no link, so they are spared these files.
  if (!own?.token || !(await canFetch("bowler/links.js"))) return;
  const { name } = await (await loadView("bowler/links.js", [])).refreshLink(own);
  const input = inputs.find(({ value }) => value === own.name);
  if (input && name !== own.name) input.value = name;
}
