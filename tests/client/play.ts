// Plays the smallest match through the types that are generated from openapi.yaml.

import assert from "node:assert/strict";
import createClient from "openapi-fetch";
import type { paths } from "./tenpin.js";

const client = createClient<paths>({ baseUrl: process.argv[2] });

const { data: match } = await client.POST("/matches", { body: { bowlers: [{ name: "Ana" }] } });
assert.ok(match);

// This compiles only while `games` is neither optional nor null.
const [ana] = match.bowlers;
assert.equal(ana.games.length, 1);

const params = { path: { id: match.id } };
for (let ball = 1; ball <= 12; ball++) await client.POST("/matches/{id}/rolls", { params, body: { mark: "X" } });

const { data: finished } = await client.GET("/matches/{id}", { params });
assert.ok(finished);
assert.deepEqual([finished.status, finished.bowlers[0].games[0].score], ["complete", 300]);

const { error } = await client.POST("/matches/{id}/rolls", { params, body: { pins: 7 } });
assert.equal(error?.code, "match_complete");

console.log("The TypeScript client played a match.");
