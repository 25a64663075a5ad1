// Checks the catalogue's `fault.` messages against the codes and reasons in the server's source. It reads only the
// English catalogue, because messages.spec.js checks that the others have the same keys and placeholders.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { PAGE_SOURCE } from "./fixtures.js";

const SOURCE = join(PAGE_SOURCE, "..");
const read = (name) => readFileSync(join(SOURCE, name), "utf8");
const english = JSON.parse(read("web/languages/en.json"));
const rustFiles = readdirSync(SOURCE, { recursive: true }).filter((name) => name.endsWith(".rs"));
const rust = rustFiles.map(read).join("\n");
const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, capture]) => capture);

/** The names of the catalogue's messages that are directly under a prefix. */
const namesUnder = (prefix) =>
  new Set(Object.keys(english).flatMap((key) => key.match(`^${prefix}\\.(\\w+)$`)?.[1] ?? []));

/** The values that a message needs. A plural needs `count` even where it does not show it. */
function neededValues(key) {
  const message = english[key] ?? "";
  return [...captures(JSON.stringify(message), /\{(\w+)\}/g), ...(typeof message === "string" ? [] : ["count"])];
}

/** Takes the text that follows a macro's format string, and returns the names of the remaining arguments. */
function argumentNames(text) {
  let outermost = "";
  let depth = 0;
  for (const character of text) {
    if (character === "(") depth++;
    if (character === ")" && --depth < 0) break;
    if (depth === 0) outermost += character;
  }
  return captures(outermost, /,\s*(\w+)/g);
}

const uses = [...rust.matchAll(/\bmessage!\(\s*"(\w+)",\s*(?:r#".*?"#|"(?:\\.|[^"\\])*")/gs)].map((found) => ({
  reason: found[1],
  values: argumentNames(rust.slice(found.index + found[0].length)),
}));

const outsideFiles = rustFiles.filter((name) => !name.startsWith("files/")).map(read);
const generalReasons = new Set(captures(outsideFiles.join("\n"), /\bmessage!\(\s*"(\w+)"/g));
/** A reason that only a file can cause has a prefix of its own, so that a guest need not load its message. */
const keyOf = (reason) => `${generalReasons.has(reason) ? "fault" : "file_fault"}.${reason}`;

test("each reason has a message, and each message has a reason", () => {
  expect(uses).toHaveLength(rust.match(/\bmessage!\(/g).length);
  const keys = Object.keys(english).filter((key) => /^(file_)?fault\.\w+$/.test(key));
  expect(new Set(keys)).toEqual(new Set(uses.map(({ reason }) => keyOf(reason))));
});

test("wherever a reason is given, it has the values that its message needs", () => {
  for (const { reason, values } of uses)
    expect(values, reason).toEqual(expect.arrayContaining(neededValues(keyOf(reason))));
});

test("each value that is added to a fault has a message, which the page uses", () => {
  const added = new Set(captures(rust, /\.with\("(\w+)"/g));
  // The frame is shown by the messages for a ball and for marks.
  added.delete("frame");
  expect(namesUnder("fault.with")).toEqual(added);
  for (const name of added) {
    expect(read("web/error-messages.js")).toContain(`"${name}"`);
    const given = [name, "fault", ...(["at_ball", "at_marks"].includes(name) ? ["frame"] : [])];
    expect(given, name).toEqual(expect.arrayContaining(neededValues(`fault.with.${name}`)));
  }
});

test("each code has a message that needs no values", () => {
  const variants = captures(read("error/mod.rs").match(/enum Code \{(.*?)\}/s)[1], /^\s*(\w+),/gm);
  const codes = variants.map((variant) => variant.replace(/\B[A-Z]/g, "_$&").toLowerCase());
  expect(namesUnder("fault.code")).toEqual(new Set(codes));
  expect(codes.flatMap((code) => neededValues(`fault.code.${code}`))).toEqual([]);
});

test("every other fault message names a field of the API, or is used by the page", () => {
  const fields = captures(read("../openapi.yaml"), /^ +(\w+):$/gm);
  const known = [
    ...fields.map((name) => `fault.field.${name}`),
    ...captures(read("web/error-messages.js"), /"(fault\.page\.\w+)"/g),
    // The page gives these reasons to faults that it finds by itself.
    ...captures(read("web/api.js") + read("web/outbox.js"), /reason: "(page\.\w+)"/g).map(
      (reason) => `fault.${reason}`,
    ),
  ];
  const others = Object.keys(english).filter((key) => /^fault\.(?!code\.|with\.).*\./.test(key));
  expect(others.filter((key) => !known.includes(key))).toEqual([]);
});
