// Provides helpers that build DOM elements. Strings always become text nodes, so user input cannot inject markup.

/** @typedef {Record<string, EventListener>} Listeners */

/**
 * Listeners are looked up when an event comes, so that `redraw` can give an element new ones.
 * @type {WeakMap<EventTarget, Listeners>}
 */
const listeners = new WeakMap();

/**
 * The elements that were last described as `open`, whatever the user has done with them since.
 * @type {WeakSet<Element>}
 */
const describedOpen = new WeakSet();

/** @param {Event} event */
const callListener = (event) => listeners.get(/** @type {EventTarget} */ (event.currentTarget))?.[event.type]?.(event);

/** @type {(element: Element, own: Listeners) => void} */
function setListeners(element, own) {
  listeners.set(element, own);
  for (const type of Object.keys(own)) element.addEventListener(type, callListener);
}

/** @type {(element: Element, name: string, value: string) => void} */
function setAttribute(element, name, value) {
  // The Content Security Policy forbids setting `style` as an attribute, but allows it as a property.
  if (name === "style") /** @type {HTMLElement} */ (element).style.cssText = value;
  else element.setAttribute(name, value);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, unknown>} attributes A function value, such as `onclick`, is added as an event listener.
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  /** @type {Listeners} */
  const own = {};
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") own[name.slice(2)] = /** @type {EventListener} */ (value);
    else if (value !== false && value != null) setAttribute(element, name, value === true ? "" : String(value));
  }
  setListeners(element, own);
  if (element.hasAttribute("open")) describedOpen.add(element);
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
 * Puts elements into `parent` as they are, in place of its children. Use it once for a view's layout or a form, whose
 * elements the code holds on to. Whatever changes afterwards is drawn with `redraw`.
 * @type {(parent: Element, ...children: Child[]) => void}
 */
export const mount = (parent, ...children) => parent.replaceChildren(...toNodes(children));

/**
 * Makes `parent` look like the freshly built `children`, by changing only what differs. So it may be called at any
 * time: the focus, typed text, an open menu and a tap under way all survive.
 *
 * The children are only a description, and most are thrown away. So keep no reference to them, and have their listeners
 * use `event.currentTarget`. Elements are paired in order by tag and `data-key`. Give each row of a list a `data-key`,
 * so that a row which moves takes its focus along, and a tap cannot land on another row.
 * @type {(parent: Element, ...children: Child[]) => void}
 */
export function redraw(parent, ...children) {
  const focused = document.activeElement;
  patchChildren(parent, [...h("div", {}, children).childNodes]);
  // Moving an element within the document takes the focus from it.
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
}

/** @param {Node} node */
const kindOf = (node) =>
  node instanceof Element ? `${node.tagName} ${node.getAttribute("type")} ${node.getAttribute("data-key")}` : "text";

/** @type {(parent: Element, wanted: ChildNode[]) => void} */
function patchChildren(parent, wanted) {
  /** @type {Map<string, ChildNode[]>} */
  const unused = new Map();
  for (const node of parent.childNodes) {
    if (!unused.get(kindOf(node))?.push(node)) unused.set(kindOf(node), [node]);
  }
  const nodes = wanted.map((node) => {
    const old = unused.get(kindOf(node))?.shift();
    if (old instanceof Element) patchElement(old, /** @type {Element} */ (node));
    else if (old && old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
    return old ?? node;
  });
  for (const node of [...unused.values()].flat()) node.remove();
  // Moving an element cancels a press on it, or a syllable that is being composed in it. So the others move around it.
  const inUse =
    nodes.find((node) => node instanceof Element && node.matches(":active")) ??
    nodes.find((node) => node.contains(document.activeElement));
  /** @type {ChildNode | null} */
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next || node === inUse) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @type {(old: Element, wanted: Element) => void} */
function patchElement(old, wanted) {
  const isEdited = hasEdits(old);
  const choices = [isEdited && old, wanted].flatMap((menu) => (menu instanceof HTMLSelectElement ? menu.value : []));
  // The user decides whether a `details` is open. A description opens it only when it first asks for that.
  for (const name of old.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value && !(name === "open" && describedOpen.has(old)))
      setAttribute(old, name, value);
  }
  if (wanted.hasAttribute("open")) describedOpen.add(old);
  else describedOpen.delete(old);
  setListeners(old, listeners.get(wanted) ?? {});
  patchChildren(old, [...wanted.childNodes]);

  if (old instanceof HTMLSelectElement) {
    // The options may have shifted. The user's own choice stays for as long as it is among them.
    const choice = choices.find((value) => [...old.options].some((option) => option.value === value)) ?? "";
    if (old.value !== choice) old.value = choice;
  } else if (!isEdited && isField(old) && hasEdits(old)) {
    // Once a field has been touched, the browser stops following its attributes, even after the edit has been saved.
    if (old instanceof HTMLInputElement && isToggle(old)) old.checked = old.defaultChecked;
    else old.value = old.defaultValue;
  }
}

/**
 * @param {Element} element
 * @returns {element is HTMLInputElement | HTMLTextAreaElement}
 */
const isField = (element) => element.matches("input:not([type=file]), textarea");

/** @param {HTMLInputElement} input */
const isToggle = (input) => input.type === "checkbox" || input.type === "radio";

/**
 * Returns true for a control that the user has changed from what was last drawn.
 * @param {Element} element
 */
function hasEdits(element) {
  if (element instanceof HTMLSelectElement) {
    const drawnIndex = [...element.options].findIndex((option) => option.defaultSelected);
    return element.selectedIndex !== Math.max(drawnIndex, 0);
  }
  if (element instanceof HTMLInputElement && isToggle(element)) return element.checked !== element.defaultChecked;
  return isField(element) && element.value !== element.defaultValue;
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

/** The pins as the bowler sees them, from the back row to the head pin. */
export const PIN_ROWS = [[7, 8, 9, 10], [4, 5, 6], [2, 3], [1]];

/** @type {(pin: (number: number) => Child) => HTMLElement[]} */
export const pinRows = (pin) => PIN_ROWS.map((row) => h("div", {}, row.map(pin)));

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
