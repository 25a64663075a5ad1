// Shows the page for entering one team's recap.

import { card, h, hint } from "../../dom.js";
import { lanesText, teamName, weekTitle } from "../format.js";
import { recapsLink } from "./addresses.js";
import { loadDraft } from "./drafts.js";
import { recapForm } from "./form.js";
import { freshDraft, pairingOf, readNight } from "./night.js";
import { saveReceipt } from "./receipt.js";
import { matchResult } from "./result.js";

const KEYS = {
  Enter: "the next box; after the last, save and go to the next team",
  a: "absent for this game",
  aa: "absent for the rest of the night",
  b150: "absent, with a blind of 150",
  s: "a substitute from this game on, or a team-mate to swap seats with",
  v: "a vacant seat",
  "-": "sits this game out, and nothing counts",
};

const keyList = () =>
  h(
    "dl",
    { class: "recap-keys" },
    Object.entries(KEYS).map(([key, meaning]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, meaning)]),
  );

/**
 * @param {League} league
 * @param {number} week
 * @param {number} team
 * @param {{signal: AbortSignal, reload: () => void}} view
 * @returns {Promise<import("./view.js").Page>}
 */
export async function teamPage(league, week, team, { signal, reload }) {
  const pairing = pairingOf(league, week, team);
  if (!pairing) throw new Error(`${teamName(league, team)} has no match in week ${week}.`);
  const night = await readNight(league, week, team);
  const order = league.weeks[week - 1].pairings.flatMap(({ team_numbers }) => team_numbers);
  const next = order.at(order.indexOf(team) + 1);
  const form = recapForm(night, loadDraft(night) ?? (await freshDraft(night)), {
    isLast: next === undefined,
    onDiscarded: reload,
    onDone(wasSaved) {
      if (signal.aborted) return;
      if (wasSaved) saveReceipt(night);
      location.assign(recapsLink(league.id, week, next));
    },
  });

  const opponent = pairing.team_numbers.find((other) => other !== team);
  const { match } = night;
  const saved =
    match &&
    card(
      "As saved, with handicap",
      matchResult(match),
      hint(
        h("a", { href: `#/matches/${match.id}` }, "The scoresheet"),
        " is where balls from the lanes are corrected.",
      ),
    );
  return {
    title: teamName(league, team),
    about: [
      weekTitle(league.weeks[week - 1]),
      pairing.lanes.length > 0 && ` · Lanes ${lanesText(pairing.lanes)}`,
      opponent
        ? [" · v\u00a0", h("a", { href: recapsLink(league.id, week, opponent) }, teamName(league, opponent))]
        : " · Bye",
    ],
    links: h("a", { class: "button", href: recapsLink(league.id, week) }, "All teams"),
    content: [form.element, saved, card("In a box, type", keyList())],
    focus: form.focus,
  };
}
