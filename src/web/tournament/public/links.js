// Builds the links between a tournament's public pages.

import { h } from "../../dom.js";
import { queryOf, readChoices } from "../../league/public/member-filter.js";
import { tournamentPath } from "../addresses.js";
import { nameOfBowler } from "../events.js";

/** @type {(tournament: {id: string}, rest: string) => string} */
export const pageAddress = (tournament, rest) => `#${tournamentPath(tournament)}${rest}`;

/** @type {(tournament: {id: string}, rest: string, label: Child, attributes?: Record<string, unknown>) => HTMLElement} */
export const pageLink = (tournament, rest, label, attributes = {}) =>
  h("a", { href: pageAddress(tournament, rest), ...attributes }, label);

/** @param {Child[]} links */
export const linkRow = (...links) => h("p", { class: "league-links" }, links);

/**
 * Writes the query of an address, without the choices that are empty.
 * @param {Record<string, string | number | undefined>} choices
 */
export const query = (choices) =>
  queryOf(new URLSearchParams(Object.entries(choices).flatMap(([name, value]) => (value ? [[name, `${value}`]] : []))));

/**
 * Returns this page's address with other choices.
 * @param {Record<string, string | number | undefined>} changes
 */
export const addressWith = (changes) =>
  location.hash.split("?")[0] + query({ ...Object.fromEntries(readChoices()), ...changes });

/** @type {(tournament: Tournament, number: number) => HTMLElement} */
export const bowlerLink = (tournament, number) =>
  pageLink(tournament, `/bowlers/${number}`, nameOfBowler(tournament, number));

/** @type {(items: Child[], separator: string) => Child} */
export const joined = (items, separator) => items.filter(Boolean).map((item, index) => [index > 0 && separator, item]);
