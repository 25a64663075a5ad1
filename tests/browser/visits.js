// Plays a guest's visits, and counts what they ask of the server. loading.spec.js and benches/page.mjs both use it.

import { once } from "node:events";
import { createServer, request } from "node:http";
import { expect } from "@playwright/test";

export const LIMITS = { seconds: 5, requests: 40, kilobytes: 120, secondVisitRequests: 3 };

/**
 * Stands in front of a server and notes every request that reaches it. A browser's own account would leave out those of
 * its service worker, and would include those that its cache answered.
 */
export async function countingProxy(serverPort) {
  const sockets = [];
  let paths = [];
  let bytesBefore = 0;
  const bytesSent = () => sockets.reduce((sum, socket) => sum + socket.bytesWritten, 0);

  const proxy = createServer((asked, answer) => {
    const { url: path, method, headers } = asked;
    paths.push(path);
    const forwarded = request({ host: "127.0.0.1", port: serverPort, path, method, headers }, (reply) =>
      reply.pipe(answer.writeHead(reply.statusCode, reply.headers)),
    );
    asked.pipe(forwarded).on("error", () => answer.destroy());
    answer.on("close", () => forwarded.destroy());
  });
  proxy.on("connection", (socket) => sockets.push(socket));
  await once(proxy.listen(0, "127.0.0.1"), "listening");

  return {
    port: proxy.address().port,
    /** Returns what has passed since the last call. The size is that on the wire, with the headers. */
    take() {
      const besidesData = paths.filter((path) => !/^\/(matches|lanes|games|centre)\b/.test(path));
      const count = { requests: paths.length, besidesData, kilobytes: (bytesSent() - bytesBefore) / 1000 };
      paths = [];
      bytesBefore = bytesSent();
      return count;
    },
    close: () => proxy.close().closeAllConnections(),
  };
}

/** Makes the two links that a guest can scan, on a server with an API key. Each is a path for after the `#`. */
export async function guestLinks(serverPort, apiKey, laneName) {
  async function call(method, path, body) {
    const options = { method, body: JSON.stringify(body), headers: { Authorization: `Bearer ${apiKey}` } };
    const reply = await fetch(`http://127.0.0.1:${serverPort}${path}`, options);
    expect(reply.ok, path).toBe(true);
    return reply.json();
  }
  const bowlers = ["Ana", "Bo", "Cy", "Di"].map((name) => ({ name }));
  const match = `/matches/${(await call("POST", "/matches", { bowlers, game_count: 2 })).id}`;
  const lane = `/lanes/${(await call("PUT", `/lanes/${laneName}`, {})).id}`;
  return {
    scoring: `${match}?token=${(await call("POST", `${match}/token`)).token}`,
    start: `${lane}/start?token=${(await call("POST", `${lane}/invitation`)).token}`,
  };
}

// These hold in every language.
export const STRIKE_KEY = '.keys [data-key="X"][aria-disabled="false"]';
export const NAME_FIELD = ".new-match .lineup input";

export async function typeNameAndStart(page) {
  await page.locator(NAME_FIELD).first().fill("Ana");
  await page.locator(".new-match button.primary").click();
}
