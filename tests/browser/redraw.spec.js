// Tests that `redraw` leaves alone whatever the user is in the middle of.

import { expect } from "@playwright/test";
import { test as base, key } from "./fixtures.js";

const test = base.extend({
  /** Redraws a small form with a row for each of the `names`. */
  show: async ({ page, server }, use) => {
    await page.goto(server.page("/lanes/none"));
    await page.evaluate(async () => {
      const { button, h, redraw } = await import(`${window.boot.index.base}dom.js`);
      const parent = document.body.appendChild(h("div"));
      window.events = [];
      parent.addEventListener("focusout", () => window.events.push("blur"));
      window.show = ({ names = ["Ana", "Bo", "Cy"], saved = "", isOpen = false }) => {
        const row = (name) =>
          h(
            "p",
            { "data-key": name },
            h("input", { "aria-label": `Note on ${name}`, value: saved }),
            button(name, () => window.events.push(`${name} of ${names.join(" ")}`)),
          );
        const options = names.map((name) => h("option", { value: name }, name));
        redraw(
          parent,
          h("div", { class: "rows" }, names.map(row)),
          h("select", { "aria-label": "Captain" }, options),
          h("textarea", { "aria-label": "Remarks" }, saved),
          h("details", { open: isOpen }, h("summary", {}, "More"), "Folded text"),
          h("p", {}, "Steady words"),
        );
      };
    });
    const show = (state = {}) => page.evaluate((given) => window.show(given), state);
    await show();
    await use(show);
  },
});

const events = (page) => page.evaluate(() => window.events);

test("the focus, the typed text and its selection stay while the rows move", async ({ page, show }) => {
  const note = page.getByLabel("Note on Cy");
  await note.fill("left hand");
  for (let letters = 0; letters < 4; letters++) await page.keyboard.press("Shift+ArrowLeft");
  await show({ names: ["Cy", "Di", "Bo", "Ana"], saved: "from elsewhere" });
  await page.keyboard.type("foot");
  await expect(note).toHaveValue("left foot");
  await expect(page.getByLabel("Note on Ana")).toHaveValue("from elsewhere");
  await expect(page.locator(".rows button")).toHaveText(["Cy", "Di", "Bo", "Ana"]);
  expect(await events(page)).toEqual([]);
});

test("a field follows the description again once its edit is saved", async ({ page, show }) => {
  const fields = [page.getByLabel("Note on Bo"), page.getByLabel("Remarks")];
  for (const field of fields) await field.fill("mine");
  await show({ saved: "mine" });
  await show({ saved: "theirs" });
  for (const field of fields) await expect(field).toHaveValue("theirs");
});

test("a press under way lands, on the newest listener", async ({ page, show }) => {
  await key(page, "Bo").hover();
  await page.mouse.down();
  await show({ names: ["Cy", "Bo", "Ana"] });
  await page.mouse.up();
  expect(await events(page)).toEqual(["Bo of Cy Bo Ana"]);
});

test("selected words, a choice in a menu and a folded section stay as the user left them", async ({ page, show }) => {
  await page.getByLabel("Captain").selectOption("Bo");
  await show({ isOpen: true });
  await expect(page.getByText("Folded text")).toHaveAttribute("open");
  await page.getByText("More", { exact: true }).click();
  await page.getByText("Steady words").selectText();

  await show({ names: ["Al", "Ana", "Bo"], isOpen: true });
  await expect(page.getByLabel("Captain")).toHaveValue("Bo");
  await expect(page.getByText("Folded text")).not.toHaveAttribute("open");
  expect(await page.evaluate(() => String(getSelection()).trim())).toBe("Steady words");
  await show({ names: ["Al", "Ana"] });
  await expect(page.getByLabel("Captain")).toHaveValue("Al");
});
