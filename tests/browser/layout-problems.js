/** Runs in the page. Lists text that is under `minFontSize` px, cut off, off the screen or on top of other text. */
export function layoutProblems(minFontSize) {
  const found = [];
  const boxes = [];
  const selector =
    "h1, .qr-caption, .lane-name b, .bowler-name > *, .box b, .total, .game-total > *, .caption > *, .standings :is(.name, .pins), .ticker > *";
  for (const element of document.querySelectorAll(selector)) {
    const { visibility, fontSize, overflow } = getComputedStyle(element);
    if (!element.textContent || visibility === "hidden") continue;
    const range = document.createRange();
    range.selectNodeContents(element);
    const elementRect = element.getBoundingClientRect();
    const textRect = range.getBoundingClientRect();
    const { left, right } = overflow === "hidden" ? elementRect : textRect;
    const box = { left, right, top: elementRect.top, bottom: elementRect.bottom, text: element.textContent };
    const container = element.closest(".line, li, main").getBoundingClientRect();
    if (Number.parseFloat(fontSize) < minFontSize && !element.matches(".game-total small"))
      found.push(`small: ${box.text}`);
    if (
      right > innerWidth ||
      right > container.right ||
      box.top < container.top - 1 ||
      box.bottom > container.bottom + 1
    )
      found.push(`cut off: ${box.text}`);
    const overlapsVertically = (other) => Math.min(other.bottom, box.bottom) - Math.max(other.top, box.top) > 2;
    const touched = boxes.find(
      (other) => overlapsVertically(other) && other.left < right + 3 && left < other.right + 3,
    );
    if (touched) found.push(`touching: ${touched.text} and ${box.text}`);
    boxes.push(box);
  }
  return found;
}
