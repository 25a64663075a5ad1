// Shows the list of leagues that this browser is allowed to manage.

import { hasErrorCode, readAll, request } from "../../api.js";
import { pathsWithTokens, removeToken } from "../../credentials.js";
import { button, h, hint, mount, redraw } from "../../dom.js";
import { t } from "../../i18n.js";
import { errorWithRetry } from "../../parts/forms.js";
import { longDate } from "../format.js";

/** @param {HTMLElement} main */
export default function leaguesView(main) {
  document.title = `${t("office.leagues")} · tenpin`;
  const list = h("section", { class: "card" }, hint(t("page.loading")));
  const setUp = h("a", { class: "button primary", href: "#/leagues/new" }, t("office.setup.title"));
  mount(
    main,
    h("div", { class: "office narrow" }, h("div", { class: "heading" }, h("h1", {}, t("office.leagues")), setUp), list),
  );

  /** @param {boolean} noKeyPrompt */
  async function show(noKeyPrompt) {
    try {
      const all = await allLeagues(noKeyPrompt);
      const leagues = all ?? (await linkedLeagues());
      redraw(
        list,
        leagues.length > 0 && h("ul", { class: "office-rows" }, leagues.map(row)),
        all?.length === 0 && hint(t("office.list.empty")),
        !all && hint(t("office.list.locked")),
        !all &&
          h(
            "div",
            {},
            button(t("office.list.enter_key"), () => show(false)),
          ),
      );
    } catch (error) {
      redraw(
        list,
        errorWithRetry(error, () => show(noKeyPrompt)),
      );
    }
  }
  show(true);
}

/** @param {League} league */
function row(league) {
  const teams = t("office.team_count", { count: league.teams.length });
  const season = t("office.list.season", { count: league.week_count, date: longDate(league.first_date) });
  const address = `#/leagues/${league.id}`;
  return h(
    "li",
    { "data-key": league.id },
    h(
      "a",
      { class: "office-subject", href: `${address}/office` },
      h("strong", {}, league.name),
      h("small", {}, `${teams} · ${season}`),
    ),
    h(
      "a",
      { href: address, "aria-label": t("office.list.standings_of", { league: league.name }) },
      t("office.standings"),
    ),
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
