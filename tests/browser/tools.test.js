// Each tool of the site, used as a visitor would.

import assert from "node:assert/strict";
import test, { after } from "node:test";
import { launch, load, reload, serveSite, settled, shows, visit } from "./harness.js";

const { base } = await serveSite({ isFrozen: true, hasBaseUrl: false });
const browser = await launch();
after(() => browser.close());

const on = (path, steps, options) => () => visit(browser, base + path, steps, options);
const shownIds = (page) =>
  page.locator("#cards tbody tr:visible").evaluateAll((rows) => rows.map((row) => row.dataset.id));

test(
  "search puts an exact match first, and works by keyboard",
  on("amd/mi210/", async (page) => {
    await page.keyboard.press("/");
    await page.keyboard.type("l4");
    await shows(page, "[role=option]", "L40S");
    assert.match(await page.getByRole("listbox").getByRole("option").first().innerText(), /^L4\n/);
    await page.keyboard.press("ArrowDown");
    const chosen = await page.locator("[aria-selected=true] small").innerText();
    await page.keyboard.press("Enter");
    await page.waitForURL(`${base}${chosen.split(" · ").pop()}/index.html`);
  }),
);

test(
  "search knows aliases, driver names, chips, targets and PCI ids",
  on("?q=mi300x", async (page) => {
    await shows(page, "[role=option]:first-child", "amd/mi300x");
    const queries = {
      "H100 SXM": "nvidia/h100",
      "Tesla T4": "nvidia/t4",
      GA104: "nvidia/rtx",
      gfx908: /^gfx908.*Target/,
      "0x2330": "nvidia/h100",
      "74a1": "amd/mi300x",
      voodoo: "Nothing matches",
    };
    for (const [query, expected] of Object.entries(queries)) {
      await page.getByLabel("Search the cards").fill(query);
      await shows(page, "[role=option]:first-child", expected);
    }
  }),
);

test(
  "the table filters, and keeps its state in the address",
  on("", async (page) => {
    const choices = {
      vendor: "nvidia",
      architecture: "ada",
      segment: "datacenter",
      status: "verified",
      has: "fp8_tensor",
    };
    for (const [name, value] of Object.entries(choices)) await page.selectOption(`[name=${name}]`, value);
    await settled(page);
    assert.deepEqual(await shownIds(page), ["nvidia/l40s", "nvidia/l4"]);
    await page.getByLabel("Memory, min.").fill("48");
    await page.selectOption("[name=dtype]", "fp32");
    await reload(page);
    assert.deepEqual(await shownIds(page), ["nvidia/l40s"]);
    await shows(page, "tr[data-id='nvidia/l40s']", "91.6");
  }),
);

test(
  "the table sorts, with unknown values last either way",
  on("", async (page) => {
    const powers = () => page.locator("#cards tbody td:nth-child(10)").allInnerTexts();
    for (const sign of [-1, 1]) {
      await page.getByRole("button", { name: /Power/ }).click();
      const texts = await powers();
      const known = texts.slice(0, texts.indexOf("–")).map(Number);
      assert.deepEqual(
        known,
        known.toSorted((a, b) => sign * (a - b)),
      );
      assert.ok(known.length > 30 && texts.slice(known.length).every((text) => text === "–"));
    }
    const before = await shownIds(page);
    await reload(page);
    assert.deepEqual(await shownIds(page), before);
  }),
);

test(
  "ticked cards go to the comparison",
  on("", async (page) => {
    await page.getByLabel("Compare A100 SXM4 80GB").check();
    await page.getByLabel("Compare H100 SXM5 80GB").check();
    await page.getByRole("link", { name: "Compare 2 cards" }).click();
    await shows(page, ".comparison tr", /^FP16 tensor TFLOPS312989.4 3.17×$/);
    assert.equal(await page.locator("#compare-plot circle").count(), 2);
    await page.getByLabel("Differences only").check();
    await reload(page);
    assert.equal(await page.locator(".comparison tr", { hasText: "Threads per warp" }).count(), 0);
    await page.getByLabel("Add a card").fill("mi250x");
    await page.keyboard.press("Enter");
    await shows(page, "#compare-plot", "Instinct MI250X, one die");
    await page.getByLabel("Remove A100 SXM4 80GB").click();
    assert.match(page.url(), /gpus=nvidia\/h100,amd\/mi250x/);
  }),
);

test(
  "the comparison says what it left out",
  on("compare/?gpus=../x,nvidia/l4,nvidia/t4,nvidia/a2,nvidia/a10,nvidia/a30,nvidia/a40,nvidia/l40", async (page) => {
    await shows(page, "#compare-message", "No card is named “../x”. Only the first 6 cards are shown.");
  }),
);

test(
  "the live roofline places a kernel and follows the clock",
  on("nvidia/h100/", async (page) => {
    const result = "#roofline-tool output";
    await page.getByLabel("Operations", { exact: true }).fill("1e12");
    await page.getByLabel("Bytes", { exact: true }).fill("1e9");
    await page.getByLabel("Time in ms").fill("0.5");
    await shows(page, result, "implies 2000 TFLOPS, which is above the limit");
    await page.getByLabel("Time in ms").fill("2");
    await shows(page, result, /compute bound.*50.5% of the limit/);
    await page.getByRole("slider").fill("1389");
    await page.getByRole("slider").press("ArrowRight");
    await page.getByLabel("matmul's shape").fill("64x4096x4096");
    await page.getByText("Choose the peaks to plot").click();
    await page.getByRole("checkbox", { name: "TF32 tensor" }).press("Space");
    await reload(page);
    await shows(page, result, /751.5 TFLOPS at 1390 MHz.*memory bound/);
    const plot = await page.locator("#roofline-plot").textContent();
    assert.ok(
      plot.includes("751.5") && plot.includes("Your kernel") && plot.includes("3350 GB/s") && plot.includes("TF32"),
    );
    assert.ok(!plot.includes("BF16 vector"));
    await page.getByLabel("Time in ms").fill("-1");
    await shows(page, result, "The time must be a number from 0.000001");
  }),
);

test(
  "the occupancy calculator gives the limiter and three curves",
  on("targets/sm_80/", async (page) => {
    await page.getByLabel("Threads per block", { exact: true }).fill("128");
    await page.getByLabel("Bytes of shared memory").fill("41984");
    await reload(page);
    await shows(page, "#occupancy-tool output", /^3 blocks per SM.*limited by shared memory/);
    await page.getByText("Occupancy plots", { exact: true }).click();
    await shows(page, ".curves", "registers per thread");
    assert.equal(await page.locator(".curves svg").count(), 3);
    await load(page, `${base}amd/mi300x/?threads=1024&registers=72`);
    await shows(page, "#occupancy-tool output", /^1 workgroup per CU.*7 waves per SIMD/);
  }),
);

test(
  "the prebuilt map stays until the reader comes near it, chooses something or prints",
  on("", async (page) => {
    const redrawn = page.locator("#map svg[aria-hidden]");
    const acts = [
      () => page.locator("#map").scrollIntoViewIfNeeded(),
      () => page.getByLabel("Peak to show").selectOption("fp32"),
      () => page.evaluate(() => dispatchEvent(new Event("beforeprint"))),
    ];
    for (const act of acts) {
      await page.goto("about:blank");
      await page.goto(base);
      await page.locator("#filters:not(.waiting)").waitFor();
      assert.equal(await redrawn.count(), 0);
      await act();
      await redrawn.waitFor();
    }
  }),
);

test(
  "each point of the map links to its card",
  on("", async (page) => {
    const withTensorPeak = await page
      .locator("#cards tbody td:nth-child(8):not(:has(i))")
      .filter({ hasText: /\d/ })
      .count();
    assert.ok(withTensorPeak > 20 && withTensorPeak < (await shownIds(page)).length);
    await page.locator("#map").scrollIntoViewIfNeeded();
    await page.locator("#map svg[aria-hidden]").waitFor();
    assert.equal(await page.locator("#map svg a").count(), withTensorPeak);
    await page.locator("#map a[href*='/t4/'] circle").click();
    await page.waitForURL(`${base}nvidia/t4/index.html`);
  }),
);

test(
  "an alias keeps its anchor, and commands and links can be copied",
  on("nvidia/h100-sxm/#memory-bandwidth-gb-s", async (page) => {
    await page.waitForURL(`${base}nvidia/h100/index.html#memory-bandwidth-gb-s`);
    await settled(page);
    const { y } = await page.locator(":target").boundingBox();
    assert.ok(y >= 0 && y < 100);
    // The word "Copied" would go away on a timer.
    await page.evaluate(() => (window.setTimeout = () => 0));
    const copied = async (within) => {
      await page.locator(within).getByRole("button", { name: "Copy" }).first().click();
      await shows(page, within, "Copied");
      return page.evaluate(() => navigator.clipboard.readText());
    };
    assert.equal(await copied("#command-pytorch-cuda"), "export TORCH_CUDA_ARCH_LIST=9.0a");
    await page.getByRole("heading", { name: "Link to this card" }).click();
    await page.getByText("Markdown", { exact: true }).click();
    assert.equal(await copied("#link"), `[NVIDIA H100 SXM5 80GB](${base}nvidia/h100/)`);
  }),
);

test(
  "print leaves out the controls and keeps the figures",
  on("nvidia/h100/", async (page) => {
    await page.emulateMedia({ media: "print" });
    assert.equal(await page.locator("input:visible, button:visible").count(), 0);
    assert.ok(await page.locator("#roofline .plot").isVisible());
  }),
);

test("where scripts cannot load, pages are whole and no dead control shows", async () => {
  for (const path of ["index.html", "nvidia/h100/index.html", "targets/sm_90/index.html", "compare/index.html"]) {
    const check = async (page) => {
      assert.equal(await page.locator("input:visible, select:visible, button:visible").count(), 0, path);
      assert.match(await page.locator("main").innerText(), /989\.4|table of all cards/);
    };
    await visit(browser, base + path, check, { javaScriptEnabled: false });
  }
});

test(
  "a timed kernel stands beside the best real run, and one above its roof is explained",
  on("nvidia/a100/?bytes=2GB&time=1.25", async (page) => {
    await shows(page, "#roofline-tool output", /memory bound.*1600 GB\/s, which is 78.5% of the limit/);
    for (const [query, expected] of [
      [
        "gemm=4096x4096x4096&dtype=bf16_tensor&time=0.6",
        /The best known matmul benchmark for this type reached [\d.]+ TFLOPS/,
      ],
      ["gemm=4096x4096x4096&time=0.42", /above the limit. A card that boosts/],
      ["gemm=4096x4096x4096&dtype=fp32&time=1.2", /above the limit. Libraries can run FP32 as TF32/],
    ]) {
      await load(page, `${base}nvidia/a100/?${query}`);
      await shows(page, "#roofline-tool output", expected);
    }
  }),
);
