/** Runs in the page. Lists text that is under `minFontSize` px, cut off, off the screen or on top of other text. */
export function layoutProblems(minFontSize) {
  const canvas = document.createElement("canvas").getContext("2d");
  /** Returns how far down the tail of a g or y would reach, on the last line that shows. */
  function descenderBottom(element, range) {
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(element);
    canvas.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const { fontBoundingBoxAscent, actualBoundingBoxDescent } = canvas.measureText("gjpqy");
    const { bottom } = element.getBoundingClientRect();
    const lines = [...range.getClientRects()].filter((line) => line.top + line.height / 2 < bottom);
    return Math.max(...lines.map((line) => line.top)) + fontBoundingBoxAscent + actualBoundingBoxDescent;
  }

  const found = [];
  const boxes = [];
  const selector =
    "h1:not(.lane-name), .qr-caption, .badges > *, .lane-notice, .pairing-code b, .lane-name b, .bowler-name > *, .box b, .total, .game-total > *, .caption > *, .standings :is(.name, .pins), .ticker > *";
  for (const element of document.querySelectorAll(selector)) {
    const { visibility, fontSize, overflow, paddingBottom } = getComputedStyle(element);
    if (!element.textContent || visibility === "hidden") continue;
    const range = document.createRange();
    range.selectNodeContents(element);
    const elementRect = element.getBoundingClientRect();
    const textRect = range.getBoundingClientRect();
    const { left, right } = overflow === "hidden" ? elementRect : textRect;
    const bottom = elementRect.bottom - Number.parseFloat(paddingBottom);
    const box = { left, right, top: elementRect.top, bottom, text: element.textContent };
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
    const clippedAt = Math.min(overflow === "hidden" ? elementRect.bottom : Infinity, container.bottom);
    if (overflow === "hidden" && descenderBottom(element, range) > clippedAt + 0.5) found.push(`no tails: ${box.text}`);
    const overlapsVertically = (other) => Math.min(other.bottom, box.bottom) - Math.max(other.top, box.top) > 2;
    const touched = boxes.find(
      (other) => overlapsVertically(other) && other.left < right + 3 && left < other.right + 3,
    );
    if (touched) found.push(`touching: ${touched.text} and ${box.text}`);
    boxes.push(box);
  }
  return found;
}
