// Shows the message for a link to a lane that does not exist.

import { draw, h } from "../dom.js";

/** @param {HTMLElement} main */
export default function noLaneView(main) {
  document.title = "tenpin";
  draw(
    main,
    h("h1", {}, "This lane is not here"),
    h("p", {}, "It was removed, or the server kept it only in memory. Ask at the desk for a new link."),
  );
}
