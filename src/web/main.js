// Starts the page: routes the URL fragment to a view, applies the theme, and sends any writes left in the outbox.

import { takeTokenFromAddress } from "./credentials.js";
import { draw, h } from "./dom.js";
import { importView } from "./import/view.js";
import { isOfficeAddress, officeView } from "./league/office/view.js";
import { isPublicLeagueAddress, publicLeagueView } from "./league/public/view.js";
import { isRecapAddress, recapView } from "./league/recap/view.js";
import { flush } from "./outbox.js";
import { loadItem, saveItem } from "./storage.js";
import { bowlerView } from "./views/bowler.js";
import { bowlersView } from "./views/bowlers.js";
import { deskView } from "./views/desk.js";
import { guestView } from "./views/guest.js";
import { monitorView } from "./views/monitor.js";
import { noLaneView } from "./views/no-lane.js";
import { scoreView } from "./views/score.js";
import { startView } from "./views/start.js";
import { watchView } from "./views/watch.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let viewLifetime = new AbortController();

async function route() {
  viewLifetime.abort();
  viewLifetime = new AbortController();
  const { signal } = viewLifetime;
  takeTokenFromAddress();
  const [, path, isWatchView] = location.hash.match(/^#(\/(?:games|matches)\/[\w-]+)(\/watch)?$/) ?? [];
  const [, lane, isGuestView] = location.hash.match(/^#(\/lanes\/[\da-f-]{36})(\/start)?$/) ?? [];
  const bowler = new URLSearchParams(location.hash.slice(1)).get("/bowler?name");
  document.body.className = isWatchView || (lane && !isGuestView) ? "wall-page" : "";
  document.title = "tenpin";

  if (isPublicLeagueAddress()) return publicLeagueView(main, signal);
  if (isRecapAddress()) return recapView(main, signal);
  if (bowler) return bowlerView(main, bowler, signal);
  if (location.hash === "#/bowlers") return bowlersView(main);
  if (location.hash === "#/desk") return deskView(main, signal);
  if (location.hash === "#/import") return importView(main);
  if (isOfficeAddress()) return officeView(main, signal);
  if (!path && !lane) return location.hash.startsWith("#/lanes/") ? noLaneView(main) : startView(main);
  draw(main, h("h1", {}, "Loading…"));
  if (lane) return isGuestView ? guestView(main, lane, signal) : monitorView(main, lane, signal);
  // These views run until the user leaves, and return early only if the game or match does not exist.
  await (isWatchView ? watchView : scoreView)(main, path, signal);
  if (signal.aborted) return;
  viewLifetime.abort();
  draw(
    main,
    h("h1", {}, "This game is not here"),
    h("p", {}, "It was deleted, or the server kept it only in memory. ", h("a", { href: "#/" }, "Start another")),
  );
}

const root = document.documentElement;
root.dataset.theme = loadItem("theme") ?? "";
document.getElementById("theme")?.addEventListener("click", () => {
  const isDark = root.dataset.theme
    ? root.dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "light" : "dark";
  saveItem("theme", root.dataset.theme);
});

addEventListener("hashchange", () => {
  route();
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
});
route();
flush();
