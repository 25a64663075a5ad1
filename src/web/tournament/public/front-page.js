// Shows a tournament's front page. It lists the events, or for a club it is the year's ranking and its nights.

import { card, h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { longDate } from "../../league/format.js";
import { readChoices } from "../../league/public/member-filter.js";
import { joinNotes, notice } from "../../league/public/notes.js";
import { isCombined, yearlyRanking } from "../events.js";
import { bowlerFinder } from "./bowler-finder.js";
import { standingsCard } from "./event-page.js";
import { pageLink } from "./links.js";
import { eventFacts, readResults } from "./results.js";

/** @type {TournamentPage} */
export async function frontPage(context) {
  const { tournament, choose } = context;
  const ranking = await readResults(context, yearlyRanking(tournament), readChoices());
  if (!ranking) {
    const draw = () => [
      hint(longDate(tournament.date)),
      notice(tournament),
      card(t("results.events"), eventList(tournament, tournament.events) || hint(t("results.no_events"))),
      tournament.bowlers.length > 0 && card(t("public.bowlers"), bowlerFinder(context, false)),
    ];
    return { title: t("results.events"), draw };
  }
  const nights = tournament.events.filter((event) => !isCombined(event)).reverse();
  const others = tournament.events.filter((event) => isCombined(event) && event !== ranking.event);
  const draw = () => [
    notice(tournament),
    standingsCard(ranking, ranking.event.name, choose),
    others.length > 0 && card(t("results.other_rankings"), eventList(tournament, others)),
    card(t("results.nights"), eventList(tournament, nights) || hint(t("results.no_nights"))),
  ];
  return { title: ranking.event.name, draw, standingsPath: ranking.path };
}

/** @type {(tournament: Tournament, events: TournamentEvent[]) => Child} */
function eventList(tournament, events) {
  const tiles = events.map((event) => {
    const count = event.entries.filter((entry) => !entry.withdrawn).length;
    const facts = joinNotes(count > 0 && t("results.entry_count", { count }), eventFacts(tournament, event));
    const content = [h("strong", {}, event.name), h("small", {}, facts)];
    return h(
      "li",
      { "data-key": event.number },
      pageLink(tournament, `/events/${event.number}`, content, { class: "pairing" }),
    );
  });
  return events.length > 0 && h("ul", { class: "pairings event-list" }, tiles);
}
