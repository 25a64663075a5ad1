// Runs screenshots.js, which the ordinary test run leaves out.

import config, { fullBrowser } from "./playwright.config.js";

export default {
  ...config,
  testMatch: "screenshots.js",
  timeout: 240_000,
  use: { ...config.use, launchOptions: fullBrowser },
};
