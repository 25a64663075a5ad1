// Provides helpers that build DOM elements. Strings always become text nodes, so user input cannot inject markup.

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, unknown>} attributes A function value, such as `onclick`, is added as an event listener.
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...toNodes(children));
  return element;
}

/** @type {(child: Child) => (Node | string)[]} */
function toNodes(child) {
  if (Array.isArray(child)) return child.flatMap(toNodes);
  if (child === false || child == null) return [];
  return [typeof child === "number" ? String(child) : child];
}

/**
 * Creates an HTML element, as in `h("a", { href }, "Text")`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/** @type {(tag: string, attributes: Record<string, unknown>, ...children: Child[]) => SVGElement} */
export function svg(tag, attributes, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces an element's children, and restores the focus to the new control with the same `data-focus` attribute.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function draw(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement?.getAttribute("data-focus");
  parent.replaceChildren(...toNodes(children));
  const replacement = focused && parent.querySelector(`[data-focus="${CSS.escape(focused)}"]`);
  if (replacement instanceof HTMLElement) replacement.focus({ preventScroll: true });
}

/** @type {(label: Child, onclick: () => unknown, attributes?: Record<string, unknown>) => HTMLButtonElement} */
export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", onclick, ...attributes }, label);

/** @type {(label: string, control: Element) => HTMLLabelElement} */
export const field = (label, control) => h("label", { class: "field" }, h("span", {}, label), control);

/** @type {(options: Record<string, string>) => HTMLSelectElement} */
export const select = (options) =>
  h(
    "select",
    {},
    Object.entries(options).map(([value, label]) => h("option", { value }, label)),
  );

/** @type {(...text: Child[]) => HTMLParagraphElement} */
export const hint = (...text) => h("p", { class: "hint" }, text);

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
export const card = (title, ...content) => h("section", { class: "card" }, h("h2", {}, title), content);

/**
 * Sets an element's text only if it differs, so that a screen reader does not announce it again.
 * @type {(element: Element, text: string) => void}
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {(file: Blob, name: string) => void} */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
