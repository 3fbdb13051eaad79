// Finding and making elements. Text is only ever set as text.

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/** @param {string} selector @param {ParentNode} [within] */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** What a template's `json_script` holds. @param {string} id */
export const embedded = (id) => JSON.parse(byId(id).textContent ?? "null");

/** @typedef {Node | string | number | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined>} [attributes]
 * @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : `${value}`);
  }
  for (const child of children) {
    if (child !== false && child != null)
      element.append(typeof child === "number" ? `${child}` : child);
  }
  return element;
}

/** A drawing from one of the static sprites. @param {string} sprite @param {string} className */
export function drawing(sprite, className) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const use = document.createElementNS("http://www.w3.org/2000/svg", "use");
  use.setAttribute("href", new URL(`../${sprite}`, import.meta.url).href);
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}

/** @param {string} name */
export const icon = (name) => drawing(`icons.svg#${name}`, "icon");

/** Leaves unchanged text alone, so that it is not read aloud again.
 * @param {Element} element @param {string | number} text */
export function setText(element, text) {
  if (element.textContent !== `${text}`) element.textContent = `${text}`;
}

/** A shortcut's key, in lower case. On an Arabic, Ukrainian or French keyboard, a key that types
 * another letter or sign counts as the one in its place on an English keyboard.
 * @param {KeyboardEvent} event */
export function shortcut({ key, code }) {
  const [, letter, digit] = code.match(/^(?:Key([A-Z])|Digit(\d))$/) ?? [];
  return (digit ?? (letter && /[^ -~]/.test(key) ? letter : key)).toLowerCase();
}

/** A button that stays focusable while it can do nothing. @param {Element} button @param {boolean} usable */
export const setUsable = (button, usable) => setAttribute(button, "aria-disabled", `${!usable}`);

/** Setting even the same value costs a slow device a restyle.
 * @param {Element} element @param {string} name @param {string} value */
export function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
