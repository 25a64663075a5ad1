// Holds the keys that are typed while one team is saved and the next is loaded. Without it, 180 could arrive as 80.

/** @type {string[]} */
let buffered = [];

/** @param {KeyboardEvent} event */
function bufferKey(event) {
  const isText = event.key.length === 1 && !event.ctrlKey && !event.metaKey && !event.altKey;
  // A dialog may be asking for the server's key.
  if (document.querySelector("dialog[open]") || !(isText || ["Enter", "Backspace"].includes(event.key))) return;
  event.preventDefault();
  event.stopPropagation();
  // An Enter with nothing before it is a second press of the one that saved.
  if (event.key === "Backspace") buffered.pop();
  else if (isText || buffered.length) buffered.push(event.key);
}

export function startBuffering() {
  document.addEventListener("keydown", bufferKey, { capture: true });
}

/** Stops holding keys, and returns those that were held. */
export function stopBuffering() {
  document.removeEventListener("keydown", bufferKey, { capture: true });
  const keys = buffered;
  buffered = [];
  return keys;
}

/**
 * Types them wherever the focus is, for as long as that is a box.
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
