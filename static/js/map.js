// The home page's map. It follows the table's filters, and a click on overlapping points lists their cards.

import { cardAddress, element } from "./page.js";
import { drawScatter } from "./scatter.js";

const REACH = 7;

const points = () => /** @type {SVGAElement[]} */ ([...document.querySelectorAll("#map svg a")]);
/** @param {SVGAElement} point */
const idOf = (point) => point.href.baseVal.split("/").slice(-3, -1).join("/");
/** @param {SVGAElement} point */
const placeOf = (point) => ["cx", "cy"].map((name) => Number(point.querySelector("circle")?.getAttribute(name)));

/** @typedef {{ id: string, name: string, bandwidth: number, peak: number }} Mapped */

/**
 * Returns a function that redraws the map for the given cards. The prebuilt map sets the order in which cards get
 * labels, and its legend gives their colours.
 */
export function startMap() {
  const map = document.getElementById("map");
  const frame = map?.querySelector("svg")?.parentElement;
  if (!map || !frame) return () => {};
  const ranks = new Map(points().map((point, at) => [idOf(point), -at]));
  const legend = /** @type {HTMLElement[]} */ ([...map.querySelectorAll("[data-group]")]);
  const colours = new Map(legend.map((entry) => [entry.dataset.group, Number(entry.className.slice(1))]));
  offerNeighbours(map);
  frame.removeAttribute("tabindex");
  /** @param {Mapped[]} cards @param {string} peakTitle */
  return (cards, peakTitle) => {
    const drawn = cards.flatMap(({ id, name, bandwidth: x, peak: y }) => {
      const label = name.replace(/^(GeForce|Radeon|Instinct) /, "");
      const own = { rank: ranks.get(id) ?? 1, colour: colours.get(id.split("/")[0]) ?? 0 };
      return x && y ? [{ ...own, x, y, label, title: name, href: cardAddress(id) }] : [];
    });
    drawScatter(
      frame,
      drawn.sort((a, b) => a.rank - b.rank),
      "Memory bandwidth, GB/s",
      peakTitle,
    );
    if (!drawn.length)
      frame.append(element("p", { class: "note" }, "None of these cards has both a known bandwidth and this peak."));
  };
}

/** Runs `act` once, when the map is less than a screen away or is about to be printed. @param {() => void} act */
export function whenNearMap(act) {
  const map = document.getElementById("map");
  if (!map) return;
  const once = () => {
    observer.disconnect();
    removeEventListener("beforeprint", once);
    act();
  };
  const observer = new IntersectionObserver((seen) => seen.some((entry) => entry.isIntersecting) && once(), {
    rootMargin: "100%",
  });
  observer.observe(map);
  addEventListener("beforeprint", once);
}

/** @param {HTMLElement} map */
function offerNeighbours(map) {
  const close = () => map.querySelector(".choices")?.remove();
  document.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  document.addEventListener("click", (event) => {
    if (!(event.target instanceof Element) || event.target.closest(".choices")) return;
    close();
    const clicked =
      event.target.matches("#map circle") &&
      points().find((point) => point.contains(/** @type {Node} */ (event.target)));
    if (!clicked) return;
    const [x, y] = placeOf(clicked);
    const isNear = (/** @type {SVGAElement} */ point) =>
      Math.hypot(placeOf(point)[0] - x, placeOf(point)[1] - y) <= REACH;
    const near = points().filter(isNear);
    if (near.length < 2) return;
    event.preventDefault();
    const links = near
      .reverse()
      .map((point) => element("a", { href: point.href.baseVal }, point.querySelector("title")?.textContent));
    const frame = map.getBoundingClientRect();
    const left = Math.max(0, Math.min(event.clientX - frame.left, frame.width - 240));
    map.append(
      element("div", { class: "choices", style: `left:${left}px;top:${event.clientY - frame.top}px` }, ...links),
    );
    links[0].focus({ preventScroll: true });
  });
}
