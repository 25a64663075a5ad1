// Provides the parts that the printed sheets share, and sizes a sheet's text to its paper.

import { button, h } from "../../dom.js";
import { t } from "../../i18n.js";

/** The height that both A4 and Letter leave inside the margins in print.css, less a little for rounding. */
const PAGE_HEIGHT_PX = 965;
const LETTERHEAD_HEIGHT_PX = 20;
/** The style sheets keep each of these on one page. */
const UNSPLIT_PARTS = "tr, .roster, .highs, .week-results tbody, .drawing-part";
/** A part that moves to the next page may take its headings with it, which are at most this high. */
const HEADINGS_HEIGHT_PX = 50;
const FONT_STEP_PT = 0.25;
const SPACINGS = [1, 0.8, 0.6, 0.45, 0.3, 0.2, 0.1, 0];

export const printButton = () => button(t("public.print"), () => print(), { class: "primary" });

/** @type {(owner: {name: string}, subtitle: Child) => HTMLElement} */
export const sheetHeader = (owner, subtitle) => h("header", {}, h("strong", {}, owner.name), h("p", {}, subtitle));

/**
 * Gives the sheet in `main` the largest text that takes no more pages than its smallest would, and then spreads its
 * rows over the room that is left. The sheet's styles give the range of sizes, as `--min-points` and `--max-points`.
 * A sheet that is made of `.sheet-page` elements gets one page for each.
 * @param {HTMLElement} main
 */
export function fitToPaper(main) {
  const sheet = main.querySelector(".league-sheet");
  if (!sheet) return;
  const { classList, style } = document.documentElement;
  const ownPages = [...sheet.querySelectorAll(".sheet-page")];
  const blocks = ownPages.length ? ownPages : [sheet];
  const [smallest, largest] = ["--min-points", "--max-points"].map((name) =>
    Number(getComputedStyle(sheet).getPropertyValue(name)),
  );

  /** @type {(points: number, spacing: number) => number} */
  function pagesAt(points, spacing) {
    style.setProperty("--paper-font", `${points}pt`);
    style.setProperty("--paper-spacing", String(spacing));
    return Math.max(...blocks.map(countPages));
  }
  const isTooWide = () =>
    [...blocks, ...sheet.querySelectorAll(".side-by-side > *")].some((box) => box.scrollWidth > box.clientWidth + 1);

  // The screen's styles are still in force when printing begins, and this class swaps them for those of paper.
  classList.add("measures-paper");
  const pageCount = pagesAt(smallest, 0);
  let points = largest;
  while (points > smallest && (pagesAt(points, 0) > pageCount || isTooWide())) points -= FONT_STEP_PT;
  // Each try leaves its size in place, so the sheet keeps the first spacing that fits, or else the tightest.
  SPACINGS.some((spacing) => pagesAt(points, spacing) <= pageCount);
  classList.remove("measures-paper");
}

/**
 * Estimates where the browser will break the pages, and errs towards more of them.
 * @param {Element} block
 */
function countPages(block) {
  const whole = block.getBoundingClientRect();
  const parts = [...block.querySelectorAll(UNSPLIT_PARTS)].map((part) => part.getBoundingClientRect());
  let count = 1;
  let pageEnd = whole.top + PAGE_HEIGHT_PX - LETTERHEAD_HEIGHT_PX;
  while (pageEnd < whole.bottom) {
    const end = pageEnd;
    // A part that is higher than half a page is left out, so that every page is sure to take some of the sheet.
    const moved = parts.filter(({ top, bottom, height }) => top < end && bottom > end && height < PAGE_HEIGHT_PX / 2);
    pageEnd = Math.min(end, ...moved.map(({ top }) => top)) - HEADINGS_HEIGHT_PX + PAGE_HEIGHT_PX;
    count += 1;
  }
  return count;
}
