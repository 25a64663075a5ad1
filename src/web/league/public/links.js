// Builds the links between a league's public pages.

import { h } from "../../dom.js";
import { tParts } from "../../i18n.js";
import { memberName, teamName } from "../format.js";

/** @type {(league: League, rest: string, label: Child, attributes?: Record<string, unknown>) => HTMLElement} */
export const leaguePageLink = (league, rest, label, attributes = {}) =>
  h("a", { href: `#/leagues/${league.id}${rest}`, ...attributes }, label);

/** @type {(league: League, number: number) => HTMLElement} */
export const teamLink = (league, number) => leaguePageLink(league, `/teams/${number}`, teamName(league, number));

/** @type {(league: League, number: number) => HTMLElement} */
export const memberLink = (league, number) => leaguePageLink(league, `/members/${number}`, memberName(league, number));

/** @type {(league: League, teamNumbers: number[]) => Child} */
export const pairingLinks = (league, [one, other]) =>
  other
    ? tParts("match.versus", { one: teamLink(league, one), other: teamLink(league, other) })
    : tParts("league.team_with_bye", { team: teamLink(league, one) });
