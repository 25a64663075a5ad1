// Shows the bar's unattended screen, with today's and this month's leaders.

import { ApiError, hasErrorCode } from "../api.js";
import { raiseFault, reportConnection } from "../connection.js";
import { card, field, h, hint, mount, redraw, setText } from "../dom.js";
import { t } from "../i18n.js";
import { errorMessage, form } from "../parts/forms.js";
import { leaderLists } from "./lists.js";
import { NotReadKeyError, readKeyHolder, readKeyInput } from "./read-key.js";
import { leadersReader } from "./reader.js";

const POLL_EVERY_MS = 2000;
/** The server goes through a month of games for the leaders, so it is asked no more often than this. */
const PAUSE_AFTER_READING_MS = 5000;

/** @type {import("../routes.js").View} */
export default async function leadersView(main, signal) {
  const readKey = readKeyHolder();
  const readLeaders = leadersReader();
  let wake = () => {};

  const status = h("p", { class: "hint", role: "status" }, t("page.loading"));
  const lists = h("div", { class: "leader-periods" });
  const keyProblem = h("p", { role: "status" });
  const keyInput = readKeyInput();
  const keyForm = form(
    field(t("leaders.key_label"), keyInput),
    h("button", { class: "primary" }, t("leaders.show")),
    async () => {
      await readKey.save(keyInput.value.trim());
      keyInput.value = "";
      wake();
    },
  );
  const keyCard = card(t("leaders.key_title"), keyProblem, keyForm, hint(t("leaders.key_hint")));
  keyCard.hidden = true;
  document.title = `${t("leaders.title")} · tenpin`;
  mount(main, h("div", { class: "leaders" }, h("header", {}, h("h1", {}, t("leaders.title")), status), keyCard, lists));

  /** @param {string} problem It is empty if the screen has the access that it needs. */
  function showKeyProblem(problem) {
    setText(keyProblem, problem);
    setText(status, "");
    keyCard.hidden = !problem;
    lists.hidden = Boolean(problem);
  }

  /** Brings the screen up to date, and resolves to how long to wait before the next time. */
  async function refresh() {
    let key = null;
    let isOnline = true;
    let pause = PAUSE_AFTER_READING_MS;
    try {
      key = await readKey.current();
      const leaders = await readLeaders(key);
      if (leaders) redraw(lists, leaderLists(leaders));
      else pause = POLL_EVERY_MS;
      showKeyProblem("");
    } catch (error) {
      if (error instanceof NotReadKeyError) showKeyProblem(error.message);
      else if (hasErrorCode(error, "unauthorized", "forbidden"))
        showKeyProblem(t(key ? "leaders.key_wrong" : "leaders.key_needed"));
      else if (!(error instanceof ApiError)) raiseFault(error);
      else {
        isOnline = Boolean(error.problem);
        if (isOnline) setText(status, errorMessage(error));
        else if (!lists.hasChildNodes()) setText(status, t("page.waiting"));
      }
    }
    if (!signal.aborted) reportConnection("leaders", isOnline);
    return pause;
  }

  signal.addEventListener("abort", () => reportConnection("leaders", true));
  // A refused key is tried again too, since the server may have been started without it by mistake.
  while (!signal.aborted) {
    const keyTyped = new Promise((resolve) => {
      wake = () => resolve(null);
    });
    const pause = await refresh();
    await Promise.race([keyTyped, new Promise((resolve) => setTimeout(resolve, pause))]);
  }
}
