name: Blackhole
vendor: tenstorrent
year: 2025
rate_classes:
  blackhole:
    ops_per_clock:
      fp16_tensor: [1024, "= 4096 ÷ 4 phases"]
      bfp8_tensor: [4096, "= worked back from published peaks"]
      lofi_tensor: [4096, "= worked back from published peaks"]
notes: |
  More Tensix cores than Wormhole, at a higher clock, with general-purpose RISC-V cores on the chip.
  The rate still follows the math fidelity. The published BLOCKFP8 peak is the one-phase rate, where
  Wormhole's is the two-phase rate, so the two do not compare as they stand.
