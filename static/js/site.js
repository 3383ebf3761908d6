// On every page: search, and copy buttons.

import { ROOT, cardAddress, element, find, saveState, stateOf } from "./page.js";
import { makePicker } from "./picker.js";

function startSearch() {
  const container = find("#search", HTMLElement);
  const input = makePicker(container, (card) => location.assign(cardAddress(card.id)));
  container.classList.remove("waiting");
  input.addEventListener("input", () => saveState({ q: input.value }));
  input.value = stateOf("q");
  if (input.value) input.focus();
  document.addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("input[type=text], select, textarea");
    if (event.key !== "/" || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    input.focus();
    input.select();
  });
}

/** A site built without its address has only paths in these snippets. */
function completeSnippets() {
  const section = document.getElementById("link");
  const path = section?.dataset.path;
  if (!path) return;
  for (const code of section.querySelectorAll("pre code")) {
    code.textContent = code.textContent.replaceAll(path, () => ROOT.href + path);
  }
}

/** @param {HTMLPreElement} block */
function addCopyButton(block) {
  const button = element("button", { type: "button", "aria-live": "polite" }, "Copy");
  const row = element("div", { class: "copyable" });
  block.replaceWith(row);
  row.append(block, button);
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(block.textContent.trim());
      button.textContent = "Copied";
    } catch {
      // A page served over plain HTTP has no clipboard.
      getSelection()?.selectAllChildren(block);
      button.textContent = "Selected";
    }
    setTimeout(() => (button.textContent = "Copy"), 1500);
  });
}

startSearch();
completeSnippets();
document.querySelector("main")?.querySelectorAll("pre").forEach(addCopyButton);
