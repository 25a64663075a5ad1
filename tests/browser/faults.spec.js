// Meets the server's faults in Korean. Each is compared with its whole sentence, so no English can hide in it.

import { expect } from "@playwright/test";
import { dialog, key, open, test } from "./fixtures.js";
import { createLeague, recap, startWeek } from "./league.js";

test.use({ locale: "ko-KR" });

const API_KEY = "the-key-of-the-front-desk";
const LEAGUE = {
  game_count: 1,
  lineup_size: 1,
  teams: [{ name: "독수리" }, { name: "호랑이" }],
  members: [
    { name: "김민준", team_number: 1, entering_average: 150 },
    { name: "이서연", team_number: 2, entering_average: 160 },
  ],
};

const chooseFile = (page, text) =>
  page.locator("[type=file]").setInputFiles({ name: "점수.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

test("bad marks, a bad row and an unknown member are worded in Korean", async ({ page, server }) => {
  await page.goto(server.page("/import"));
  await chooseFile(page, "이름,notation,날짜\n김민준,X 75,2026-03-14\n이서연,X,어제");
  await expect(page.locator(".notes li")).toHaveText([
    '2행: 2프레임 "75": 남은 핀이 3개인데 5개를 입력했습니다.',
    '3행: "어제": 날짜를 읽을 수 없습니다. 2026-03-14처럼 적으세요.',
  ]);

  const league = await createLeague(server, LEAGUE);
  await page.goto(server.page(`${league.path}/office/files`));
  await page.locator("textarea").fill("주차,팀,이름,1게임\n1,독수리,김민쥰,150");
  await expect(page.locator(".notes li")).toHaveText(
    /^[^a-z]*"김민쥰" 회원이 없습니다. 혹시 "김민준"인가요\?[^a-z]*$/i,
  );
});

test("what a link may not do is worded in Korean", async ({ page, server }) => {
  const league = await createLeague(server, LEAGUE);
  for (const lane of [1, 2]) await server.call("PUT", `/lanes/${lane}`, {});
  const [path] = await startWeek(server, league, 1);
  await server.bowl(path, "X".repeat(24));
  await recap(server, league, 2, 1, [{ member_number: 1, scores: [150] }]);
  await server.kill();
  await server.start("--api-key", API_KEY);
  const headers = { Authorization: `Bearer ${API_KEY}` };
  const reply = await fetch(`http://127.0.0.1:${server.port}${path}/token`, { method: "POST", headers });
  const { token } = await reply.json();

  await open(page, server, `${path}?token=${token}`);
  await page.locator(".sheet .frames button").first().click();
  await dialog(page).getByRole("textbox").fill("72");
  await key(dialog(page), "저장").click();
  await key(dialog(page), "변경").click();
  await expect(dialog(page).getByRole("alert")).toHaveText(
    "경기가 끝났고 다음 주차 점수가 입력되었습니다. 총무나 프런트에 수정을 요청하세요.",
  );
});
