//! Made-up profiles that are as full as the fullest stock ones, and pass every check.

use std::{fs, io, path::Path};

/// An architecture, its target and rate class, and its FP32 and FP16 tensor operations per clock.
const DESIGNS: [(&str, &str, &str, f64, f64); 4] = [
    ("hopper", "sm_90", "gh100", 256.0, 4096.0),
    ("ada", "sm_89", "ad10x-full", 256.0, 1024.0),
    ("ampere", "sm_80", "ga100", 128.0, 2048.0),
    ("blackwell", "sm_100", "blackwell-datacenter", 256.0, 8192.0),
];

pub fn write_project(cards: usize, dir: &Path) -> io::Result<()> {
    for (architecture, ..) in DESIGNS {
        fs::create_dir_all(dir.join("data/nvidia").join(architecture))?;
    }
    fs::write(
        dir.join("gpuspec.yaml"),
        "title: Made-up cards\nbase_url: https://example.org/\nbuiltin_cards: false\n",
    )?;
    (0..cards).try_for_each(|index| fs::write(dir.join(path_of(index)), profile(index)))
}

pub fn path_of(index: usize) -> String {
    format!("data/nvidia/{}/gpu-{index:05}.yaml", DESIGNS[index % DESIGNS.len()].0)
}

fn profile(index: usize) -> String {
    let (_, target, class, fp32_rate, fp16_rate) = DESIGNS[index % DESIGNS.len()];
    let mut random = fastrand::Rng::with_seed(index as u64);
    let (units, clock, bus, capacity) =
        (random.u32(20..160), random.u32(1200..2700), 512 * random.u32(1..12), 8 * random.u32(1..24));
    let peak = |rate: f64| f64::from(units) * rate * f64::from(clock) / 1e6;
    let (fp32, fp16) = (peak(fp32_rate), peak(fp16_rate));
    let source = |key: &str, kind: &str| {
        format!(
            "  {key}: {{title: The {key} of card {index}, url: \"https://example.org/{index}/{key}\", kind: {kind}}}\n"
        )
    };
    let sources =
        [("datasheet", "vendor"), ("whitepaper", "vendor"), ("review", "third-party"), ("report", "device-report")];
    format!(
        "name: Example GPU {index}
family: Example {family}
aliases: [GPU {index:05}, EX {index}]
driver_names: [NVIDIA Example GPU {index}]
segment: datacenter
target: {target}
rate_class: {class}
measured_by: report
units: [{units}, report, datasheet]
fp32_cores: [{cores}, whitepaper]
tensor_cores: [{tensor_cores}, whitepaper]
chip:
  name: [EX{family}, whitepaper]
  process: [5 nm, whitepaper, review]
  transistors_billion: [{transistors}, whitepaper]
  die_mm2: [{area}, review]
  released: [2025-01, review]
  form_factor: [PCIe card, datasheet]
clocks:
  base_mhz: [{base}, review]
  boost_mhz: [{clock}, datasheet, report]
  max_mhz: [{max}, report]
memory:
  capacity_gb: [{capacity}, datasheet]
  reported_mib: [{reported}, report]
  type: [HBM3, datasheet]
  bus_bits: [{bus}, datasheet, report]
  gbps_per_pin: [4, report]
  bandwidth_gb_s: [{bandwidth}, datasheet, review]
  l2_mib: [48, report]
  ecc: [true, datasheet]
compute:
  fp32_tflops: [{fp32:.1}, datasheet, review]
  tf32_tensor_tflops: [{tf32:.1}, datasheet]
  fp16_tensor_tflops: [{fp16:.1}, datasheet, review]
  bf16_tensor_tflops: [{fp16:.1}, datasheet, review]
  int8_tensor_tops: [{int8:.1}, datasheet]
  sparsity: [2, whitepaper]
power:
  tdp_watts: [{watts}, datasheet, report]
links:
  pcie: [Gen5 x16, datasheet]
  interconnect: [NVLink 4, datasheet]
  interconnect_gb_s: [900, datasheet]
  pci_ids: [[\"0x{pci_id:04x}\"], report]
attained:
  - {{peak: bf16_tensor, tflops: [{attained:.1}, review], shape: 4096x4096x4096}}
notes: |
  Card {index} is **made up**, and so are its figures.

  - Its peaks assume the *boost* clock.
  - `gpuspec check` accepts it, and [its sources](https://example.org/{index}) lead nowhere.
sources:
{sources}",
        family = index / 3,
        cores = f64::from(units) * fp32_rate / 2.0,
        tensor_cores = units * 4,
        transistors = units / 2,
        area = units * 5,
        base = clock - 300,
        max = clock + 100,
        reported = capacity * 1000,
        bandwidth = bus / 2,
        tf32 = fp16 / 2.0,
        int8 = fp16 * 2.0,
        watts = units * 5,
        pci_id = index % 0x10000,
        attained = fp16 * 0.7,
        sources = sources.map(|(key, kind)| source(key, kind)).concat(),
    )
}
