// Works the recap form, and reads what it saved.

import { expect } from "@playwright/test";
import { dialog, finish, key, seriousFindings } from "./fixtures.js";

export const box = (page, name, game) => page.getByRole("textbox", { name: `${name}, game ${game}` });
export const row = (page, name) => page.getByRole("group", { name, exact: true });
export const figures = (page, name) => row(page, name).locator(".recap-games > *");
export const receipt = (page) => page.getByRole("region", { name: "Just saved" });
export const changes = (page) => dialog(page).getByRole("listitem");
export const onTeam = (page, name) => expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
export const openRecap = (page, server, league, place) => page.goto(server.page(`${league.path}/recaps/${place}`));

/** Types each entry and then Enter, wherever the focus is. */
export async function type(page, ...entries) {
  for (const entry of entries) await page.keyboard.type(`${entry}\n`);
}

export async function saveOverStoredScores(page) {
  await key(page, "Save and next team").click();
  await finish(page, "Save the changes");
}

export async function matchOf(server, league, week, team) {
  const { pairings } = (await server.call("GET", league.path)).weeks[week - 1];
  return server.call("GET", `/matches/${pairings.find((pair) => pair.team_numbers.includes(team)).match_id}`);
}

export const scoresOf = (match, name) =>
  match.bowlers.find((bowler) => bowler.name === name).games.map((game) => game.score);
export const sideOf = (match, team) => match.standings.find((side) => side.team_number === team);
export const shownTotals = async (page) => (await figures(page, "Total").allTextContents()).slice(0, -1).map(Number);

/** Checks the page, and saves a picture of it if SCREENSHOTS is set to a folder. */
export async function checkPage(page, name) {
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/recap-${name}.png`, fullPage: true });
  expect(await seriousFindings(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}
