// The home page's table: filters, sorting, a choice of data type, and ticks for the comparison.

import { ridge } from "./arithmetic.js";
import {
  DASH,
  MOST_COMPARED,
  element,
  fetchIndex,
  find,
  readNumber,
  restoreControls,
  rounded,
  saveState,
  stateOf,
} from "./page.js";

/** @import { Entry } from "./types.js" */

const index = await fetchIndex();
const form = find("#filters", HTMLFormElement);
const table = find("#cards table", HTMLTableElement);
const controls = restoreControls(form);
const headers = [...table.rows[0].cells];
const columns = headers.map((header) => header.dataset.column ?? "");
const entries = new Map(index.cards.map((card) => [card.id, card]));
const rows = [...table.tBodies[0].rows].flatMap((row) => {
  const card = entries.get(row.dataset.id ?? "");
  return card ? [{ row, card }] : [];
});
const ticked = new Set(
  stateOf("gpus")
    .split(",")
    .filter((id) => entries.has(id))
    .slice(0, MOST_COMPARED),
);
/** A column's name, with a minus before it for descending order. */
let order = stateOf("sort");

/**
 * Plain FP16 is the tensor peak, or the vector peak of a card without one.
 * @param {Entry} card
 */
function peakOf(card) {
  const key = controls.dtype.value || ("fp16_tensor" in card.peaks ? "fp16_tensor" : "fp16");
  const tflops = Object.hasOwn(card.peaks, key) ? card.peaks[key] : null;
  return {
    tflops,
    ridge: tflops && card.bandwidth && ridge({ tflops, bandwidth: card.bandwidth }),
    isStandIn: key === "fp16" && !controls.dtype.value,
  };
}

/** @param {Entry} card */
function isShown(card) {
  const chosen = /** @type {const} */ (["vendor", "architecture", "segment", "status"]);
  const leastMemory = readNumber(controls.memory.value.replace(/gb\s*$/i, ""));
  controls.memory.ariaInvalid = String(controls.memory.value !== "" && Number.isNaN(leastMemory));
  return (
    chosen.every((name) => !controls[name].value || controls[name].value === card[name]) &&
    (!controls.has.value || controls.has.value in card.peaks) &&
    !((card.memory ?? 0) < leastMemory)
  );
}

/** @type {(item: (typeof rows)[0], column: number) => number | string | null} */
function sortKey({ row, card }, column) {
  const text = row.cells[column].textContent.trim();
  if (text === DASH) return null;
  if (columns[column] === "peak") return peakOf(card).tflops;
  if (columns[column] === "ridge") return peakOf(card).ridge;
  return headers[column].matches(".n") ? Number(text.replaceAll(",", "")) : text;
}

function sortedRows() {
  const [column, sign] = [columns.indexOf(order.replace("-", "")), order.startsWith("-") ? -1 : 1];
  headers.forEach((header, at) => (header.ariaSort = at !== column ? null : sign < 0 ? "descending" : "ascending"));
  if (column < 0) return rows;
  const collator = new Intl.Collator("en", { numeric: true });
  const keyed = rows.map((item) => ({ item, key: sortKey(item, column) }));
  keyed.sort(({ key: a }, { key: b }) => {
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return sign * (typeof a === "number" ? a - Number(b) : collator.compare(a, String(b)));
  });
  return keyed.map(({ item }) => item);
}

function update() {
  const kind = index.peaks.find(({ id }) => id === controls.dtype.value);
  const peakColumn = columns.indexOf("peak");
  find("span", HTMLElement, headers[peakColumn]).textContent = `Dense ${kind?.label ?? "FP16"}`;
  find("small", HTMLElement, headers[peakColumn]).textContent = kind?.unit ?? "TFLOPS";
  for (const { row, card } of rows) {
    const peak = peakOf(card);
    const remark = peak.tflops && peak.isStandIn ? [element("i", {}, "vector"), " "] : [];
    row.cells[peakColumn].replaceChildren(...remark, peak.tflops ? rounded(peak.tflops) : DASH);
    row.cells[columns.indexOf("ridge")].textContent = peak.ridge ? rounded(peak.ridge) : DASH;
    row.hidden = !isShown(card);
  }
  // Moving the rows lays them all out again, which would hold up the page's first view.
  if (order) table.tBodies[0].append(...sortedRows().map(({ row }) => row));
  const shown = rows.filter(({ row }) => !row.hidden).length;
  const advice =
    controls.memory.ariaInvalid === "true" ? "The least memory is not a number." : "Tick two or more to compare them.";
  find(".tally", HTMLElement, form).textContent =
    `${shown} of ${rows.length} cards. ${shown ? advice : "Loosen a filter."}`;
}

function updateTray() {
  const tray = find("#tray", HTMLElement);
  const link = element("a", { href: `compare/index.html?gpus=${[...ticked]}` }, `Compare ${ticked.size} cards`);
  tray.replaceChildren(ticked.size > 1 ? link : "Tick another card to compare");
  tray.hidden = ticked.size === 0;
  for (const box of table.querySelectorAll("input")) box.disabled = !box.checked && ticked.size >= MOST_COMPARED;
}

headers.forEach((header, column) => {
  const [title, ...unit] = header.childNodes;
  const button = element("button", { type: "button", class: "sort" }, element("span", {}, title), ...unit);
  header.append(button);
  button.addEventListener("click", () => {
    const [first, second] = header.matches(".n") ? ["-", ""] : ["", "-"];
    order = (order === first + columns[column] ? second : first) + columns[column];
    saveState({ sort: order });
    update();
  });
});

for (const { row, card } of rows) {
  const box = element("input", { type: "checkbox", class: "tick", "aria-label": `Compare ${card.name}` });
  box.checked = ticked.has(card.id);
  row.cells[0].prepend(box);
  box.addEventListener("change", () => {
    if (box.checked) ticked.add(card.id);
    else ticked.delete(card.id);
    saveState({ gpus: String([...ticked]) });
    updateTray();
  });
}

form.addEventListener("input", () => {
  saveState(Object.fromEntries(Object.values(controls).map(({ name, value }) => [name, value])));
  update();
});
update();
updateTray();
form.classList.remove("waiting");
