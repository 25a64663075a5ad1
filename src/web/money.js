// Shows and reads amounts of money. The API counts them in the currency's smallest unit, so $12.50 is 1250.

import { field, h } from "./dom.js";
import { locale, t } from "./i18n.js";

/** This is the largest amount that the API takes. */
const MAX_AMOUNT = 1_000_000_000;

/** @type {Map<string, Intl.NumberFormat>} */
const formats = new Map();

/** @param {string} currency */
function formatOf(currency) {
  const format = formats.get(currency) ?? new Intl.NumberFormat(locale, { style: "currency", currency });
  formats.set(currency, format);
  return format;
}

/** @param {string} currency */
const decimalsOf = (currency) => formatOf(currency).resolvedOptions().maximumFractionDigits ?? 0;

/** @type {(currency: string, type: string) => string | undefined} */
const markOf = (currency, type) =>
  formatOf(currency)
    .formatToParts(1_000_000)
    .find((part) => part.type === type)?.value;

/** @type {(amount: number, currency: string) => string} */
export const formatMoney = (amount, currency) =>
  // `Intl` would write a minus sign before a negated zero.
  formatOf(currency).format((amount || 0) / 10 ** decimalsOf(currency));

/**
 * Writes an amount as it would be typed, with no symbol and no grouping.
 * @type {(amount: number, currency: string) => string}
 */
function typedMoney(amount, currency) {
  const decimals = decimalsOf(currency);
  return (amount / 10 ** decimals).toFixed(decimals).replace(".", markOf(currency, "decimal") ?? ".");
}

/**
 * Reads a typed amount, or returns null if the text is not one or could mean two. Either a point or a comma may come
 * before the decimals, since a phone's number pad offers only one of them.
 * @type {(text: string, currency: string) => number | null}
 */
export function parseMoney(text, currency) {
  const decimals = decimalsOf(currency);
  const symbol = markOf(currency, "currency")?.normalize("NFKC") ?? currency;
  const signs = [symbol, currency];
  const typed = text.normalize("NFKC").trim();
  const before = signs.find((sign) => typed.startsWith(sign)) ?? "";
  const after = signs.find((sign) => !before && typed.endsWith(sign)) ?? "";
  const number = typed.slice(before.length, typed.length - after.length).trim();

  // "1,200" is twelve hundred in some countries and 1.2 in others, so it is read only as this locale writes it.
  const loneMark = number.match(/^\d+([.,])\d{3}$/)?.[1];
  if (loneMark && loneMark !== markOf(currency, decimals < 3 ? "group" : "decimal")) return null;

  const [, wholeText = number, mark, fraction = ""] =
    (decimals > 0 && number.match(new RegExp(`^(.*)([.,])(\\d{1,${decimals}})$`))) || [];
  const grouped = wholeText.match(/^[1-9]\d{0,2}([., '’])\d{3}(?:\1\d{3})*$/);
  if (!number || (grouped ? grouped[1] === mark : !/^\d*$/.test(wholeText))) return null;
  return Number(wholeText.replace(/\D/g, "") + fraction.padEnd(decimals, "0"));
}

/**
 * @typedef {object} MoneyField
 * @property {HTMLLabelElement} element Put it in with `mount` or in a dialog, and not through `redraw`.
 * @property {HTMLInputElement} input
 * @property {() => number | null} read Returns null if it is empty. It throws a message for the user if it is wrong.
 * @property {() => number | null} peek Returns null if it is empty or wrong, which suits a running total.
 * @property {(amount: number | null) => void} set
 */

/**
 * Builds a labelled field for an amount.
 * @param {string} label
 * @param {number | null} amount
 * @param {string} currency
 * @param {{min?: number, required?: boolean} & Record<string, unknown>} [options] All but `min` are input attributes.
 * @returns {MoneyField}
 */
export function moneyField(label, amount, currency, { min = 0, ...attributes } = {}) {
  const decimals = decimalsOf(currency);
  /** @param {number | null} shown */
  const textOf = (shown) => (shown === null ? "" : typedMoney(shown, currency));
  const inputmode = decimals ? "decimal" : "numeric";
  const input = h("input", { inputmode, autocomplete: "off", value: textOf(amount), ...attributes });

  function problem() {
    if (!input.value.trim() && !input.required) return "";
    const typed = parseMoney(input.value, currency);
    if (typed === null) return t("money.unreadable", { label, example: textOf(decimals ? 1250 : 15_000) });
    if (typed >= min && typed <= MAX_AMOUNT) return "";
    return t("money.out_of_range", { label, min: formatMoney(min, currency), max: formatMoney(MAX_AMOUNT, currency) });
  }

  const peek = () => (problem() ? null : parseMoney(input.value, currency));

  function read() {
    if (problem()) throw new Error(problem());
    return peek();
  }

  /** @type {MoneyField["set"]} */
  function set(shown) {
    input.value = textOf(shown);
  }

  // Writing the amount out again shows the user how it was understood.
  input.addEventListener("change", () => peek() !== null && set(peek()));
  return { element: field(label, input), input, read, peek, set };
}
