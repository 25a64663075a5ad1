// Finds CSS that the browsers in .browserslistrc lack. One plugin has MDN's data and the other has caniuse's, and each
// finds things that the other misses.

export default {
  plugins: ["stylelint-browser-compat", "stylelint-no-unsupported-browser-features"],
  rules: {
    // Safari ignores `@page`, and prints with its own margins.
    "plugin/browser-compat": [true, { allow: { partialImplementation: true, features: ["at-rules.page"] } }],
    // Safari on a Mac lacks `touch-action`, but has no touch screen either.
    "plugin/no-unsupported-browser-features": [
      true,
      { ignorePartialSupport: true, ignore: ["css-paged-media", "css-touch-action"] },
    ],
    // Neither plugin knows this one.
    "function-disallowed-list": ["light-dark"],
  },
};
