// Puts the centre's name at the top of whatever is printed. It is not shown on the screen.

import { readCentre } from "./centre.js";
import { h } from "./dom.js";

const letterhead = h("p", { class: "letterhead" });
document.querySelector("main")?.before(letterhead);

/** A browser does not wait for a request once printing has begun, so each view reads the name in advance. */
export async function updateLetterhead() {
  letterhead.textContent = (await readCentre())?.name ?? "";
}
