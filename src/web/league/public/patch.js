// Updates only the DOM nodes that differ, so that a live update does not disturb a tap, the focus, a selection or an
// open dropdown.

/**
 * Makes `shown` look like `wanted`. An element that is reused keeps its old event listeners.
 * @type {(shown: ChildNode, wanted: ChildNode) => void}
 */
export function patch(shown, wanted) {
  if (shown.isEqualNode(wanted)) return;
  if (!shown.cloneNode().isEqualNode(wanted.cloneNode())) return shown.replaceWith(wanted);
  const before = [...shown.childNodes];
  const after = [...wanted.childNodes];
  for (const [index, child] of after.entries()) {
    if (before[index]) patch(before[index], child);
    else shown.appendChild(child);
  }
  for (const extra of before.slice(after.length)) extra.remove();
}
