// Buffers the keys typed while one team is being saved and the next is loading. Without this, 180 could arrive as 80.

/** @type {string[]} */
let buffered = [];
let isBuffering = false;
let keepsLeadingEnter = false;

/** @param {KeyboardEvent} event */
function bufferKey(event) {
  const isText = event.key.length === 1 && !event.ctrlKey && !event.metaKey && !event.altKey;
  // Keys pass through while a dialog is open, because it may be asking for the API key.
  if (document.querySelector("dialog[open]") || !(isText || ["Enter", "Backspace"].includes(event.key))) return;
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat || event.key !== "Enter") keep(event.key);
}

/** @param {string} key */
function keep(key) {
  // A leading Enter is dropped, because it is a second press of the Enter that saved the recap.
  if (key === "Backspace") buffered.pop();
  else if (key !== "Enter" || buffered.length || keepsLeadingEnter) buffered.push(key);
}

/** @param {{keepsEveryEnter?: boolean}} [options] Set it where an Enter by itself passes over an entry. */
export function startBuffering({ keepsEveryEnter = false } = {}) {
  keepsLeadingEnter = keepsEveryEnter;
  // An input method, such as the Korean one, would type into the focused box whatever is done with the key presses.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  isBuffering = true;
  document.addEventListener("keydown", bufferKey, { capture: true });
}

/** Stops buffering, and returns the buffered keys. */
export function stopBuffering() {
  document.removeEventListener("keydown", bufferKey, { capture: true });
  isBuffering = false;
  const keys = buffered;
  buffered = [];
  return keys;
}

/**
 * Types the keys into the focused input, and stops if the focus leaves the text inputs. If one of them starts the next
 * save, the rest are buffered again.
 * @param {string[]} keys
 */
export function replayKeys(keys) {
  for (const [index, key] of keys.entries()) {
    if (isBuffering) return keys.slice(index).forEach(keep);
    const input = document.activeElement;
    if (!(input instanceof HTMLInputElement) || input.selectionStart === null) return;
    if (key === "Enter" && !input.closest(".recap-box, .score-filters")) return;
    const event = new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true });
    if (!input.dispatchEvent(event)) continue;
    input.setRangeText(key, input.selectionStart, input.selectionEnd ?? 0, "end");
    input.dispatchEvent(new Event("input"));
  }
}
