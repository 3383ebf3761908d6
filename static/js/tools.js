// Starts the calculators that a card's or a target's page has.

import { startOccupancy } from "./occupancy-tool.js";
import { fetchJson } from "./page.js";
import { startRoofline } from "./roofline-tool.js";

for (const [id, start] of Object.entries({ "roofline-tool": startRoofline, "occupancy-tool": startOccupancy })) {
  const form = document.getElementById(id);
  if (form instanceof HTMLFormElement) {
    start(form, await fetchJson(form.dataset.source ?? ""));
    form.hidden = false;
  }
}

// The tools have just pushed a linked section down, and not every browser keeps its place.
if (performance.getEntriesByType("navigation").some((entry) => "type" in entry && entry.type === "navigate")) {
  document.querySelector(":target")?.scrollIntoView();
}
