// The comparison page.

import { roofOf } from "./arithmetic.js";
import {
  DASH,
  MOST_COMPARED,
  ROOT,
  cardAddress,
  element,
  fetchIndex,
  fetchJson,
  find,
  rounded,
  saveState,
  stateOf,
} from "./page.js";
import { makePicker } from "./picker.js";
import { drawRoofline } from "./plot.js";

/** @import { Card } from "./types.js" */
/** @typedef {{label: string, unit?: string, values: unknown[], isComputed?: boolean}} Row */

const index = await fetchIndex();
const differences = find("#differences", HTMLInputElement);
const dataType = find("#compare-dtype", HTMLSelectElement);
const asked = stateOf("gpus")
  .split(",")
  .map((id) => id.trim().toLowerCase())
  .filter(Boolean);
const entryOf = (/** @type {string} */ id) => index.cards.find((card) => card.id === id || card.formerly.includes(id));
let ids = [...new Set(asked.flatMap((id) => entryOf(id)?.id ?? []))];
let remark = asked
  .filter((id) => !entryOf(id))
  .map((id) => `No card has the id “${id}”. `)
  .join("");
if (ids.length > MOST_COMPARED) remark += `Only the first ${MOST_COMPARED} cards are shown. `;
ids = ids.slice(0, MOST_COMPARED);

/** @type {(card: Card, path: string) => unknown} */
const valueAt = (card, path) => path.split(".").reduce((/** @type {any} */ value, key) => value?.[key], card) ?? null;

/** @type {(cards: Card[]) => [string, Row[]][]} */
function sections(cards) {
  const values = (/** @type {string} */ path) => cards.map((card) => valueAt(card, path));
  const general = [
    { label: "Status", values: values("status") },
    { label: "Architecture", values: cards.map((card) => entryOf(card.id)?.architecture_name || null) },
    { label: "Target", values: values("target") },
    ...index.fields.map(({ id, label, unit }) => ({ label, unit, values: values(id) })),
  ];
  return [
    ["Chip, memory and limits", general],
    [
      "Dense peaks",
      index.peaks.map(({ id, label, unit }) => ({
        label,
        unit,
        values: values(`peaks.${id}.tflops`),
        isComputed: true,
      })),
    ],
    [
      "Ridge points, operations per byte",
      index.peaks.map(({ id, label }) => ({ label, values: values(`peaks.${id}.ridge`), isComputed: true })),
    ],
  ];
}

/** @param {Row} row */
function tableRow({ label, unit, values, isComputed }) {
  const [first] = values;
  const cells = values.map((value, column) => {
    if (typeof value !== "number") return element("td", { class: "n" }, String(value ?? DASH), element("i"));
    const shown = isComputed ? rounded(value) : value.toLocaleString("en-US", { useGrouping: value >= 1e4 });
    return element(
      "td",
      { class: "n" },
      shown,
      element("i", {}, column > 0 && typeof first === "number" && first > 0 && ` ${(value / first).toFixed(2)}×`),
    );
  });
  return element("tr", {}, element("th", { scope: "row" }, label, unit && element("i", {}, ` ${unit}`)), ...cells);
}

/** @param {Card[]} cards */
function table(cards) {
  const heads = cards.map((card) => {
    const remove = element("button", { type: "button", "aria-label": `Remove ${card.name}` }, "×");
    remove.addEventListener("click", () => change(ids.filter((id) => id !== card.id)));
    const scope = card.per_device && element("small", {}, `the package of ${card.devices} ${card.per_device.name}s`);
    return element(
      "th",
      { scope: "col", class: "n" },
      element("a", { href: cardAddress(card.id) }, card.name),
      remove,
      scope,
    );
  });
  const isShown = (/** @type {Row} */ { values }) =>
    values.some((value) => value !== (differences.checked ? values[0] : null));
  const bodies = sections(cards).map(([title, rows]) => {
    const heading = element("tr", {}, element("th", { scope: "rowgroup", colspan: String(cards.length + 1) }, title));
    return rows.some(isShown) && element("tbody", {}, heading, ...rows.filter(isShown).map(tableRow));
  });
  return element(
    "table",
    { class: "comparison" },
    element("thead", {}, element("tr", {}, element("th", { scope: "col" }, "Figure"), ...heads)),
    ...bodies,
  );
}

/** @param {Card[]} cards */
function plot(cards) {
  const kinds = index.peaks.filter(({ id }) => cards.some((card) => roofOf(card, id)));
  const chosen = kinds.find(({ id }) => id === stateOf("dtype"))?.id ?? "";
  dataType.replaceChildren(
    new Option("FP16, or FP32", ""),
    ...kinds.map(({ id, label }) => new Option(label, id, false, id === chosen)),
  );
  const lines = cards.map((card, colour) => {
    const key = chosen || card.default_peak || "";
    const roof = roofOf(card, key);
    const remarks = [
      card.per_device && `one ${card.per_device.name}`,
      roof && !chosen && key !== "fp16_tensor" && card.peaks[key].label,
    ];
    return roof && { ...roof, colour, label: [card.name, ...remarks].filter(Boolean).join(", ") };
  });
  const figure = find("#compare-plot", HTMLElement);
  find("#roofline", HTMLElement).hidden = kinds.length === 0;
  if (kinds.length === 0) return;
  drawRoofline(
    figure,
    "Rooflines of the compared cards",
    lines.flatMap((line) => line ?? []),
  );
  const missing = cards.filter((_, at) => !lines[at]).map(({ name }) => name);
  if (missing.length) figure.append(element("figcaption", {}, `Without this roof: ${missing.join(", ")}.`));
}

async function update() {
  const wanted = ids;
  /** @type {Card[]} */
  const cards = await Promise.all(wanted.map((id) => fetchJson(new URL(`api/v1/gpus/${id}.json`, ROOT))));
  if (wanted !== ids) return;
  const advice = ["Add two cards to begin.", "Add another card.", "Ratios are to the first card."][
    Math.min(cards.length, 2)
  ];
  find("#compare-message", HTMLElement).textContent = remark + advice;
  find("#compare-table", HTMLElement).replaceChildren(table(cards));
  find("#compare-table", HTMLElement).hidden = cards.length === 0;
  plot(cards);
}

/** @param {string[]} wanted */
function change(wanted) {
  remark = wanted.length > MOST_COMPARED ? `${MOST_COMPARED} cards is the most, so remove one first. ` : "";
  ids = wanted.slice(0, MOST_COMPARED);
  saveState({ gpus: String(ids), differences: differences.checked ? "1" : "" });
  update();
}

const input = makePicker(find("#add-card", HTMLElement), (card) => {
  input.value = "";
  change([...new Set([...ids, card.id])]);
});
differences.checked = stateOf("differences") === "1";
differences.addEventListener("change", () => change(ids));
dataType.addEventListener("change", () => {
  saveState({ dtype: dataType.value });
  update();
});
addEventListener("resize", update);
find("#without-scripts", HTMLElement).hidden = true;
find("#comparison", HTMLElement).hidden = false;
await update();
