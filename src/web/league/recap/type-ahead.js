// Buffers the keys typed while one team is being saved and the next is loading. Without this, 180 could arrive as 80.

/** @type {string[]} */
let buffered = [];

/** @param {KeyboardEvent} event */
function bufferKey(event) {
  const isText = event.key.length === 1 && !event.ctrlKey && !event.metaKey && !event.altKey;
  // Keys pass through while a dialog is open, because it may be asking for the API key.
  if (document.querySelector("dialog[open]") || !(isText || ["Enter", "Backspace"].includes(event.key))) return;
  event.preventDefault();
  event.stopPropagation();
  // A leading Enter is dropped, because it is a second press of the Enter that saved the recap.
  if (event.key === "Backspace") buffered.pop();
  else if (isText || buffered.length) buffered.push(event.key);
}

export function startBuffering() {
  // An input method, such as the Korean one, would type into the focused box whatever is done with the key presses.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  document.addEventListener("keydown", bufferKey, { capture: true });
}

/** Stops buffering, and returns the buffered keys. */
export function stopBuffering() {
  document.removeEventListener("keydown", bufferKey, { capture: true });
  const keys = buffered;
  buffered = [];
  return keys;
}

/**
 * Types the keys into the focused input, and stops if the focus leaves the text inputs.
 * @param {string[]} keys
 */
export function replayKeys(keys) {
  for (const key of keys) {
    const input = document.activeElement;
    if (!(input instanceof HTMLInputElement) || input.selectionStart === null) return;
    if (key === "Enter" && !input.closest(".recap-box")) return;
    const event = new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true });
    if (!input.dispatchEvent(event)) continue;
    input.setRangeText(key, input.selectionStart, input.selectionEnd ?? 0, "end");
    input.dispatchEvent(new Event("input"));
  }
}
