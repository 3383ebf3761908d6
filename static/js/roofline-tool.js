// The live roofline of a card's page.

import { gemm, place, roofOf } from "./arithmetic.js";
import { element, find, percent, readNumber, restoreControls, rounded, saveState, stateOf } from "./page.js";
import { drawRoofline } from "./plot.js";

/** @import { Card, Placement, Work } from "./types.js" */
/** @import { RoofLine } from "./plot.js" */

/** @type {(form: HTMLFormElement, card: Card) => void} */
export function startRoofline(form, card) {
  const { peaks } = card.per_device ?? card;
  const keys = Object.keys(peaks);
  const figure = find("#roofline-plot", HTMLElement);
  const built = [...figure.childNodes];
  const output = find("output", HTMLOutputElement, form);
  const slider = find("[name=clock]", HTMLInputElement, form);
  const clocks = keys.flatMap((key) => peaks[key].clock_mhz ?? []);
  const usual = card.default_peak ?? keys[0];
  Object.assign(slider, { min: 200, max: Math.ceil((Math.max(...clocks, 200) * 1.25) / 100) * 100 });
  find(".slider", HTMLElement, form).hidden = clocks.length === 0;
  find("select", HTMLSelectElement, form).append(
    ...keys.map((key) => new Option(peaks[key].label, key, false, key === usual)),
  );
  const controls = restoreControls(form);
  let isRestated = readNumber(stateOf("clock")) > 0 && clocks.length > 0;
  const boxes = keys.map((key) => {
    const box = element("input", { type: "checkbox", value: key });
    box.checked = !stateOf("hide").split(",").includes(key);
    find("fieldset", HTMLElement, form).append(element("label", { class: "choice" }, box, peaks[key].label));
    return box;
  });

  function update() {
    const key = controls.dtype.value;
    const clock = isRestated ? slider.valueAsNumber : undefined;
    const shownClock = clock ?? peaks[key].clock_mhz;
    if (!isRestated) slider.value = String(shownClock);
    find(".slider span", HTMLElement, form).textContent = shownClock ? `${shownClock} MHz` : "";
    find(".slider button", HTMLButtonElement, form).disabled = !isRestated;
    const roof = roofOf(card, key, clock);
    if (!roof) return;
    const work = readWork(controls, peaks[key].bits);
    const placement = typeof work === "object" ? place(roof, work) : undefined;
    const scope = card.per_device ? ` on one ${card.per_device.name}` : "";
    const unit = key.startsWith("int") ? "TOPS" : "TFLOPS";
    const atClock = shownClock && peaks[key].clock_mhz ? ` at ${shownClock} MHz` : "";
    output.replaceChildren(
      element(
        "p",
        {},
        `The dense ${peaks[key].label} roof${scope} is `,
        element("b", {}, `${rounded(roof.tflops)} ${unit}`),
        `${atClock}.`,
      ),
      ...(placement ? verdict(placement, unit) : []),
      typeof work === "string" ? element("p", { class: "fault" }, work) : "",
    );
    const shown = boxes.filter((box) => box.checked).map((box) => box.value);
    if (!placement && !isRestated && shown.length === keys.length) return figure.replaceChildren(...built);
    const point = placement?.intensity
      ? { intensity: placement.intensity, tflops: placement.achieved_tflops ?? placement.attainable_tflops }
      : undefined;
    const frame = keys.flatMap((key) => roofOf(card, key) ?? []);
    drawRoofline(figure, `Roofline of ${card.name}`, roofLines(card, shown, clock), point, frame);
  }

  function change() {
    const typed = Object.fromEntries(["flops", "bytes", "gemm", "time"].map((name) => [name, controls[name].value]));
    const hide = String(boxes.filter((box) => !box.checked).map((box) => box.value));
    saveState({
      ...typed,
      hide,
      dtype: controls.dtype.value === usual ? "" : controls.dtype.value,
      clock: isRestated ? slider.value : "",
    });
    update();
  }

  form.addEventListener("input", ({ target }) => {
    isRestated ||= target === slider;
    // A shape and a pair of counts are two ways to say one thing, so the last one typed wins.
    if (target === controls.gemm) controls.flops.value = controls.bytes.value = "";
    if (target === controls.flops || target === controls.bytes) controls.gemm.value = "";
    change();
  });
  find(".slider button", HTMLButtonElement, form).addEventListener("click", () => {
    isRestated = false;
    change();
    slider.focus();
  });
  addEventListener("resize", update);
  update();
}

/**
 * The kernel that the form describes, a message on what is wrong with it, or nothing yet.
 * @param {Record<string, {value: string}>} controls
 * @param {number | null} bits
 * @returns {Work | string | undefined}
 */
function readWork({ flops, bytes, gemm: shape, time }, bits) {
  const timeMs = time.value.trim() ? readNumber(time.value) : undefined;
  if (timeMs !== undefined && !(timeMs >= 1e-6 && timeMs <= 1e12))
    return "The time must be a number above zero, such as 0.25.";
  if (shape.value.trim()) {
    const sides = shape.value.split(/[x×*]/i).map((side) => readNumber(side, "whole"));
    if (sides.length !== 3 || !sides.every((side) => side >= 1 && side <= 1e9))
      return "A shape is three whole numbers, such as 4096x4096x4096.";
    return bits ? { ...gemm(sides, bits), timeMs } : "This type has no element size. Enter operations and bytes.";
  }
  if (!flops.value.trim() || !bytes.value.trim()) return undefined;
  const work = { flops: readNumber(flops.value), bytes: readNumber(bytes.value), timeMs };
  if (!(work.flops <= 1e30)) return "The operations must be a number, such as 1e12.";
  return work.bytes >= 1 && work.bytes <= 1e24 ? work : "The bytes must be a number above zero, such as 1e9.";
}

/** @type {(placement: Placement, unit: string) => HTMLElement[]} */
function verdict(placement, unit) {
  const {
    intensity,
    bound,
    attainable_tflops: attainable,
    achieved_tflops: achieved,
    share_of_roof: share,
  } = placement;
  const limit = `. It can reach ${rounded(attainable)} ${unit}, and takes at least ${rounded(placement.min_time_ms)} ms.`;
  const lines = [
    element(
      "p",
      {},
      `At ${rounded(intensity)} operations per byte, the kernel is `,
      element("b", {}, `${bound} bound`),
      limit,
    ),
  ];
  if (achieved === null) return lines;
  const causes =
    bound === "memory"
      ? "the bytes may have come from a cache"
      : "the kernel may be sparse, of another type, or at a higher clock";
  const result =
    share === null
      ? element(
          "p",
          { class: "fault" },
          `That time claims ${rounded(achieved)} ${unit}, which is above the roof. The timer may not have waited for the GPU, or ${causes}.`,
        )
      : element(
          "p",
          {},
          `It achieved ${rounded(achieved)} ${unit}, which is `,
          element("b", {}, `${percent(share)} of the roof`),
          ".",
        );
  return [...lines, result];
}

/**
 * Equal roofs share a line, and keep the colour that the built plot gives them.
 * @param {Card} card
 * @param {string[]} shown
 * @param {number} [clock]
 */
function roofLines(card, shown, clock) {
  const { peaks } = card.per_device ?? card;
  const highestFirst = Object.keys(peaks).sort((a, b) => peaks[b].tflops - peaks[a].tflops);
  /** @type {RoofLine[]} */
  const lines = [];
  let [colour, previous] = [-1, Infinity];
  for (const key of highestFirst) {
    if (previous / peaks[key].tflops >= 1.004) colour += 1;
    previous = peaks[key].tflops;
    const roof = shown.includes(key) && roofOf(card, key, clock);
    if (!roof) continue;
    const equal = lines.find((line) => !line.isAttained && Math.abs(line.tflops / roof.tflops - 1) < 0.004);
    const engine = / \w+$/.exec(peaks[key].label)?.[0] ?? "";
    if (equal)
      equal.label = `${engine && equal.label.endsWith(engine) ? equal.label.slice(0, -engine.length) : equal.label}, ${peaks[key].label}`;
    else lines.push({ ...roof, colour, label: peaks[key].label });
    // An attained rate was reached at the card's own clock, and by the whole package.
    const attained = !clock && !card.per_device && card.attained.find(({ peak }) => peak === key);
    if (attained)
      lines.push({
        ...roof,
        tflops: attained.tflops,
        colour,
        label: `${peaks[key].label}, attained`,
        isAttained: true,
      });
  }
  return lines;
}
