// Provides the field for a currency's code.

import { field, h } from "../dom.js";
import { locale, t } from "../i18n.js";

const COMMON_CURRENCIES = ["USD", "CAD", "EUR", "GBP", "AUD", "NZD", "KRW", "JPY"];
export const currencyNames = new Intl.DisplayNames(locale, { type: "currency", fallback: "none" });

/** @param {Record<string, unknown>} attributes */
export function currencyField(attributes) {
  const input = h("input", { list: "currencies", required: true, autocomplete: "off", ...attributes });
  const options = COMMON_CURRENCIES.map((code) => h("option", { value: code }, currencyNames.of(code)));
  return {
    element: [field(t("fees.currency_code"), input), h("datalist", { id: "currencies" }, options)],
    read() {
      const code = input.value.trim().toUpperCase();
      if (!/^[A-Z]{3}$/.test(code) || !currencyNames.of(code)) throw new Error(t("fees.unknown_currency", { code }));
      return code;
    },
  };
}
