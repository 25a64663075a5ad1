import { execSync } from "node:child_process";

const launchOptions = (program) => ({
  executablePath: process.env.CHROMIUM ?? execSync(`command -v ${program}`).toString().trim(),
  // A name other than localhost makes the page as insecure as it is on a local network.
  args: [
    "--host-resolver-rules=MAP lanes.test 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
  ],
});

/** Launches the browser as people have it, which can keep a profile and install the page. */
export const fullBrowser = launchOptions("chromium");

export default {
  reporter: "list",
  workers: 2,
  timeout: 90_000,
  expect: { timeout: Number(process.env.EXPECT_TIMEOUT_MS ?? 20_000) },
  use: {
    locale: "en-GB",
    // The shell is Chromium's engine without its windows and toolbars, which take much of a short test's time.
    launchOptions: launchOptions("chromium-headless-shell"),
  },
};
