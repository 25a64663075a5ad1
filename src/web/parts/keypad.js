// Ways to enter a ball: keys, or the pins left standing.

import { button, h } from "../dom.js";
import { recall, remember } from "../storage.js";
import { SPOKEN } from "./sheet.js";

export const KEYS = ["7", "8", "9", "X", "4", "5", "6", "/", "1", "2", "3", "-", "F"];
const PIN_ROWS = [[7, 8, 9, 10], [4, 5, 6], [2, 3], [1]];

/** @type {(pin: (number: number) => Child) => HTMLElement[]} */
export const pinRows = (pin) => PIN_ROWS.map((row) => h("div", {}, row.map(pin)));

/**
 * @typedef {object} Rack What the server says the next ball faces.
 * @property {number} standing
 * @property {Roll} [firstBall] The rack's first ball, when this is its second.
 */

/** @type {(game: Game, next: Next) => Rack} */
export function rackOf(game, next) {
  const last = game.frames.at(next.frame - 1)?.rolls.at(-1);
  return { standing: next.pins_standing, firstBall: last && !"X/".includes(last.mark) ? last : undefined };
}

/**
 * @param {(ball: object, label: string) => void} onBall
 * @param {AbortSignal} signal
 */
export function keypad(onBall, signal) {
  /**
   * Null when nobody is up. Unknown while balls are on their way, when the server will be the judge.
   * @type {Rack | null | "unknown"}
   */
  let rack = null;
  let isSplit = false;
  /** @type {Set<number>} */
  const left = new Set();

  /** @param {string} key */
  function isLegal(key) {
    if (!rack || rack === "unknown") return rack !== null;
    if (key === "X") return !rack.firstBall;
    if (key === "/") return Boolean(rack.firstBall);
    if (key === "S") return !rack.firstBall;
    return !(Number(key) >= rack.standing);
  }

  /** @type {(ball: object, label: string) => void} */
  function send(ball, label) {
    isSplit = false;
    left.clear();
    onBall(ball, label);
  }

  /** @param {string} key */
  function press(key) {
    if (!isLegal(key)) return;
    if (key !== "S") return send(isSplit ? { mark: key, split: true } : { mark: key }, key);
    isSplit = !isSplit;
    render();
  }

  /** @type {(() => void)[]} */
  const updates = [];
  const render = () => {
    for (const update of updates) update();
  };

  /**
   * Buttons are made once and then updated: one replaced between press and release would lose the tap.
   * @param {string} label
   * @param {() => void} act
   * @param {() => Record<string, string | boolean>} state
   */
  function control(label, act, state) {
    const made = button(label, () => {
      if (made.ariaDisabled !== "true") act();
      render();
    });
    updates.push(() => {
      for (const [name, value] of Object.entries(state())) made.setAttribute(name, String(value));
    });
    return made;
  }

  // Not `disabled`, which would throw a keyboard user's focus away after each ball.
  const keys = h(
    "div",
    { class: "keys" },
    KEYS.map((key) =>
      control(
        { "-": "–", F: "Foul" }[key] ?? key,
        () => press(key),
        () => ({ class: SPOKEN[key] ?? "", "aria-label": SPOKEN[key] ?? key, "aria-disabled": !isLegal(key) }),
      ),
    ),
    control(
      "Split",
      () => press("S"),
      () => ({ class: "toggle", "aria-pressed": isSplit, "aria-disabled": !isLegal("S") }),
    ),
  );

  /** @param {number} pin */
  function canStand(pin) {
    if (!rack || rack === "unknown") return rack !== null;
    return left.has(pin) || (left.size < rack.standing && (rack.firstBall?.standing?.includes(pin) ?? true));
  }
  const leave = () => (left.size ? `${[...left].sort((a, b) => a - b).join("-")} left` : "All down");
  const pins = pinRows((pin) =>
    control(
      String(pin),
      () => left.delete(pin) || left.add(pin),
      () => ({ "aria-label": `pin ${pin}`, "aria-pressed": left.has(pin), "aria-disabled": !canStand(pin) }),
    ),
  );
  const record = control(
    "",
    () => send({ standing: [...left] }, leave()),
    () => ({ class: "primary", "aria-disabled": !rack }),
  );
  const deck = h("div", { class: "deck", role: "group", "aria-label": "Tap the pins left standing" }, pins, record);

  const mode = () => recall("entry") ?? "Keypad";
  const tabs = ["Keypad", "Pins left"].map((name) =>
    control(
      name,
      () => remember("entry", name),
      () => ({ "aria-pressed": name === mode() }),
    ),
  );
  updates.push(() => {
    record.textContent = leave();
    keys.hidden = mode() !== "Keypad";
    deck.hidden = !keys.hidden;
  });
  const element = h("div", { class: "entry" }, h("div", { class: "tabs" }, tabs), keys, deck);

  onKey(signal, (typed) => {
    const key = { 0: "-", G: "-" }[typed] ?? typed;
    const clears = rack && rack !== "unknown" && key === String(rack.standing);
    if (![...KEYS, "S"].includes(key)) return false;
    press(clears ? "/" : key);
    return true;
  });

  /** @param {Rack | null | "unknown"} next */
  function face(next) {
    rack = next;
    render();
  }
  return { element, face };
}

/**
 * Listens for keys, in upper case, that are not meant for a field or a dialog.
 * @type {(signal: AbortSignal, handle: (key: string) => boolean) => void}
 */
export function onKey(signal, handle) {
  /** @param {KeyboardEvent} event */
  const listen = (event) => {
    const isTyping = event.target instanceof Element && event.target.closest("input, select, dialog");
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (handle(event.key.toUpperCase())) event.preventDefault();
  };
  addEventListener("keydown", listen, { signal });
}
