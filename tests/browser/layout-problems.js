/** Runs in the page. Lists text that is under `least` px, cut off, off the screen or on top of other text. */
export function flaws(least) {
  const found = [];
  const boxes = [];
  const texts =
    "h1, .qr-caption, .lane-name b, .bowler-name > *, .box b, .total, .game-total > *, .caption > *, .standings :is(.name, .pins), .ticker > *";
  for (const element of document.querySelectorAll(texts)) {
    const { visibility, fontSize, overflow } = getComputedStyle(element);
    if (!element.textContent || visibility === "hidden") continue;
    const range = document.createRange();
    range.selectNodeContents(element);
    const own = element.getBoundingClientRect();
    const text = range.getBoundingClientRect();
    const { left, right } = overflow === "hidden" ? own : text;
    const box = { left, right, top: own.top, bottom: own.bottom, words: element.textContent };
    const holder = element.closest(".line, li, main").getBoundingClientRect();
    if (Number.parseFloat(fontSize) < least && !element.matches(".game-total small")) found.push(`small: ${box.words}`);
    if (right > innerWidth || right > holder.right || box.top < holder.top - 1 || box.bottom > holder.bottom + 1)
      found.push(`cut off: ${box.words}`);
    const isLevel = (other) => Math.min(other.bottom, box.bottom) - Math.max(other.top, box.top) > 2;
    const touched = boxes.find((other) => isLevel(other) && other.left < right + 3 && left < other.right + 3);
    if (touched) found.push(`touching: ${touched.words} and ${box.words}`);
    boxes.push(box);
  }
  return found;
}
