// Shows the office tab that lists a tournament's events, and adds, changes or deletes them.

import { button, h, hint } from "../../dom.js";
import { t } from "../../i18n.js";
import { confirmDialog } from "../../parts/simple-dialogs.js";
import { isCombined } from "../events.js";
import { write } from "../requests.js";
import { editEvent } from "./event-dialog.js";
import { describeEvent } from "./event-summary.js";

/** @type {DirectorTab} */
export function eventsTab({ tournament, refresh }) {
  /** @type {(combines: boolean, event?: TournamentEvent) => Promise<void>} */
  async function edit(combines, event) {
    if (await editEvent(tournament, combines, event)) await refresh(t("director.event.saved"));
  }

  /** @param {TournamentEvent} event */
  async function remove({ name, number }) {
    const send = () => write(tournament, "DELETE", `/events/${number}`);
    if (
      await confirmDialog(
        t("director.event.delete", { name }),
        t("director.event.delete_warning"),
        t("action.delete"),
        send,
      )
    )
      await refresh(t("director.event.deleted", { name }));
  }

  /** @param {TournamentEvent} event */
  function eventCard(event) {
    const { name } = event;
    const [overview, ...details] = describeEvent(tournament, event);
    return h(
      "section",
      { class: "card event-card", "data-key": `${event.number} ${name}` },
      h(
        "div",
        { class: "office-bar" },
        h("h2", {}, name),
        button(t("director.change"), () => edit(isCombined(event), event), {
          "aria-label": t("director.event.change", { name }),
        }),
        button(t("action.delete"), () => remove(event), {
          class: "quiet",
          "aria-label": t("director.event.delete", { name }),
        }),
      ),
      hint(overview),
      h(
        "ul",
        { class: "office-summary" },
        details.map((line) => h("li", {}, line)),
      ),
    );
  }

  return [
    tournament.events.map(eventCard),
    h(
      "div",
      { class: "actions office-steps" },
      button(t("director.event.add"), () => edit(false)),
      button(t("director.event.add_combined"), () => edit(true)),
    ),
    hint(t("director.event.help")),
  ];
}
