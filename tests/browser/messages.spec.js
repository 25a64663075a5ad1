// Checks the catalogues against each other and against the page's scripts.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { PAGE_SOURCE } from "./fixtures.js";

const read = (name) => readFileSync(join(PAGE_SOURCE, name), "utf8");
const english = JSON.parse(read("languages/en.json"));
const forms = (message) => (typeof message === "string" ? [message] : Object.values(message));
const placeholders = (message) => new Set(forms(message).flatMap((text) => text.match(/\{\w+\}/g) ?? []));

for (const file of readdirSync(join(PAGE_SOURCE, "languages"))) {
  test(`${file} has every message, with the same placeholders and its own plural forms`, () => {
    const messages = JSON.parse(read(`languages/${file}`));
    const { pluralCategories } = new Intl.PluralRules(file.replace(".json", "")).resolvedOptions();
    expect(Object.keys(messages)).toEqual(Object.keys(english).sort());
    for (const [key, message] of Object.entries(messages)) {
      expect(placeholders(message), key).toEqual(placeholders(english[key]));
      expect(forms(message), key).not.toContain("");
      if (typeof message !== "string") expect(Object.keys(message).sort(), key).toEqual([...pluralCategories].sort());
    }
  });
}

test("every message is used", () => {
  const scripts = readdirSync(PAGE_SOURCE, { recursive: true }).filter((name) => name.endsWith(".js"));
  const source = scripts.map(read).join("\n");
  // A key may also be put together from a prefix and a name that the server gives.
  const prefixes = [...source.matchAll(/`([a-z_]+\.[a-z_.]*)\$\{/g)].map(([, prefix]) => prefix);
  prefixes.push("file_fault.");
  const isUsed = (key) => source.includes(`"${key}"`) || prefixes.some((prefix) => key.startsWith(prefix));
  expect(Object.keys(english).filter((key) => !isUsed(key))).toEqual([]);
});
