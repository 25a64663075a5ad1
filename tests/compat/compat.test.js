// Lints the page for the browsers in .browserslistrc, and shows with samples that the linters can fail.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ESLint } from "eslint";
import stylelint from "stylelint";

const here = import.meta.dirname;
const root = join(here, "../..");
const eslint = new ESLint({ cwd: root, overrideConfigFile: join(here, "eslint.config.js") });

async function lintScripts(pattern) {
  return (await eslint.lintFiles(pattern)).flatMap(({ filePath, messages }) =>
    messages.map(({ line, message }) => ({ file: filePath, line, message })),
  );
}

async function lintStyles(pattern) {
  const { results } = await stylelint.lint({
    cwd: root,
    files: pattern,
    configFile: join(here, "stylelint.config.js"),
  });
  return results.flatMap(({ source, warnings }) =>
    warnings.map(({ line, text }) => ({ file: source, line, message: text })),
  );
}

for (const [extension, lint] of [
  ["js", lintScripts],
  ["css", lintStyles],
]) {
  test(`the page's .${extension} files use nothing too new`, async () => {
    const findings = await lint(`src/web/**/*.${extension}`);
    assert.equal(
      findings.length,
      0,
      findings.map(({ file, line, message }) => `${file}:${line} ${message}`).join("\n"),
    );
  });

  test(`every line of too-new.${extension} is refused`, async () => {
    const sample = `tests/compat/samples/too-new.${extension}`;
    const refused = (await lint(sample)).map(({ line }) => line);
    const [, ...lines] = readFileSync(join(root, sample), "utf8").trimEnd().split("\n");
    assert.deepEqual(
      lines.filter((_, index) => !refused.includes(index + 2)),
      [],
    );
  });
}

test("boot.js may use only ES5", async () => {
  for (const code of ["let a;", "(() => {})();", "a?.b;", "a(1,);"]) {
    const [{ fatalErrorCount }] = await eslint.lintText(code, { filePath: "src/web/boot.js" });
    assert.equal(fatalErrorCount, 1, code);
  }
});
