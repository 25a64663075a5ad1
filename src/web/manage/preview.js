// Sends a change to a match, but first asks the user if it would alter a finished result or drop entered scores.

import { request } from "../api.js";
import { h, hint } from "../dom.js";
import { t } from "../i18n.js";
import { describeOtherMatches } from "../league/office/effects.js";
import { formDialog } from "../parts/forms.js";
import { requireSameBowler, withLatest } from "./changes.js";
import { consequences } from "./consequences.js";

/**
 * @typedef {object} MatchChange
 * @property {string} [method] PATCH by default.
 * @property {string} [route] What follows the match's path, such as `/bowlers/2`.
 * @property {object} [body]
 * @property {string} [key] The idempotency key.
 */

/** @typedef {{title: string, text: string, action: string}} Question */

/** @param {string[]} sentences */
export const consequenceList = (sentences) =>
  sentences.length > 0 &&
  h(
    "ul",
    // A long list scrolls, which a keyboard can do only if the list takes the focus.
    { class: "consequences", tabindex: 0 },
    sentences.map((sentence) => h("li", {}, sentence)),
  );

/** @type {(board: Board, sentences: string[], question?: Question) => Promise<boolean>} */
function ask(board, sentences, question) {
  const content = [
    question && h("p", {}, question.text),
    consequenceList(sentences),
    sentences.length > 0 && board.league_id && hint(t("preview.league_follows")),
    sentences.length > 0 && board.tournament_id && hint(t("preview.tournament_follows")),
  ];
  return formDialog(question?.title ?? t("preview.title"), content, question?.action ?? t("preview.confirm"), () => {});
}

/**
 * Tries a change as a dry run, asks if it has consequences, and then sends it for exactly the state that was tried. If
 * another device gets in between, it starts again, and asks again only if there is something new to say.
 * @param {string} path The match's path.
 * @param {(board: Board) => MatchChange | undefined} describe Builds the change for the latest state, if it needs any.
 * @param {Question} [question] This is asked even if the change has no consequences.
 * @returns {Promise<boolean>} False if the user declined.
 */
export async function changeMatch(path, describe, question) {
  /** @type {string[] | undefined} */
  let accepted = question ? undefined : [];
  let isDeclined = false;
  await withLatest(path, async (board, ifMatch) => {
    const change = describe(board);
    if (!change) return;
    const { method = "PATCH", route = "", body, key } = change;
    const options = { body, key, ifMatch };
    const preview = await request(method, `${path}${route}?dry_run=true`, options);
    const sentences = [...consequences(board, preview), ...(await describeOtherMatches(preview))];
    if (!accepted || sentences.some((sentence) => !accepted?.includes(sentence))) {
      isDeclined = !(await ask(board, sentences, question));
      if (isDeclined) return;
      accepted = sentences;
    }
    await request(method, path + route, options);
  });
  return !isDeclined;
}

/** @type {(path: string, bowler: Bowler, body: object, question?: Question) => Promise<boolean>} */
export const changeBowler = (path, bowler, body, question) =>
  changeMatch(path, (board) => ({ route: `/bowlers/${requireSameBowler(board, bowler).number}`, body }), question);
