// Shows the start page: the form for a new match, links to the other sections, and recent games.

import { hasErrorCode, idempotentPost, request } from "../api.js";
import { button, card, draw, h, hint } from "../dom.js";
import { formatDay, matchTitle } from "../format.js";
import { errorMessage } from "../parts/forms.js";
import { newMatchForm } from "../parts/new-match.js";
import { sectionLinks } from "../parts/section-links.js";

const RECENT_COUNT = 8;

/** @type {import("../routes.js").View} */
export default function startView(main) {
  const recent = h("div");
  const create = idempotentPost("/matches");
  draw(
    main,
    h("h1", { class: "hero" }, "Who's bowling?"),
    h(
      "div",
      { class: "start" },
      h(
        "section",
        { class: "card" },
        newMatchForm(async (body) => location.assign(`#/matches/${(await create(body)).id}`)),
      ),
      sectionLinks(),
      card("Recent", recent),
    ),
  );
  showRecent(recent, true);
}

/** @type {(container: HTMLElement, noKeyPrompt: boolean) => Promise<void>} */
async function showRecent(container, noKeyPrompt) {
  try {
    /** @type {[{matches: (Board & {id: string})[]}, {games: Game[]}]} */
    const [{ matches }, { games }] = await Promise.all([
      request("GET", `/matches?limit=${RECENT_COUNT}`, { noKeyPrompt }),
      request("GET", "/games?limit=100", { noKeyPrompt }),
    ]);
    const rows = [
      ...matches.map((match) => ({
        ...match,
        href: `#/matches/${match.id}`,
        name: matchTitle(match),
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
      .slice(0, RECENT_COUNT)
      .map(({ href, name, started_at, state }) =>
        h(
          "li",
          {},
          h(
            "a",
            { href },
            h("strong", {}, name),
            h("small", {}, formatDay(started_at)),
            h("b", { class: state === "Live" && "live" }, state),
          ),
        ),
      );
    draw(container, items.length ? h("ul", { class: "recent" }, items) : hint("Games and matches will show here."));
  } catch (error) {
    const isLocked = hasErrorCode(error, "unauthorized");
    draw(
      container,
      hint(isLocked ? "This server's games are behind a key." : errorMessage(error)),
      button(isLocked ? "Enter the key" : "Try again", () => showRecent(container, false)),
    );
  }
}
