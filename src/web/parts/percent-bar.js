// Draws a labelled bar for a chance or a rate.

import { h } from "../dom.js";

/** @type {(label: string, fraction: number, valueText: string) => HTMLElement} */
export function percentBar(label, fraction, valueText) {
  const track = h("span", { class: "track" }, h("i", { style: `width: ${fraction * 100}%;` }));
  return h("div", { class: "bar" }, h("span", {}, label), track, h("b", {}, valueText));
}
