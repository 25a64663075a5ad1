// For a link to a lane that the server does not have.

import { draw, h } from "../dom.js";

/** @param {HTMLElement} main */
export function noLaneView(main) {
  document.title = "tenpin";
  draw(
    main,
    h("h1", {}, "This lane is not here"),
    h("p", {}, "It was removed, or the server kept it only in memory. Ask at the desk for a new link."),
  );
}
