// Shows a tournament on a wall display, which follows it live and turns through its events and their pages by itself.

import { ApiError } from "../../api.js";
import { raiseFault } from "../../connection.js";
import { h, hint, mount, redraw } from "../../dom.js";
import { formatNumber, t } from "../../i18n.js";
import { readChoices } from "../../league/public/member-filter.js";
import { joinNotes } from "../../league/public/notes.js";
import { qrCode } from "../../parts/qr.js";
import { isCombined, yearlyRanking } from "../events.js";
import { followTournament } from "./follow.js";
import { cutText } from "./lines.js";
import { cutNotes, readResults } from "./results.js";
import { slidesOf } from "./slides.js";

const SLIDE_MS = 10_000;

/** @type {import("../../routes.js").View} */
export default async function tournamentMonitor(main, signal, path) {
  const heading = h("header", {}, h("h1", {}, t("page.loading")));
  const slideArea = h("div", { class: "league-public monitor-slide" });
  const notes = h("div", { class: "monitor-notes" });
  const code = h("div", { class: "monitor-code" });
  mount(main, h("div", { class: "tournament-monitor" }, heading, slideArea, h("aside", {}, notes, code)));

  /** @type {{tournament: Tournament, events: EventResults[]} | undefined} */
  let latest;
  /** @type {{results: EventResults, slides: import("./slides.js").Slide[]}[]} */
  let events = [];
  // The place is kept by the event's number, so that the screen does not jump when another event gets its first score.
  let eventNumber = 0;
  let slideIndex = 0;
  let isCodeWanted = true;

  const current = () => events.find(({ results }) => results.event.number >= eventNumber) ?? events[0];

  function draw() {
    if (!latest) return;
    const { tournament } = latest;
    document.title = `${tournament.name} · tenpin`;
    if (!events.length) {
      redraw(heading, h("h1", {}, tournament.name));
      redraw(slideArea, h("p", { class: "monitor-waiting" }, t("results.no_scores_yet")));
      redraw(notes, tournament.notice && h("p", { class: "monitor-notice" }, tournament.notice));
      return;
    }
    const { results, slides } = current();
    eventNumber = results.event.number;
    slideIndex = Math.min(slideIndex, slides.length - 1);
    const page = slides.length > 1 && t("results.page_of", { number: slideIndex + 1, total: slides.length });
    redraw(heading, h("h1", {}, results.event.name), hint(joinNotes(slides[slideIndex].title, page, tournament.name)));
    redraw(slideArea, slides[slideIndex].draw());
    redraw(
      notes,
      cutPanel(results),
      cutNotes(results),
      tournament.notice && h("p", { class: "monitor-notice" }, tournament.notice),
    );
  }

  function turn() {
    loadCode();
    if (!events.length) return;
    slideIndex += 1;
    if (slideIndex >= current().slides.length) {
      slideIndex = 0;
      eventNumber += 1;
    }
    draw();
  }

  /** If the network is down, the next turn tries again. */
  async function loadCode() {
    if (!isCodeWanted) return;
    isCodeWanted = false;
    try {
      const caption = t("results.scan_to_follow");
      mount(code, await qrCode(`${location.origin}${location.pathname}#${path}`, caption), h("p", {}, caption));
    } catch (error) {
      if (error instanceof ApiError) isCodeWanted = !error.isPermanent;
      else raiseFault(error);
    }
  }

  const timer = setInterval(turn, SLIDE_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  loadCode();
  await followTournament(path, signal, {
    async read(tournament, get) {
      const read = await Promise.all(eventsToShow(tournament).map((event) => readResults({ tournament, get }, event)));
      latest = { tournament, events: read.flatMap((results) => results ?? []) };
    },
    draw() {
      const all = latest?.events.map((results) => ({ results, slides: slidesOf(results) })) ?? [];
      events = all.filter(({ slides }) => slides.length > 0);
      draw();
    },
    standingsPath: () => current()?.results.path,
  });
  clearInterval(timer);
  if (!signal.aborted) mount(main, h("h1", {}, t("results.gone")), h("p", {}, t("results.gone_why")));
}

/**
 * Returns the event that the address names. Otherwise a club shows its rankings and its latest night, and any other
 * tournament all of its events.
 * @param {Tournament} tournament
 */
function eventsToShow(tournament) {
  const { events } = tournament;
  const chosen = events.filter(({ number }) => String(number) === readChoices().get("event"));
  if (chosen.length > 0) return chosen;
  if (!yearlyRanking(tournament)) return events;
  const night = events.filter((event) => !isCombined(event) && event.entries.length > 0).pop();
  return events.filter((event) => isCombined(event) || event === night);
}

/**
 * The cut line is on only one page of long standings, so its total stays beside all of them.
 * @param {EventResults} results
 */
const cutPanel = ({ event, standings: { cut } }) =>
  cut &&
  h("p", { class: "monitor-cut" }, cutText(event, cut), " ", cut.total !== null && h("b", {}, formatNumber(cut.total)));
