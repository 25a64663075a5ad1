// Plays the smallest match through the types that are generated from openapi.yaml.

import assert from "node:assert/strict";
import createClient from "openapi-fetch";
import type { components, paths } from "./tenpin.js";

const client = createClient<paths>({ baseUrl: process.argv[2] });

const { data: match } = await client.POST("/matches", { body: { bowlers: [{ name: "Ana" }] } });
assert.ok(match);

// This compiles only while `games` is neither optional nor null.
const [ana] = match.bowlers;
assert.equal(ana.games.length, 1);

const { data: start } = await client.GET("/games/changes");
assert.ok(start);
const query = { after: start.next_cursor };

const params = { path: { id: match.id } };
for (let ball = 1; ball <= 12; ball++) await client.POST("/matches/{id}/rolls", { params, body: { mark: "X" } });

const { data: finished } = await client.GET("/matches/{id}", { params });
assert.ok(finished);
assert.deepEqual([finished.status, finished.bowlers[0].games[0].score], ["complete", 300]);

const { error } = await client.POST("/matches/{id}/rolls", { params, body: { pins: 7 } });
assert.equal(error?.code, "match_complete");

const { data: feed } = await client.GET("/games/changes", { params: { query } });
assert.deepEqual(
  feed?.changes.map(({ game }) => game?.score),
  [300],
);

const { response } = await client.GET("/games/changes/events", { params: { query }, parseAs: "stream" });
assert.ok(response.body);
let events = "";
for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
  events += text;
  if (/^data: .*\n\n/m.test(events)) break;
}
const change: components["schemas"]["GameChange"] = JSON.parse(events.split("data: ")[1].split("\n")[0]);
assert.deepEqual(change, feed?.changes[0]);

console.log("The TypeScript client played a match.");
