// Provides the dialogs that add a bowler to a tournament, or change one.

import { request } from "../../api.js";
import { hint } from "../../dom.js";
import { formatList } from "../../format.js";
import { t } from "../../i18n.js";
import { fold } from "../../league/office/form-layout.js";
import { runAction } from "../../parts/action-button.js";
import { formDialog } from "../../parts/forms.js";
import { tournamentPath } from "../addresses.js";
import { changeFields, write } from "../requests.js";
import { averageField, checkField, choiceField, showIf, textField } from "./controls.js";

/** @typedef {{name: string, tournament: Tournament}} SavedBowler The tournament is as it was after the save. */

/** @type {(label: string, names: string[], current?: string | null) => ReturnType<typeof choiceField<string>>} */
export function divisionChoice(label, names, current) {
  const offered = current ? [...names, current] : names;
  const options = { "": t("director.division.by_average"), ...Object.fromEntries(offered.map((name) => [name, name])) };
  const choice = choiceField(label, /** @type {Record<string, string>} */ (options), current ?? "");
  showIf(choice, offered.length > 0);
  return choice;
}

/** @type {(tournament: Tournament, current: Api["TournamentBowlerFields"]) => {element: Child, read: () => Api["TournamentBowlerFields"]}} */
function bowlerFields(tournament, current) {
  const name = textField(t("term.name"), current.name, { required: true, autocapitalize: "words" });
  const average = averageField(t("term.average"), current.average);
  average.input.autofocus = Boolean(current.name);
  const divisionNames = tournament.events.flatMap((event) => event.divisions.map((division) => division.name));
  const division = divisionChoice(t("director.division.one"), divisionNames, current.division);
  const guest = checkField(t("director.bowler.guest"), current.guest);
  const id = textField(t("office.teams.association_id"), current.association_id);
  const contact = textField(t("director.bowler.contact"), current.contact);
  return {
    element: [
      name.element,
      average.element,
      division.element,
      fold(t("director.bowler.more"), [
        id.element,
        contact.element,
        guest.element,
        hint(t("director.bowler.guest_help")),
      ]),
    ],
    read: () => ({
      name: name.input.value.trim(),
      average: average.read(),
      division: division.read() || null,
      guest: guest.read(),
      association_id: id.read(),
      contact: contact.read(),
    }),
  };
}

/**
 * Resolves to nothing if the user cancelled.
 * @type {(tournament: Tournament, name?: string) => Promise<SavedBowler | undefined>}
 */
export async function addBowler(tournament, name) {
  const fields = bowlerFields(tournament, { name });
  let saved;
  await formDialog(t("director.bowler.add"), fields.element, t("action.add"), async () => {
    const wanted = fields.read();
    saved = { name: wanted.name, tournament: await write(tournament, "POST", "/bowlers", wanted) };
  });
  return saved;
}

/**
 * Resolves to nothing if the user cancelled.
 * @type {(tournament: Tournament, bowler: TournamentBowler) => Promise<SavedBowler | undefined>}
 */
export async function editBowler(tournament, { number, name }) {
  let saved;
  await runAction(name, async () => {
    // The private details are only in the accounts.
    /** @type {Api["TournamentAccounts"]} */
    const { bowlers } = await request("GET", `${tournamentPath(tournament)}/accounts`);
    const pick = (/** @type {Tournament} */ state) => ({ ...bowlers[number - 1], ...state.bowlers[number - 1] });
    const fields = bowlerFields(tournament, pick(tournament));
    const fixedIn = tournament.events.filter(({ entries }) =>
      entries.some((entry) => entry.averages && entry.bowler_numbers.includes(number)),
    );
    const note =
      fixedIn.length > 0 &&
      hint(t("director.bowler.fixed_average", { events: formatList(fixedIn.map((event) => event.name)) }));
    await formDialog(name, [fields.element, note], t("action.save"), async () => {
      const wanted = fields.read();
      saved = { name: wanted.name, tournament: await changeFields(tournament, `/bowlers/${number}`, pick, wanted) };
    });
  });
  return saved;
}
