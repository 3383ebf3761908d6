// The browser's arithmetic, against the calculators' tables and against the command line.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { gemm, occupancy, place, roofOf } from "../../static/js/arithmetic.js";
import { REPOSITORY, makeProject } from "./harness.js";

const project = makeProject();
const answer = (...words) => JSON.parse(project.run(...words, "--json"));
const cards = answer("list");

function table(name) {
  const lines = readFileSync(join(REPOSITORY, "tests/fixtures", name), "utf8")
    .trim()
    .split(/\r?\n/);
  return lines
    .filter((line) => !line.startsWith("#"))
    .slice(1)
    .map((line) => line.split(","));
}

test("occupancy equals NVIDIA's calculator", () => {
  const rows = table("occupancy-nvidia.csv");
  assert.equal(rows.length, 1008);
  for (const row of rows) {
    const [threads, registers, shared] = row.slice(1).map(Number);
    const result = occupancy(cards.find((card) => card.compute_capability === row[0]).limits, {
      threads,
      registers,
      shared,
    });
    assert.deepEqual(
      [result.blocks_per_unit, result.warps_per_unit, result.limited_by.join("+")].map(String),
      row.slice(4),
      String(row),
    );
  }
});

test("occupancy equals LLVM", () => {
  const rows = table("occupancy-amd.csv");
  assert.equal(rows.length, 300);
  for (const row of rows) {
    const [threads, registers, agprs, sgprs, shared, waves] = row.slice(1).map(Number);
    const result = occupancy(cards.find((card) => card.target === row[0]).limits, {
      threads,
      registers,
      shared,
      agprs,
      sgprs,
    });
    assert.equal(result.waves_per_simd, waves, String(row));
  }
});

test("what the tables leave out equals the command line", () => {
  for (const target of ["sm_11", "sm_86", "gfx942", "gfx1100", "gfx1250"]) {
    for (const [threads, registers, shared] of [
      [96, 20, 0],
      [1024, 72, 100],
      [256, 0, 60_000],
    ]) {
      const [expected] = answer(
        "occupancy",
        `--target=${target}`,
        `--threads=${threads}`,
        `--registers=${registers}`,
        `--shared=${shared}`,
      );
      const result = occupancy(cards.find((card) => card.target === target).limits, { threads, registers, shared });
      assert.deepEqual({ ...expected, ...result }, expected);
    }
  }
});

test("rooflines equal the command line's, on every card", () => {
  const cases = [
    [["--flops=1e12", "--bytes=1e9", "--time-ms=2"], () => ({ flops: 1e12, bytes: 1e9, timeMs: 2 })],
    [["--flops=1e9", "--bytes=1e9", "--clock-mhz=1390", "--dtype=fp32"], () => ({ flops: 1e9, bytes: 1e9 }), 1390],
    [["--gemm=4096x1024x64", "--dtype=int8"], (peak) => gemm([4096, 1024, 64], peak.bits)],
  ];
  for (const [flags, work, clock] of cases) {
    const rows = answer("roofline", "--all", ...flags);
    assert.ok(rows.length > 70);
    for (const row of rows) {
      const card = cards.find(({ id }) => id === row.gpu);
      for (const [key, value] of Object.entries(place(roofOf(card, row.dtype, clock), work(card.peaks[row.dtype])))) {
        assert.ok(
          value === row[key] || Math.abs(value / row[key] - 1) < 1e-12,
          `${row.gpu} ${key}: ${value} and ${row[key]}`,
        );
      }
    }
  }
});
