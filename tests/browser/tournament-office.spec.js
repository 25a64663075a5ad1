// Sets a tournament up and manages its entries, as a director does.

import { expect } from "@playwright/test";
import { dialog, key, test } from "./fixtures.js";
import { link } from "./league-office.js";
import { createTournament, lockServer } from "./tournament.js";

test("a director's link opens the office and lists its tournament", async ({ page, server }) => {
  const tournament = await createTournament(server);
  const token = await lockServer(server, tournament);
  await page.goto(server.page(`${tournament.path}/office?token=${token}`));
  await link(page, "Tournaments").click();
  await page.getByRole("link", { name: /^Spring Open.*8 bowlers/ }).click();
  await link(page, "Sharing").click();
  await key(page, "Share the director's link").click();
  await expect(dialog(page).getByRole("textbox")).toHaveValue(server.page(`${tournament.path}/office?token=${token}`));
});
