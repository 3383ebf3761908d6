name: Blackhole p100a
family: Blackhole
aliases: [p100a]
segment: workstation
rate_class: blackhole
units: [120, tt-blackhole]
chip:
  name: [Blackhole, tt-blackhole]
  dies: [1, tt-blackhole]
  form_factor: [PCIe dual-slot, tt-blackhole]
clocks:
  boost_mhz: [1350, tt-blackhole]
memory:
  capacity_gb: [28, tt-blackhole]
  type: [GDDR6, tt-blackhole]
  bus_bits: [224, "= 448 GB/s × 8 ÷ 16 Gb/s, worked back"]
  gbps_per_pin: [16, tt-blackhole]
  bandwidth_gb_s: [448, tt-blackhole]
compute:
  bfp8_tensor_tflops: [664, tt-blackhole]
power:
  tdp_watts: [300, tt-blackhole]
links:
  pcie: [Gen5 x16, tt-blackhole]
  pci_ids: [["0xb140"], pci-ids]
extra:
  On-chip SRAM: [180 MB, tt-blackhole]
  SRAM per core: [1.5 MB, tt-blackhole]
  General-purpose RISC-V cores: [16, tt-blackhole]
