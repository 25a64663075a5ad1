import { execSync } from "node:child_process";

const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();

export default {
  reporter: "list",
  workers: 2,
  timeout: 90_000,
  expect: { timeout: Number(process.env.EXPECT_TIMEOUT_MS ?? 20_000) },
  use: {
    locale: "en-GB",
    launchOptions: {
      executablePath,
      // A name other than localhost makes the page as insecure as it is on a local network.
      args: [
        "--host-resolver-rules=MAP lanes.test 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND",
        "--no-proxy-server",
      ],
    },
  },
};
