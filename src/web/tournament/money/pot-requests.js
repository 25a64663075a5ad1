// Sends the changes to a pot of side brackets. A PUT replaces the whole pot, so each one is built from the latest pot.

import { ApiError, request } from "../../api.js";
import { t } from "../../i18n.js";
import { pendingEdits } from "../../league/office/requests.js";
import { tournamentPath } from "../addresses.js";
import { write } from "../requests.js";
import { readAccounts } from "./accounts.js";

/** @typedef {Api["SideBracketPot"] & {entry_fee: number}} Pot */
/** @typedef {Pick<Pot, "name" | "scratch" | "squad" | "first_game" | "entry_fee" | "prizes">} PotTerms */
/** @typedef {import("./accounts.js").MoneyContext & {event: TournamentEvent, pots: Pot[]}} PotsContext */

/** @type {(tournament: {id: string}, eventNumber: number) => string} */
export const potsPath = (tournament, eventNumber) =>
  `${tournamentPath(tournament)}/events/${eventNumber}/side-brackets`;

/**
 * Gives each pot its fee, which only the accounts have.
 * @type {(reply: Api["SideBrackets"] | null, account: Api["EventAccount"] | undefined) => Pot[]}
 */
export const withFees = (reply, account) =>
  reply?.pots.map((pot, index) => ({ ...pot, entry_fee: account?.side_bracket_fees[index] ?? 0 })) ?? [];

/** @param {Pot} pot */
export const hasScores = (pot) =>
  pot.brackets.some(({ rounds }) => rounds[0].flat().some(({ score }) => score !== null));

/** @type {(pot: Pot, bowlerNumber: number) => number} */
export const countHeld = (pot, bowlerNumber) =>
  pot.entries.find((entry) => entry.bowler_number === bowlerNumber)?.count ?? 0;

/** @type {(pot: Pot) => PotTerms & {entries: Api["SideBracketEntry"][]}} */
function fieldsOf({ name, scratch, squad, first_game, entry_fee, prizes, entries }) {
  const sold = entries.map(({ bowler_number, count }) => ({ bowler_number, count }));
  return { name, scratch, squad, first_game, entry_fee, prizes, entries: sold };
}

/**
 * `write` has read the tournament's ETag before the pots are read here, so its `If-Match` covers them too.
 * @type {(context: PotsContext, method: "PUT" | "POST", part: string, bodyFor: (pots: Pot[]) => object | null, warnings?: string[]) => Promise<void>}
 */
function send({ tournament, event }, method, part, bodyFor, warnings) {
  async function content() {
    const [reply, accounts] = await Promise.all([
      request("GET", potsPath(tournament, event.number)),
      readAccounts(tournament),
    ]);
    return bodyFor(withFees(reply, accounts.events[event.number - 1]));
  }
  return write(tournament, method, `/events/${event.number}/side-brackets/${part}`, content, { warnings });
}

/**
 * Throws if the pot's number now means another one, since deleting a pot renumbers the rest.
 * @type {(pots: Pot[], seen: Pot, newName?: string) => Pot}
 */
function samePot(pots, seen, newName) {
  const pot = pots[seen.number - 1];
  if (!pot || ![seen.name, newName].includes(pot.name)) throw new Error(t("office.changed_meanwhile"));
  return pot;
}

/** @type {(context: PotsContext, terms: PotTerms) => Promise<void>} */
export function addPot(context, terms) {
  const count = context.pots.length;
  return send(context, "PUT", String(count + 1), (pots) => {
    if (pots.length === count) return terms;
    // It is there already if an earlier attempt succeeded and only its reply was lost.
    if (pots[count]?.name === terms.name) return null;
    throw new Error(t("office.changed_meanwhile"));
  });
}

/** @type {(context: PotsContext, seen: Pot, terms: PotTerms) => Promise<void>} */
export function changePot(context, seen, terms) {
  const changed = Object.keys(pendingEdits(seen, seen, terms));
  // A dry run's effects leave out the brackets that are under way, and what anyone owes.
  const warnings = [
    hasScores(seen) &&
      changed.some((name) => name !== "name" && name !== "entry_fee") &&
      t("side_pots.rescore_warning"),
    seen.entries.length > 0 && changed.includes("entry_fee") && t("side_pots.fee_warning"),
  ].flatMap((warning) => warning || []);
  /** @param {Pot[]} pots */
  function bodyFor(pots) {
    const pot = samePot(pots, seen, terms.name);
    return { ...fieldsOf(pot), ...pendingEdits(seen, pot, terms) };
  }
  return send(context, "PUT", String(seen.number), bodyFor, warnings);
}

/**
 * Returns a function that sets how many brackets the bowler holds. It keeps what other devices have sold to others, and
 * throws if they have sold to this bowler.
 * @type {(context: PotsContext, seen: Pot, bowler: {bowler_number: number, name: string}) => (count: number) => Promise<void>}
 */
export function seller(context, seen, { bowler_number, name }) {
  /** The counts that were sent and got no reply. Finding one of these is no sign of another seller. */
  const unanswered = new Set();
  return async (count) => {
    let isSent = false;
    /** @param {Pot[]} pots */
    function bodyFor(pots) {
      const pot = samePot(pots, seen);
      const held = countHeld(pot, bowler_number);
      if (held !== countHeld(seen, bowler_number) && !unanswered.has(held))
        throw new Error(t("side_pots.sold_meanwhile", { name, count: held }));
      if (held === count) return null;
      if (pot.drawn && !seen.drawn) throw new Error(t("side_pots.drawn_meanwhile"));
      const fields = fieldsOf(pot);
      const others = fields.entries.filter((entry) => entry.bowler_number !== bowler_number);
      isSent = true;
      return { ...fields, entries: count ? [...others, { bowler_number, count }] : others };
    }
    try {
      await send(context, "PUT", String(seen.number), bodyFor);
    } catch (error) {
      if (isSent && error instanceof ApiError && !error.isPermanent) unanswered.add(count);
      throw error;
    }
  };
}

/**
 * A first draw that another device has made meanwhile is left as it is.
 * @type {(context: PotsContext, seen: Pot) => Promise<void>}
 */
export const drawPot = (context, seen) =>
  send(
    context,
    "POST",
    `${seen.number}/draw`,
    (pots) => (samePot(pots, seen).drawn && !seen.drawn ? null : {}),
    seen.drawn ? [t("side_pots.redraw_warning")] : [],
  );

/** @type {(context: PotsContext, pot: Pot) => Promise<void>} */
export const deletePot = ({ tournament, event }, { number, name, entries }) =>
  write(tournament, "DELETE", `/events/${event.number}/side-brackets/${number}`, undefined, {
    warnings: [t(entries.length ? "side_pots.delete_sold_warning" : "side_pots.delete_warning", { name })],
  });
