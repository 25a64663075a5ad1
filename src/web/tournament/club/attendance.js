// Shows the list on which those who came are ticked. The ticks stay on this device until the teams are drawn.

import { button, card, h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { loadJson, removeItem, saveItem } from "../../storage.js";
import { officeAddress } from "../addresses.js";
import { bowlerList, byName } from "../money/bowler-list.js";
import { drawDialog, newBowlerButtons } from "./night-dialogs.js";
import { nightsOf } from "./night-requests.js";
import { dateOf, isPresent, membersOf } from "./teams.js";

/** @typedef {import("./night-requests.js").NightContext} NightContext */

/** A longer list than this gets a search box. */
const MAX_UNSEARCHED = 20;
const BOWLERS_AT_FIRST = 100;

/** @type {(tournament: Tournament, night: TournamentEvent) => number[]} */
export const whoCame = (tournament, night) => [
  ...new Set(
    membersOf(tournament, night)
      .filter(isPresent)
      .map(({ bowlerNumber }) => bowlerNumber),
  ),
];

/** @type {(draw: () => void) => (night: NightContext) => HTMLElement} */
export function attendanceCard(draw) {
  const list = bowlerList(draw, BOWLERS_AT_FIRST);
  return (night) => {
    const { tournament, event } = night;
    const storageKey = `club-ticks.${tournament.id}.${event.number}.${dateOf(tournament, event)}`;
    /** @type {Set<number>} */
    const ticked = new Set(loadJson(storageKey) ?? whoCame(tournament, event));

    /** @type {(numbers: number[], hasCome: boolean) => void} */
    function tick(numbers, hasCome) {
      for (const number of numbers) ticked[hasCome ? "add" : "delete"](number);
      saveItem(storageKey, JSON.stringify([...ticked]));
      draw();
    }

    /** @param {TournamentBowler} bowler */
    function row({ number, name, guest }) {
      const onchange = (/** @type {Event} */ { currentTarget }) =>
        tick([number], /** @type {HTMLInputElement} */ (currentTarget).checked);
      const box = h("input", { type: "checkbox", checked: ticked.has(number), onchange });
      return h(
        "li",
        { "data-key": number },
        h("label", { class: "check" }, box, h("span", {}, name, guest && [" ", h("small", {}, t("sheet.guest"))])),
      );
    }

    async function drawTeams() {
      if (ticked.size && (await drawDialog(night, [...ticked]))) removeItem(storageKey);
    }

    const members = tournament.bowlers.filter(({ guest }) => !guest);
    const previous = nightsOf(tournament)
      .filter(({ number, entries }) => number < event.number && entries.length)
      .at(-1);
    const regulars = previous
      ? whoCame(tournament, previous).filter((number) => !tournament.bowlers[number - 1].guest)
      : [];
    const shortcuts = [
      !members.length &&
        h("a", { class: "button", href: officeAddress(tournament, "files") }, t("director.bowler.paste")),
      members.length > 0 &&
        button(t("club_night.tick_all"), () =>
          tick(
            members.map(({ number }) => number),
            true,
          ),
        ),
      regulars.length > 0 && button(t("club_night.tick_previous"), () => tick(regulars, true)),
    ];
    const everyone = [...byName(members), ...byName(tournament.bowlers.filter(({ guest }) => guest))];
    const title = t("club_night.who_came");
    return card(
      title,
      h("div", { class: "actions" }, shortcuts),
      everyone.length > MAX_UNSEARCHED && list.searchBox(),
      list.rows(
        { class: "attendance", "aria-label": title },
        everyone.filter(list.matches),
        row,
        t("club_night.no_members"),
      ),
      newBowlerButtons(night, ({ number }) => tick([number], true)),
      h(
        "div",
        { class: "night-bar" },
        hint(t("club_night.ticked", { count: ticked.size })),
        button(t("club_night.draw"), drawTeams, { class: "primary", "aria-disabled": String(!ticked.size) }),
      ),
    );
  };
}
