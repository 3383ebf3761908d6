// What every script needs: elements, the site's files, the address's state, and numbers as text.

/** @import { Index } from "./types.js" */

export const ROOT = new URL("../../", import.meta.url);
export const DASH = "–";
export const MOST_COMPARED = 6;

/** @typedef {Node | string | null | false | undefined} Child */

/**
 * Makes an element. Its text is never read as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/** @type {(tag: string, attributes?: Record<string, string | number>, ...children: Child[]) => SVGElement} */
export function shape(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @type {<T extends Element>(node: T, attributes: Record<string, string | number>, children: Child[]) => T} */
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  for (const child of children) if (child) node.append(child);
  return node;
}

/**
 * The element that a template promises.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page has no ${selector}`);
  return found;
}

/** @type {Map<string, Promise<any>>} */
const requests = new Map();

/**
 * Fetches a file once, or again after a failure.
 * @param {string | URL} address
 */
export function fetchJson(address) {
  const key = String(address);
  const request = requests.get(key) ?? fetch(address).then((response) => response.json());
  requests.set(key, request);
  request.catch(() => requests.delete(key));
  return request;
}

/** @returns {Promise<Index>} */
export function fetchIndex() {
  return fetchJson(new URL("static/catalog.json", ROOT));
}

/** @param {string} id */
export function cardAddress(id) {
  return new URL(`${id}/index.html`, ROOT).href;
}

/** @param {string} name */
export function stateOf(name) {
  return new URLSearchParams(location.search).get(name) ?? "";
}

/**
 * Keeps a tool's state in the address. An empty value is left out.
 * @param {Record<string, string>} values
 */
export function saveState(values) {
  const query = new URLSearchParams(location.search);
  for (const [name, value] of Object.entries(values)) {
    if (value) query.set(name, value);
    else query.delete(name);
  }
  const search = String(query).replaceAll("%2F", "/").replaceAll("%2C", ",");
  history.replaceState(null, "", location.pathname + (search && `?${search}`) + location.hash);
}

/**
 * Sets each named control of a form from the address, and returns them.
 * @param {HTMLFormElement} form
 */
export function restoreControls(form) {
  form.addEventListener("submit", (event) => event.preventDefault());
  const controls = /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ ([...form.querySelectorAll("[name]")]);
  for (const control of controls) {
    const saved = stateOf(control.name);
    const isChoice = control instanceof HTMLInputElement || [...control.options].some(({ value }) => value === saved);
    if (saved && isChoice) control.value = saved;
  }
  return Object.fromEntries(controls.map((control) => [control.name, control]));
}

/**
 * Reads a typed number. `1,234` could mean two things, so it is one only where it must be whole.
 * @param {string} text
 * @param {"whole" | "any"} [kind]
 */
export function readNumber(text, kind = "any") {
  const bare = text.replace(/[\s_]/g, "");
  const isGrouped = /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(bare);
  if (isGrouped && kind === "any" && /^\d+,\d+$/.test(bare)) return NaN;
  const plain = isGrouped ? bare.replaceAll(",", "") : bare.replace(",", ".");
  const value = /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
  return kind === "whole" && !Number.isInteger(value) ? NaN : value;
}

/**
 * One decimal or three significant digits, as the built pages have it.
 * @param {number} value
 */
export function rounded(value) {
  if (value >= 1e4) return value.toLocaleString("en-US", { maximumFractionDigits: 0 });
  if (value >= 100 && Number.isInteger(value)) return String(value);
  if (value < 1e-6) return value === 0 ? "0" : value.toExponential(2);
  const decimals = Math.max(1, 2 - Math.floor(Math.log10(value)));
  return (Math.round(value * 10 ** decimals) / 10 ** decimals).toFixed(decimals);
}

/** @param {number} share */
export function percent(share) {
  return `${Math.round(share * 1000) / 10}%`;
}
