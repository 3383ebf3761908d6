name: Wormhole
vendor: tenstorrent
year: 2024
rate_classes:
  wormhole:
    ops_per_clock:
      fp32: [64, tt-matrix-unit]
      fp16_tensor: [1024, "= 4096 ÷ 4 phases"]
      bfp8_tensor: [2048, "= 4096 ÷ 2 phases"]
      fp8_tensor: [4096, "= 4096 ÷ 1 phase"]
      lofi_tensor: [4096, tt-matrix-unit, tt-gemm]
notes: |
  A grid of Tensix cores, each with a matrix unit, a vector unit and SRAM of its own. The matrix
  rate follows the *math fidelity*, not the data type: a multiplication takes from one phase (LoFi)
  to four (HiFi4), and each phase takes in more mantissa bits. The FP16 peak is the four-phase rate,
  and the BLOCKFP8 peak the two-phase rate.
