// Shows what was last recorded, with its undo, and every tap that has failed.

import { button, h, redraw } from "../../dom.js";
import { t } from "../../i18n.js";
import { absorbDoubleTap, errorMessage } from "../../parts/forms.js";

export function noticeBar() {
  const element = h("div", { class: "fees-notices" });
  /** @type {{text: string, undo?: () => Promise<unknown>}} */
  let last = { text: "" };
  /**
   * A failure stays until it is retried or dismissed, since the treasurer may have gone on to the next team by then.
   * @type {Map<string, {text: string, retry: () => unknown}>}
   */
  const failures = new Map();

  /** @type {(label: string, act: () => unknown) => HTMLElement} */
  const action = (label, act) =>
    button(label, () => {
      // The notice goes away, which uncovers a button that records a payment.
      absorbDoubleTap();
      act();
    });

  function draw() {
    const { text, undo } = last;
    redraw(
      element,
      [...failures].map(([subject, failure]) =>
        h(
          "div",
          { "data-key": subject, class: "is-failure" },
          h("p", { class: "error", role: "alert" }, failure.text),
          action(t("action.try_again"), failure.retry),
          action(t("action.close"), () => dismiss(subject)),
        ),
      ),
      h(
        "div",
        { class: !text && "is-empty" },
        h("p", { role: "status" }, text),
        undo && action(t("fees.undo"), () => undoLast(text, undo)),
      ),
    );
  }

  /** @type {(text: string, undo?: () => Promise<unknown>) => void} */
  function say(text, undo) {
    last = { text, undo };
    draw();
  }

  /** @param {string} subject */
  function dismiss(subject) {
    failures.delete(subject);
    draw();
  }

  /** @type {(subject: string, act: () => Promise<unknown>) => Promise<void>} */
  async function attempt(subject, act) {
    dismiss(subject);
    try {
      await act();
    } catch (error) {
      const text = t("fees.not_confirmed", { subject, why: errorMessage(error) });
      failures.set(subject, { text, retry: () => attempt(subject, act) });
      draw();
    }
  }

  /** @type {(text: string, undo: () => Promise<unknown>) => void} */
  function undoLast(text, undo) {
    say("");
    attempt(t("fees.undoing", { text }), async () => {
      await undo();
      say(t("fees.undone", { text }));
    });
  }

  draw();
  return { element, say, attempt };
}
