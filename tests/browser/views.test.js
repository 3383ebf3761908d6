// The plots, tables and matrices in each of their states, and that an address brings each view back.

import assert from "node:assert/strict";
import test, { after } from "node:test";
import { launch, load, reload, serveSite, settled, shows, visit } from "./harness.js";

const { base } = await serveSite({ hasBaseUrl: false });
const browser = await launch();
after(() => browser.close());

const PHONE = { viewport: { width: 390, height: 800 } };
const on = (path, steps, options) => () => visit(browser, base + path, steps, options);
const goTo = (page, path) => load(page, base + path);

/** The dashed slope that a card's plot names, such as "L2 5569 GB/s". */
const slopeIn = async (page) =>
  /(L2|L3|measured) \d[\d.]*\?? GB\/s/.exec(await page.locator("#roofline-plot").textContent())?.[0];

test("a phone gets a card's one roofline at its own width, with all that the built plot holds", async () => {
  for (const path of ["nvidia/h100/", "nvidia/rtx4090/", "amd/mi250x/", "amd/rx7900xtx/"]) {
    let built;
    const withoutScripts = async (page) => {
      built = await slopeIn(page);
      assert.ok((await page.locator("#roofline-plot > svg").boundingBox()).width > 560, "its text can be read");
      assert.equal((await page.locator("html").boundingBox()).width, 390);
    };
    await on(path, withoutScripts, { ...PHONE, javaScriptEnabled: false })();
    assert.ok(built, path);
    const withScripts = async (page) => {
      assert.ok((await page.locator("#roofline-plot > svg").boundingBox()).width <= 390);
      assert.equal(await slopeIn(page), built);
      assert.deepEqual(await page.evaluate(coveringLabels, "#roofline-plot svg"), []);
    };
    await on(path, withScripts, PHONE)();
  }
});

test("an architecture's page shows one plot, and only a phone loads the narrow one", async () => {
  for (const [options, shown] of [
    [{}, "svg"],
    [PHONE, "IMG"],
  ]) {
    const check = async (page) => {
      const plot = page.locator("#roofline .plot:visible");
      await plot.scrollIntoViewIfNeeded();
      assert.equal(await plot.evaluate((node) => node.tagName), shown);
      if (shown === "IMG") await plot.evaluate((image) => image.decode());
      else assert.equal(await page.locator("#roofline img").evaluate((image) => image.naturalWidth), 0);
    };
    await on("architectures/hopper/", check, options)();
  }
});

/** The labels of a plot that leave it, or cover another label or a dot. */
function coveringLabels(selector) {
  const svg = document.querySelector(selector);
  const [frame, box] = [svg.getBoundingClientRect(), (node) => node.getBoundingClientRect()];
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const [labels, dots] = ["text", "circle"].map((tag) => [...svg.querySelectorAll(tag)]);
  const isFaulty = (label, at) =>
    box(label).left < frame.left ||
    box(label).right > frame.right ||
    [...dots, ...labels.slice(0, at)].some((other) => overlap(box(label), box(other)));
  return labels.filter(isFaulty).map((label) => label.textContent);
}

/** The cards of the map that a click on their own dot neither opens nor offers. */
function missedDots() {
  let followed;
  addEventListener("click", (event) => {
    followed = event.defaultPrevented ? undefined : event.target.closest("a");
    event.preventDefault();
  });
  return [...document.querySelectorAll("#map svg a")].flatMap((point) => {
    document.body.click();
    const circle = point.querySelector("circle");
    circle.scrollIntoView({ block: "center" });
    const { x, y, width } = circle.getBoundingClientRect();
    const at = { clientX: x + width / 2, clientY: y + width / 2, bubbles: true, cancelable: true };
    document.elementFromPoint(at.clientX, at.clientY).dispatchEvent(new MouseEvent("click", at));
    const isOffered = document.querySelector(`.choices a[href="${point.href.baseVal}"]`);
    return followed === point || isOffered ? [] : point.href.baseVal;
  });
}

for (const [screen, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test(`on a ${screen}, each dot opens its own card and no label covers anything, in any state`, () =>
    visit(
      browser,
      base,
      async (page) => {
        for (const query of [
          "",
          "?segment=datacenter",
          "?architecture=hopper",
          "?dtype=fp8_tensor&laptop=1&variants=1",
        ]) {
          await goTo(page, query);
          await page.locator("#map").scrollIntoViewIfNeeded();
          await page.locator("#map svg[aria-hidden]").waitFor();
          assert.ok((await page.locator("#map svg a").count()) > 5, query);
          assert.deepEqual(await page.evaluate(coveringLabels, "#map svg"), [], query);
          assert.deepEqual(await page.evaluate(missedDots), [], query);
        }
        await shows(page, "#map svg", "Dense FP8 tensor, TFLOPS");
        for (const [path, plot] of [
          ["nvidia/b200/?hide=none&flops=3e11&bytes=1e9", "#roofline-plot svg"],
          ["amd/mi355x/?hide=none&flops=1e9&bytes=1e9&time=1", "#roofline-plot svg"],
          ["compare/?gpus=h100,h200,gh200,mi300x,mi325x,mi250x", "#compare-plot svg"],
          ["models/", "#fit-plot svg"],
        ]) {
          await goTo(page, path);
          assert.deepEqual(await page.evaluate(coveringLabels, plot), [], path);
        }
      },
      options,
    ));
}

const fill = (label, text) => (page) => page.getByLabel(label, { exact: true }).fill(text);
const pick = (label, text) => async (page) => {
  await page.getByLabel(label).fill(text);
  await page.keyboard.press("Enter");
};
const TOOLS = [
  ["", (page) => page.getByLabel("Architecture").selectOption("volta"), "#cards table", /V100/],
  [
    "nvidia/h100/",
    (page) => page.getByLabel("Data type").selectOption("fp16_vector"),
    "#roofline-tool output",
    /FP16 vector/,
  ],
  ["nvidia/h100/", fill("Threads per block", ""), "#occupancy-tool output", /Enter the threads/],
  [
    "compare/?gpus=h100,b200",
    (page) => page.getByLabel("Use targets such as sm_90a").check(),
    "#compare-flags",
    /sm_100a/,
  ],
  ["features/?gpu=4090", pick("Show only my cards", "H100 PCIe"), "#nvidia thead", /sm_89[^]*sm_90/],
  ["software/", pick("Show only my cards", "P100"), "#for-my-card", /pip install/],
  ["identify/", (page) => page.locator("textarea").fill("GPU 0: Tesla T4"), "#identified", /T4/],
  ["models/", fill("Batch", "64"), ".headlines", /32\.0/],
  ["search/", fill("Search everything", "ridge point"), "#all-hits ul", /Glossary/],
];

test(
  "every tool survives a reload and Back",
  on("guides/", async (page) => {
    for (const [path, change, selector, expected] of TOOLS) {
      await goTo(page, path);
      await change(page);
      await shows(page, selector, expected);
      const view = () => page.locator(selector).first().innerText();
      const before = await view();
      assert.match(before, expected);
      await reload(page);
      assert.equal(await view(), before, path);
      await goTo(page, "guides/");
      await page.goBack();
      await settled(page);
      assert.equal(await view(), before, path);
    }
  }),
);

test(
  "a card that is picked while another still loads does not replace it",
  on("features/", async (page) => {
    const held = [];
    await page.route("**/static/data/gpus/nvidia/l4.js?*", (route) => held.push(route));
    await Promise.all([page.waitForRequest(/l4\.js\?/), pick("Show only my cards", "L4")(page)]);
    await pick("Show only my cards", "T4")(page);
    await page.waitForURL(/t4/);
    await held[0].continue();
    await shows(page, "#matrix-controls", "L4 is sm_89. T4 is sm_75.");
  }),
);

test(
  "the calculator takes and refuses what the command does, and leaves nothing stale",
  on("guides/", async (page) => {
    for (const [query, expected] of [
      ["dtype=bf16", "BF16 tensor peak"],
      ["gemm=64x64x64&operands=tf32,tf32,fp32", "TF32 tensor peak"],
      ["dtype=fp4", "has no “fp4” peak"],
      ["flops=1e9&bytes=1e6&batch=4", "A batch needs"],
      ["attention=1x8x64x64&tile=8x8", "A tile needs"],
    ]) {
      await goTo(page, `nvidia/h100/?${query}`);
      await shows(page, "#roofline-tool output", expected);
    }
    await goTo(page, "nvidia/h100/?flops=1e12&bytes=1e9&clock=1500");
    const file = await page.locator("#save-plot").evaluate(async (button) => {
      HTMLAnchorElement.prototype.click = () => {};
      // The page's security policy forbids fetching the file, so it is caught as it is made.
      const made = new Promise((resolve) => (URL.createObjectURL = (file) => (resolve(file), "#")));
      button.click();
      return (await made).text();
    });
    assert.match(file, /paint-order="stroke"[^]*>Roofline of H100 SXM5 80GB at 1500 MHz<\/text>/);
    await fill("Bytes", "many")(page);
    await page.locator("[aria-invalid]").waitFor();
    assert.equal(await page.locator(".kernel.kernel:not(.c1)").count(), 0);
    await fill("Or a matmul's shape", "8x8x8")(page);
    assert.equal(await page.locator("[aria-invalid]").count(), 0);
  }),
);

test(
  "the table opens at a shared filter, keeps the focus, and outlives a bad value",
  on("?vendor=amd&sort=-peak&memory=lots", async (page) => {
    await shows(page, ".tally", /The minimum memory must be.* of \d+ cards/);
    assert.ok((await page.locator("#cards tbody tr:visible").first().boundingBox()).y < 300);
    await page.getByLabel("Compare Instinct MI300X", { exact: true }).press("Space");
    await shows(page, "#tray", "Tick another");
    assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Compare Instinct MI300X");
    await goTo(page, "");
    for (const id of ["amd/rx7900xtx", "nvidia/l40s", "nvidia/rtx3060"])
      assert.ok(await page.locator(`[data-id="${id}"]`).isVisible(), id);
  }),
);

test(
  "a phone's matrix scrolls by whole columns under its headings",
  on(
    "features/",
    async (page) => {
      const cut = await page.locator("#nvidia .scroll").evaluate(async (frame) => {
        const scrolled = new Promise((done) => frame.addEventListener("scrollend", done));
        frame.scrollTo(50, 400);
        await scrolled;
        const [corner, ...heads] = [...frame.querySelectorAll("thead th")].map((cell) => cell.getBoundingClientRect());
        const edges = [corner.right, frame.getBoundingClientRect().left + frame.clientWidth];
        const isCut = ({ left, right }) => edges.some((edge) => left < edge - 2 && right > edge + 2);
        return [heads.filter(isCut).length, Math.round(corner.top - frame.getBoundingClientRect().top)];
      });
      assert.deepEqual(cut, [0, 0]);
      await fill("Filter the features", "nonesuch")(page);
      await shows(page, "#matrix-controls", "No row matches");
    },
    PHONE,
  ),
);

test(
  "every address takes the command's names, and search finds more than cards",
  on("compare/?gpus=sm_90,gfx950,m4-max", async (page) => {
    await shows(page, "#compare-message", "sm_90 is represented by the H100");
    await shows(page, "#compare-flags", "Left out, because they have no CUDA or HIP target: M4 Max");
    assert.equal(await page.locator(".comparison tr", { hasText: /^FP32 atomic add/ }).count(), 1);
    assert.doesNotMatch(await page.locator(".comparison").innerText(), /n\/a/);
    await goTo(page, "software/?gpu=voodoo,GH200");
    await shows(page, "#matrix-controls", "No card is named “voodoo”");
    assert.equal(await page.locator("[data-host=x86]:visible").count(), 0);
    assert.ok((await page.locator("[data-host=arm]:visible").count()) > 0);
    const lspci =
      "01:00.0 VGA compatible controller [0300]: NVIDIA Corporation AD102 [GeForce RTX 4090] [10de:2684] (rev a1)";
    const queries = {
      amd: "Vendor",
      compare: "Tool",
      accumulator: "Glossary",
      compute_90: "sm_90",
      pytorch: "Software",
      [lspci]: "nvidia/rtx4090",
    };
    for (const [query, expected] of Object.entries(queries)) {
      await fill("Search the cards", query)(page);
      await shows(page, "[role=option]:first-child", expected);
    }
  }),
);

test(
  "a figure links to itself and to its source, tabs stay put, and the status opens its fold every time",
  on("nvidia/h100/", async (page) => {
    const row = page.locator("#limits-warp-size");
    assert.equal(await row.locator("th a").first().getAttribute("href"), "#limits-warp-size");
    await row.locator("summary").click();
    await row.locator(".basis a[href^=http]").first().waitFor();
    const sources = await row.locator(".basis a").evaluateAll((links) => links.map((link) => link.host));
    assert.ok(sources.length > 1 && !sources.includes(new URL(base).host));
    const tab = page.locator("#usage summary").nth(1);
    await tab.scrollIntoViewIfNeeded();
    const before = await tab.boundingBox();
    await tab.click();
    assert.deepEqual(await tab.boundingBox(), before);
    for (let turn = 0; turn < 2; turn++) {
      await page.locator("a.status").click();
      await page.locator("#status[open]").waitFor();
      await page.locator("#status > summary").click();
    }
  }),
);
