// Type names and bowl.

import { creator, isRefusedAs, request } from "../api.js";
import { button, card, draw, h, hint } from "../dom.js";
import { reason } from "../parts/forms.js";
import { newMatch } from "../parts/new-match.js";
import { waysIn } from "../parts/ways-in.js";
import { day, title } from "../words.js";

const RECENT = 8;

/** @param {HTMLElement} main */
export function startView(main) {
  const recent = h("div");
  const create = creator("/matches");
  draw(
    main,
    h("h1", { class: "hero" }, "Who's bowling?"),
    h(
      "div",
      { class: "start" },
      h(
        "section",
        { class: "card" },
        newMatch(async (body) => location.assign(`#/matches/${(await create(body)).id}`)),
      ),
      waysIn(),
      card("Recent", recent),
    ),
  );
  showRecent(recent, true);
}

/** @type {(place: HTMLElement, quietly: boolean) => Promise<void>} */
async function showRecent(place, quietly) {
  try {
    /** @type {[{matches: (Board & {id: string})[]}, {games: Game[]}]} */
    const [{ matches }, { games }] = await Promise.all([
      request("GET", `/matches?limit=${RECENT}`, { quietly }),
      request("GET", "/games?limit=100", { quietly }),
    ]);
    const rows = [
      ...matches.map((match) => ({
        ...match,
        href: `#/matches/${match.id}`,
        name: title(match),
        state: match.up
          ? "Live"
          : match.standings
              .slice(0, 2)
              .map((side) => side.total)
              .join(" – "),
      })),
      ...games
        .filter((game) => !game.match_id)
        .map((game) => ({
          ...game,
          href: `#/games/${game.id}`,
          name: game.bowler ?? (game.seed === null ? "A game" : "A random game"),
          state: game.next ? "Live" : String(game.score),
        })),
    ].sort((one, other) => other.started_at.localeCompare(one.started_at));
    const items = rows
      .slice(0, RECENT)
      .map(({ href, name, started_at, state }) =>
        h(
          "li",
          {},
          h(
            "a",
            { href },
            h("strong", {}, name),
            h("small", {}, day(started_at)),
            h("b", { class: state === "Live" && "live" }, state),
          ),
        ),
      );
    draw(place, items.length ? h("ul", { class: "recent" }, items) : hint("Games and matches will show here."));
  } catch (error) {
    const isLocked = isRefusedAs(error, "unauthorized");
    draw(
      place,
      hint(isLocked ? "This server's games are behind a key." : reason(error)),
      button(isLocked ? "Enter the key" : "Try again", () => showRecent(place, false)),
    );
  }
}
