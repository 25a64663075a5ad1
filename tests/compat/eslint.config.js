// Finds syntax, built-ins and DOM APIs that the browsers in .browserslistrc lack. Biome does all other linting.

import tscompat from "@koddsson/eslint-plugin-tscompat";
import parser from "@typescript-eslint/parser";
import browserslist from "browserslist";
import escompat from "eslint-plugin-escompat";
import { missingGlobals, missingProperties } from "./missing-apis.js";

const ALLOWED = [
  // Every browser has these, but MDN counts them as partial, for small faults that do not touch the page.
  "CanvasRenderingContext2D.font",
  "KeyboardEvent.repeat",
  // Safari has this from 16.4. Without it, the page makes one more request.
  "PerformanceNavigationTiming.transferSize",
  // The page calls these only where they exist, and works without them.
  "Intl.supportedValuesOf",
  "Navigator.canShare",
  "Navigator.share",
];

export default [
  {
    ignores: ["**/boot.js"],
    // With types, `frames.findLast` is known to be a method of arrays.
    languageOptions: { parser, parserOptions: { project: `${import.meta.dirname}/tsconfig.json` } },
    plugins: { escompat, tscompat },
    settings: { polyfills: ALLOWED },
    rules: {
      "no-restricted-globals": ["error", ...missingGlobals],
      "no-restricted-properties": ["error", ...missingProperties],
      ...escompat.configs["flat/recommended"].rules,
      "tscompat/tscompat": ["error", { browserslist: browserslist.loadConfig({ path: import.meta.dirname }) }],
    },
  },
  // Even a much older browser must parse this script, since it is what says that the browser is too old.
  { files: ["**/boot.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
