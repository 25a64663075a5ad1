// Shows the list of leagues that this browser is allowed to manage.

import { hasErrorCode, readAll, request } from "../../api.js";
import { pathsWithTokens, removeToken } from "../../credentials.js";
import { button, draw, h, hint } from "../../dom.js";
import { pluralize } from "../../format.js";
import { errorWithRetry } from "../../parts/forms.js";
import { longDate } from "../format.js";
import { leaguePath } from "./requests.js";

/** @param {HTMLElement} main */
export function leaguesView(main) {
  document.title = "Leagues · tenpin";
  const list = h("section", { class: "card" }, hint("Loading…"));
  const setUp = h("a", { class: "button primary", href: "#/leagues/new" }, "Set up a league");
  draw(main, h("div", { class: "office narrow" }, h("div", { class: "heading" }, h("h1", {}, "Leagues"), setUp), list));

  /** @param {boolean} noKeyPrompt */
  async function show(noKeyPrompt) {
    try {
      const all = await allLeagues(noKeyPrompt);
      const leagues = all ?? (await linkedLeagues());
      draw(
        list,
        leagues.length > 0 && h("ul", { class: "office-rows" }, leagues.map(row)),
        all?.length === 0 && hint("No leagues yet. With a roster at hand, setting one up takes a few minutes."),
        !all && hint("This server's list of leagues is behind a key. A secretary's link opens its league without it."),
        !all &&
          h(
            "div",
            {},
            button("Enter the key", () => show(false)),
          ),
      );
    } catch (error) {
      draw(
        list,
        errorWithRetry(error, () => show(noKeyPrompt)),
      );
    }
  }
  show(true);
}

/** @param {League} league */
function row(league) {
  const size = [pluralize(league.teams.length, "team"), pluralize(league.week_count, "week")].join(" · ");
  return h(
    "li",
    {},
    h(
      "a",
      { class: "office-subject", href: `#${leaguePath(league)}/office` },
      h("strong", {}, league.name),
      h("small", {}, `${size} from ${longDate(league.first_date)}`),
    ),
    h("a", { href: `#${leaguePath(league)}`, "aria-label": `Standings of ${league.name}` }, "Standings"),
  );
}

/**
 * Reads every league, or resolves to null if this browser lacks the API key.
 * @type {(noKeyPrompt: boolean) => Promise<League[] | null>}
 */
async function allLeagues(noKeyPrompt) {
  try {
    return await readAll("leagues", {}, { noKeyPrompt, needsKey: true });
  } catch (error) {
    if (hasErrorCode(error, "unauthorized")) return null;
    throw error;
  }
}

/** @returns {Promise<League[]>} Those whose secretary's link was opened here. */
async function linkedLeagues() {
  const found = pathsWithTokens("leagues").map((path) =>
    request("GET", path).catch((error) => {
      if (!hasErrorCode(error, "not_found")) throw error;
      removeToken(path);
      return [];
    }),
  );
  return (await Promise.all(found)).flat();
}
