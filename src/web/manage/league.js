// Provides the dialogs that apply only to a league's matches.

import { request } from "../api.js";
import { field, hint } from "../dom.js";
import { bowlerName } from "../format.js";
import { t } from "../i18n.js";
import { findMember } from "../league/recap/member-finder.js";
import { sideOf } from "../lineup.js";
import { formDialog, numberInput, readNumber } from "../parts/forms.js";
import { bowlerAdder, gameSelect, gamesOpenToSubstitute } from "./add-bowler.js";
import { changeBowler } from "./preview.js";

/** @type {(path: string, board: Board, bowler: Bowler) => Promise<boolean>} */
export async function addLeagueSubstitute(path, board, bowler) {
  const from = gameSelect(gamesOpenToSubstitute(board, bowler));
  const add = bowlerAdder(path);
  return findMember(
    bowler.vacant ? t("manage.fill_vacancy") : t("manage.substitute_for", { name: bowlerName(bowler) }),
    {
      league: await request("GET", `/leagues/${board.league_id}`),
      team: Number(sideOf(board, bowler)?.team_number),
      week: Number(board.week),
      isOffered: ({ number }) => !board.bowlers.some((other) => other.member_number === number),
      extra: field(t("manage.takes_over_from"), from),
      async onPick(member) {
        const isAdded = await add({ member_number: member.number, from_game: Number(from.value) }, bowler);
        if (!isAdded) throw new Error(t("preview.declined"));
      },
    },
  );
}

/**
 * @param {{average: number | string | null, handicap: number | string | null}} overrides The current overrides.
 */
export function overrideFields(overrides) {
  const average = numberInput(0, 300, {
    value: overrides.average,
    placeholder: t("manage.league_average"),
    step: "any",
  });
  const handicap = numberInput(0, 300, { value: overrides.handicap, placeholder: t("manage.handicap_by_average") });
  const note = hint(t("manage.override_hint"));
  return { average, handicap, element: [field(t("term.average"), average), field(t("term.handicap"), handicap), note] };
}

/** @type {(path: string, bowler: Bowler) => Promise<boolean>} */
export function overrideAverage(path, bowler) {
  const { average, handicap, element } = overrideFields(bowler);
  return formDialog(bowlerName(bowler), element, t("action.save"), () =>
    changeBowler(path, bowler, { average: readNumber(average), handicap: readNumber(handicap) }),
  );
}
