// Shows the page for entering one team's recap.

import { card, h, hint } from "../../dom.js";
import { t, tParts } from "../../i18n.js";
import { lanesTitle, longDate, teamName, weekTitle } from "../format.js";
import { recapsLink } from "./addresses.js";
import { pairingOf } from "./dates.js";
import { loadDraft } from "./drafts.js";
import { recapForm } from "./form.js";
import { freshDraft, readDates, readNight } from "./night.js";
import { preBowlNotice } from "./pre-bowl.js";
import { saveReceipt } from "./receipt.js";
import { matchResult } from "./result.js";
import { heldPreBowl } from "./saved.js";

const KEYS = {
  Enter: t("recap.key_enter"),
  a: t("recap.key_absent"),
  aa: t("recap.key_absent_all_night"),
  b150: t("recap.key_blind"),
  s: t("recap.key_substitute"),
  v: t("recap.key_vacant"),
  "-": t("recap.key_sits_out"),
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
  if (!pairing) throw new Error(t("recap.no_match", { team: teamName(league, team), week }));
  const night = await readNight(league, week, team);
  const draft = loadDraft(night) ?? (await freshDraft(night));
  await readDates(night, draft.typed);
  // A postponed match is bowled on another night, so its recaps are not in the same pile of paper.
  const order = league.weeks[week - 1].pairings
    .filter((other) => other.postponed_to === pairing.postponed_to)
    .flatMap(({ team_numbers }) => team_numbers);
  const next = order.at(order.indexOf(team) + 1);
  const form = recapForm(night, draft, {
    isLast: next === undefined,
    onDiscarded: reload,
    onDone(wasSaved) {
      if (signal.aborted) return;
      if (wasSaved) saveReceipt(night);
      // The other teams have seldom pre-bowled too, so a pre-bowl leads back to the list.
      location.assign(recapsLink(league.id, week, wasSaved && heldPreBowl(night) ? undefined : next));
    },
  });

  const opponent = pairing.team_numbers.find((other) => other !== team);
  const { match } = night;
  const saved =
    match &&
    card(
      t("recap.as_saved"),
      matchResult(match),
      hint(tParts("recap.correct_balls", { link: h("a", { href: `#/matches/${match.id}` }, t("recap.scoresheet")) })),
    );
  return {
    title: teamName(league, team),
    about: [
      weekTitle(league.weeks[week - 1]),
      pairing.postponed_to && ` · ${t("recap.postponed_to", { date: longDate(pairing.postponed_to) })}`,
      pairing.lanes.length > 0 && ` · ${lanesTitle(pairing.lanes)}`,
      " · ",
      opponent
        ? tParts("recap.against", {
            team: h("a", { href: recapsLink(league.id, week, opponent) }, teamName(league, opponent)),
          })
        : t("league.bye"),
    ],
    links: h("a", { class: "button", href: recapsLink(league.id, week) }, t("recap.all_teams")),
    content: [
      preBowlNotice(night, reload),
      form.element,
      saved,
      card(t("recap.keys_title"), keyList(), hint(t("recap.other_keyboards"))),
    ],
    focus: form.focus,
  };
}
