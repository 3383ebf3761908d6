// The home page's table: filters, collapsed variants, sorting, the choice of data type, and checkboxes for the
// comparison.

import { cardsAskedFor } from "./asked.js";
import { startMap, whenNearMap } from "./map.js";
import { QUANTITIES, readQuantity } from "./numbers.js";
import {
  DASH,
  MOST_COMPARED,
  bindControls,
  checkChoices,
  element,
  fault,
  loadIndex,
  pageAddress,
  saveState,
  stateOf,
} from "./page.js";
import { peakColumns } from "./peak-columns.js";
import { sizeOf } from "./sizes.js";

/** @import { Entry, Index } from "./types.js" */
/** @typedef {Record<string, HTMLInputElement | HTMLSelectElement>} Controls */

const CHOICES = /** @type {const} */ (["vendor", "architecture", "segment", "status"]);

/** @param {HTMLTableRowElement} row */
const idOf = (row) => row.dataset.id ?? "";
/** A card can have several rows. Those after its first are told apart by their number. @param {HTMLTableRowElement} row */
const keyOf = (row) => row.dataset.key ?? idOf(row);
/** @param {string} name */
const listIn = (name) => stateOf(name).split(",").filter(Boolean);

/** @param {HTMLFormElement} form */
export async function startTable(form) {
  const table = document.querySelector("#cards table");
  if (table instanceof HTMLTableElement) await startFiltering(form, table);
}

/** @param {HTMLFormElement} form @param {HTMLTableElement} table */
async function startFiltering(form, table) {
  const body = table.tBodies[0];
  const rows = /** @type {HTMLTableRowElement[]} */ (
    [...body.children].flatMap((child) => (child instanceof HTMLTemplateElement ? [...child.content.children] : child))
  );
  rows.forEach((row, at) => at > 0 && idOf(row) === idOf(rows[at - 1]) && (row.dataset.key = `${idOf(row)}~${at}`));
  const controls = bindControls(form, update);
  const showPeaks = peakColumns(table);
  const showOnMap = startMap();
  let sortedBy = "";
  // Drawing the map is slow, so the map in the HTML stays until the reader scrolls near it. An address with a filter,
  // such as `?vendor=amd`, needs a new map at once.
  let mayMapWait = location.search === "";

  async function update() {
    /** An invalid filter is reported and ignored, and the other filters still apply. @type {unknown[]} */
    const faults = [];
    /** @type {<T>(read: () => T) => T | undefined} */
    const attempt = (read) => {
      try {
        return read();
      } catch (error) {
        return void faults.push(error);
      }
    };
    attempt(() => checkChoices(controls));
    const leastMemory = attempt(() => readQuantity(controls.memory, QUANTITIES.memory));
    const isFiltered = [...CHOICES, "has"].some((name) => controls[name]?.value) || leastMemory !== undefined;
    const hasOtherNames = listIn("gpus").some((name) => !rows.some((row) => keyOf(row) === name));
    // The prebuilt table needs no data, so the index is loaded only when a choice requires it.
    const needsIndex = isFiltered || controls.dtype?.value || controls.second?.value || hasOtherNames;
    const index = needsIndex ? await loadIndex().catch((error) => void faults.push(error)) : undefined;
    const asked = index && hasOtherNames ? cardsAskedFor(index, "gpus", MOST_COMPARED) : undefined;
    if (asked) saveState({ gpus: String(asked.ids) });
    const answerFor = filterOf(controls, index, leastMemory);
    const undecided = index?.cards.filter((card) => answerFor(card) === undefined) ?? [];
    const isWanted = (/** @type {Entry} */ card) => answerFor(card) ?? stateOf("unknown") !== "";
    const matching = index && new Set(index.cards.filter(isWanted).map(({ id }) => id));
    /** A row for a MIG slice or a size variant can have less memory than its card. @param {HTMLTableRowElement} row */
    const hasMemory = (row) => (Number(row.dataset.memory) || Infinity) >= (leastMemory ?? 0);
    const found = rows.filter((row) => (matching?.has(idOf(row)) ?? true) && hasMemory(row));
    const unfolded = found.filter(unfoldedTest(controls, isFiltered, listIn("open")));
    const shown = new Set(unfolded.length ? unfolded : found);
    if (stateOf("sort") || [...shown].some((row) => !row.isConnected))
      for (const template of body.querySelectorAll("template")) template.replaceWith(template.content);
    showPeaks(index, controls.dtype?.value, Boolean(controls.second?.value));
    // Also set `hidden`, in case a project's style sheet lacks the `folded` class.
    for (const row of rows) row.hidden = row.classList.toggle("folded", !shown.has(row));
    showFoldButtons(rows, found, unfoldedTest(controls, isFiltered, []));
    if (mayMapWait) whenNearMap(() => drawMap(table, showOnMap));
    else drawMap(table, showOnMap);
    mayMapWait = false;
    // Sort only if the order changed, because moving the rows would take the focus away from a checkbox.
    const order = stateOf("sort") && `${stateOf("sort")} ${controls.dtype?.value} ${controls.second?.value}`;
    if (order !== sortedBy) sort(table, rows, stateOf("sort"));
    sortedBy = order;
    showTicks(rows);
    const hidden =
      found.length > shown.size
        ? `${found.length - shown.size} variants, laptop GPUs or retired cards are hidden. `
        : "";
    const counted = found.length
      ? `${shown.size < rows.length ? `${shown.size} of ${rows.length} cards. ` : ""}${hidden}Tick two cards to compare them.`
      : "No card matches these filters.";
    form
      .querySelector(".tally")
      ?.replaceChildren(
        ...faults.map((error) => element("span", { class: "fault" }, `${fault(error).textContent} `)),
        [asked?.remark, counted].filter(Boolean).join(" "),
        ...undecidedNote(undecided.length, change),
        ...(isFiltered || faults.length ? [" ", stateButton("Clear the filters", clear)] : []),
      );
  }

  /** @param {Record<string, string>} state */
  function change(state) {
    saveState(state);
    update();
  }

  function clear() {
    const names = [...CHOICES, "has", "memory"].filter((name) => controls[name]);
    for (const name of names) controls[name].value = "";
    controls.memory?.removeAttribute("aria-invalid");
    change(Object.fromEntries([...names, "unknown"].map((name) => [name, ""])));
  }

  for (const header of table.rows[0].cells) addSortButton(header, update);
  table.addEventListener("click", ({ target }) => {
    const row = target instanceof HTMLElement && target.matches(".more, .tick") && target.closest("tr");
    if (!row) return;
    const name = target.matches(".more") ? "open" : "gpus";
    const others = listIn(name).filter((key) => key !== keyOf(row));
    saveState({ [name]: String(listIn(name).includes(keyOf(row)) ? others : [...others, keyOf(row)]) });
    update();
  });
  addEventListener("resize", () => drawMap(table, showOnMap));
  await update();
  form.classList.toggle(
    "asked",
    [...Object.keys(controls), "sort"].some((name) => stateOf(name)),
  );
  for (const waiting of [form, ...rows.flatMap((row) => row.querySelector(".waiting") ?? [])])
    waiting.classList.remove("waiting");
}

/** @param {HTMLTableCellElement | undefined} cell */
const numberIn = (cell) =>
  Number(
    cell?.textContent
      .trim()
      .match(/[\d,.]+$/)?.[0]
      .replaceAll(",", ""),
  );

/**
 * The map shows the same cards as the table.
 * @param {HTMLTableElement} table
 * @param {(cards: import("./map.js").Mapped[], peakTitle: string) => void} showOnMap
 */
function drawMap(table, showOnMap) {
  const headers = [...table.rows[0].cells];
  const [bandwidth, peak] = ["bandwidth", "peak"].map((name) =>
    headers.findIndex(({ dataset }) => dataset.column === name),
  );
  const rows = [...table.tBodies[0].rows].filter((row) => !row.hidden && !row.matches(".slice"));
  const cards = rows.map((row) => ({
    id: idOf(row),
    name: row.querySelector("a")?.textContent ?? "",
    bandwidth: numberIn(row.cells[bandwidth]),
    // A cell names its data type in an `<i>` if that differs from the column's type. Such a peak is not plotted.
    peak: row.cells[peak]?.querySelector("i") ? NaN : numberIn(row.cells[peak]),
  }));
  const [title, unit] = ["span", "small"].map((part) => headers[peak]?.querySelector(part)?.textContent);
  showOnMap(cards, `${title === "Dense FP16" ? "Dense FP16 tensor" : title}, ${unit}`);
}

/**
 * Returns a function that tests whether a card passes the filters. The test gives undefined if it depends on an unknown
 * figure.
 * @param {Controls} controls @param {Index | undefined} index @returns {(card: Entry) => boolean | undefined}
 */
function filterOf(controls, index, leastMemory = 0) {
  const type = index?.peaks.findIndex(({ id }) => id === controls.has?.value) ?? -1;
  return (card) => {
    const answers = [
      CHOICES.every((name) => !controls[name]?.value || controls[name].value === card[name]),
      type < 0 || { y: true, n: false }[card.computes[type]],
      !leastMemory || (card.memory === null ? undefined : card.memory >= leastMemory),
    ];
    return answers.includes(false) ? false : answers.includes(undefined) ? undefined : true;
  };
}

/** @param {string} text @param {() => void} act */
function stateButton(text, act) {
  const button = element("button", { type: "button" }, text);
  button.addEventListener("click", act);
  return button;
}

/** @param {number} count @param {(state: Record<string, string>) => void} change */
function undecidedNote(count, change) {
  const areShown = stateOf("unknown") !== "";
  const cards = count === 1 ? "1 card" : `${count} cards`;
  const text = ` We do not know whether ${areShown ? `${cards} in this list` : `another ${cards}`} would match. `;
  const button = stateButton(areShown ? "Hide them" : "Show them", () => change({ unknown: areShown ? "" : "1" }));
  return count ? [text, button] : [];
}

/**
 * A family's button counts the rows that it would add, and is hidden where there are none.
 * @param {HTMLTableRowElement[]} rows @param {HTMLTableRowElement[]} found @param {(row: HTMLTableRowElement) => boolean} isShownAnyway
 */
function showFoldButtons(rows, found, isShownAnyway) {
  const heads = found.filter((row) => row.dataset.head && !isShownAnyway(row)).map((row) => row.dataset.head);
  const open = listIn("open");
  for (const row of rows) {
    const button = row.querySelector("button");
    if (!button) continue;
    const id = idOf(row);
    const count = heads.filter((head) => head === id).length;
    button.ariaLabel = button.ariaLabel?.replace(/\d+/, `${count}`) ?? null;
    Object.assign(button, { hidden: !count, textContent: `+${count}`, ariaExpanded: `${open.includes(id)}` });
  }
}

/**
 * Returns a function that tests whether a row is shown. Filtering or sorting expands every family.
 * @param {Controls} controls
 * @param {boolean} isFiltered
 * @param {string[]} open
 * @returns {(row: HTMLTableRowElement) => boolean}
 */
function unfoldedTest(controls, isFiltered, open) {
  /** Filtering by an architecture also shows that architecture's retired cards. @param {string} name */
  const isOn = (name) =>
    !controls[name] || stateOf(name) !== "" || (name === "retired" && stateOf("architecture") !== "");
  const switchedOff = ["laptop", "retired"].filter((name) => !isOn(name));
  const showsVariants = isFiltered || stateOf("sort") !== "" || isOn("variants");
  return ({ classList, dataset: { head } }) => {
    if (head && open.includes(head)) return true;
    if (switchedOff.some((name) => classList.contains(name))) return false;
    return !head || showsVariants || classList.contains("laptop");
  };
}

/** @param {HTMLTableCellElement} header @param {() => void} update */
function addSortButton(header, update) {
  const [title, ...unit] = header.childNodes;
  const button = element("button", { type: "button", class: "sort" }, element("span", {}, title), ...unit);
  header.append(button);
  button.addEventListener("click", () => {
    const [first, second] = (header.matches(".n") ? ["-", ""] : ["", "-"]).map((sign) => sign + header.dataset.column);
    saveState({ sort: stateOf("sort") === first ? second : first });
    update();
  });
}

/** @param {HTMLTableElement} table @param {HTMLTableRowElement[]} rows @param {string} order A column's name, after a minus if it descends. */
function sort(table, rows, order) {
  const headers = [...table.rows[0].cells];
  const column = headers.findIndex((header) => header.dataset.column === order.replace("-", ""));
  const sign = order.startsWith("-") ? -1 : 1;
  headers.forEach((header, at) => (header.ariaSort = at !== column ? null : sign < 0 ? "descending" : "ascending"));
  const collator = new Intl.Collator("en", { numeric: true });
  const keyed = rows.map((row) => {
    const text = row.cells[column]?.textContent.trim() ?? DASH;
    return { row, text, number: numberIn(row.cells[column]) };
  });
  keyed.sort((a, b) => {
    if (a.text === DASH || b.text === DASH) return Number(a.text === DASH) - Number(b.text === DASH);
    if (headers[column].matches(".n")) return sign * (a.number - b.number);
    // Compare sizes first, because the collator treats the digits after a decimal point as a separate number.
    return sign * (sizeOf(a.text) - sizeOf(b.text) || collator.compare(a.text, b.text));
  });
  table.tBodies[0].append(...keyed.map(({ row }) => row));
}

/** @param {HTMLTableRowElement[]} rows */
function showTicks(rows) {
  const ticked = listIn("gpus").filter((key) => rows.some((row) => keyOf(row) === key));
  for (const row of rows.filter((row) => !row.matches(".folded, .slice"))) {
    const label = `Compare ${row.querySelector("a")?.textContent}`;
    const box =
      row.querySelector("input") ?? element("input", { type: "checkbox", class: "tick", "aria-label": label });
    if (!box.isConnected) row.cells[0].prepend(box);
    box.checked = ticked.includes(keyOf(row));
    box.disabled = !box.checked && ticked.length >= MOST_COMPARED;
  }
  const tray = document.getElementById("tray");
  if (!tray) return;
  const ids = [...new Set(ticked.map((key) => key.split("~")[0]))];
  const link = element("a", { href: pageAddress(`compare/?gpus=${ids}`) }, `Compare ${ids.length} cards`);
  tray.replaceChildren(ids.length > 1 ? link : "Tick another card to compare");
  tray.hidden = ticked.length === 0;
}
