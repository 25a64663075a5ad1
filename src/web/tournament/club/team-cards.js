// Shows a night's teams. One tap chooses a bowler, and a second tap in another team swaps the two.

import { button, h, hint } from "../../dom.js";
import { formatDecimal } from "../../format.js";
import { formatNumber, t } from "../../i18n.js";
import { actionButton } from "../../parts/action-button.js";
import { absorbDoubleTap } from "../../parts/forms.js";
import { averageDialog, moveDialog, teamTitle } from "./night-dialogs.js";
import { setHasLeft, swapMembers } from "./night-requests.js";
import { isPresent, isSingles, meanAverage, membersOf } from "./teams.js";

/** @typedef {import("./night-requests.js").NightContext} NightContext */
/** @typedef {import("./teams.js").Member} Member */
/** @typedef {import("./teams.js").Team} Team */

/** @param {Member} member */
const keyOf = ({ entry, bowlerNumber }) => `${entry.number}.${bowlerNumber}`;

/** @type {(night: NightContext, team: Team) => string} */
function teamFigures({ standings }, team) {
  const result = standings?.teams.find((other) => other.team === team.number);
  const mean = t("club_night.mean", { average: formatDecimal(meanAverage(team), 1) });
  if (!result?.place) return mean;
  return `${mean} · ${t("club_night.team_result", { place: result.place, game: formatDecimal(result.mean_game, 1) })}`;
}

/** @type {(draw: () => void) => (night: NightContext, teams: Team[]) => Child} */
export function teamCards(draw) {
  let chosenKey = "";

  /** @param {Member} [member] */
  function choose(member) {
    chosenKey = member ? keyOf(member) : "";
    draw();
    document.querySelector(".night-teams [aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }

  /** @type {(night: NightContext, member: Member, chosen?: Member) => HTMLElement} */
  function memberButton(night, member, chosen) {
    const isChosen = keyOf(member) === chosenKey;
    async function tap() {
      absorbDoubleTap();
      const maySwap = chosen && chosen.teamNumber !== member.teamNumber && isPresent(chosen) && isPresent(member);
      if (!maySwap) return choose(isChosen ? undefined : member);
      choose();
      await swapMembers(night, chosen, member);
      await night.refresh(t("club_night.swapped", { one: chosen.name, other: member.name }));
    }
    const { name, average, bowlerNumber } = member;
    const notes = [
      night.tournament.bowlers[bowlerNumber - 1].guest && t("sheet.guest"),
      !isPresent(member) && t("club_night.has_left"),
      average === null ? "–" : formatNumber(average),
    ];
    const label = [
      h(isPresent(member) ? "span" : "s", {}, name),
      " ",
      h("small", {}, notes.filter(Boolean).join(" · ")),
    ];
    return h(
      "li",
      { "data-key": keyOf(member) },
      actionButton(label, t("club_night.swap"), tap, { "aria-pressed": String(isChosen) }),
    );
  }

  /** @type {(night: NightContext, teams: Team[], member: Member) => HTMLElement} */
  function choicesFor(night, teams, member) {
    const { name } = member;
    const isHere = isPresent(member);
    const otherTeams = teams.filter(({ number }) => number !== member.teamNumber);
    /** @type {(label: string, act?: () => Promise<unknown>) => HTMLElement} */
    const action = (label, act) =>
      actionButton(label, name, () => {
        absorbDoubleTap();
        choose();
        return act?.();
      });
    async function toggleHasLeft() {
      await setHasLeft(night, member, isHere);
      await night.refresh(t(isHere ? "club_night.left" : "club_night.is_back", { name }));
    }
    return h(
      "div",
      { class: "night-bar", role: "group", "aria-label": name },
      h("p", {}, isHere && otherTeams.length ? t("club_night.swap_with", { name }) : name),
      h(
        "div",
        { class: "actions" },
        action(t("club_night.correct_average"), () => averageDialog(night, member)),
        isSingles(night.event) && [
          otherTeams.length > 0 && action(t("club_night.move"), () => moveDialog(night, member, otherTeams)),
          action(t(isHere ? "club_night.mark_left" : "club_night.mark_back"), toggleHasLeft),
        ],
        button(t("action.cancel"), () => choose()),
      ),
    );
  }

  return (night, teams) => {
    const members = membersOf(night.tournament, night.event);
    const chosen = members.find((member) => keyOf(member) === chosenKey);
    const teamless = members.filter((member) => !member.teamNumber && isPresent(member));
    /** @type {(title: string, figures: string, own: Member[]) => HTMLElement} */
    const teamCard = (title, figures, own) =>
      h(
        "section",
        { class: "card", "aria-label": title, "data-key": title },
        h("h3", {}, title),
        figures && hint(figures),
        h(
          "ul",
          { class: "office-members" },
          own.map((member) => memberButton(night, member, chosen)),
        ),
      );
    return [
      hint(t("club_night.tap_help")),
      h(
        "div",
        { class: "office-teams night-teams" },
        teams.map((team) => teamCard(teamTitle(team), teamFigures(night, team), team.members)),
        teamless.length > 0 && teamCard(t("fees.no_team"), "", teamless),
      ),
      chosen && choicesFor(night, teams, chosen),
    ];
  };
}
