// The leagues that this browser may run.

import { isRefusedAs, readAll, request } from "../../api.js";
import { dropToken, tokenOwners } from "../../credentials.js";
import { button, draw, h, hint } from "../../dom.js";
import { failure } from "../../parts/forms.js";
import { counted } from "../../words.js";
import { longDate } from "../words.js";
import { pathOf } from "./requests.js";

/** @param {HTMLElement} main */
export function leaguesView(main) {
  document.title = "Leagues · tenpin";
  const list = h("section", { class: "card" }, hint("Loading…"));
  const setUp = h("a", { class: "button primary", href: "#/leagues/new" }, "Set up a league");
  draw(main, h("div", { class: "office narrow" }, h("div", { class: "heading" }, h("h1", {}, "Leagues"), setUp), list));

  /** @param {boolean} quietly */
  async function show(quietly) {
    try {
      const all = await allLeagues(quietly);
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
        failure(error, () => show(quietly)),
      );
    }
  }
  show(true);
}

/** @param {League} league */
function row(league) {
  const size = [counted(league.teams.length, "team"), counted(league.week_count, "week")].join(" · ");
  return h(
    "li",
    {},
    h(
      "a",
      { class: "office-subject", href: `#${pathOf(league)}/office` },
      h("strong", {}, league.name),
      h("small", {}, `${size} from ${longDate(league.first_date)}`),
    ),
    h("a", { href: `#${pathOf(league)}`, "aria-label": `Standings of ${league.name}` }, "Standings"),
  );
}

/**
 * Null without the key.
 * @type {(quietly: boolean) => Promise<League[] | null>}
 */
async function allLeagues(quietly) {
  try {
    return await readAll("leagues", {}, { quietly, needsKey: true });
  } catch (error) {
    if (isRefusedAs(error, "unauthorized")) return null;
    throw error;
  }
}

/** @returns {Promise<League[]>} Those whose secretary's link was opened here. */
async function linkedLeagues() {
  const found = tokenOwners("leagues").map((path) =>
    request("GET", path).catch((error) => {
      if (!isRefusedAs(error, "not_found")) throw error;
      dropToken(path);
      return [];
    }),
  );
  return (await Promise.all(found)).flat();
}
