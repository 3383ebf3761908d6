architecture: xe2
limits:
  max_threads_per_block: [1024, zinc-intel]
  shared_bytes_per_block: [131072, b580-profile, zinc-intel]
  shared_bytes_per_unit: [131072, zinc-intel]
  l1_kib: [256, zinc-intel, b580-launch]
  fp32_cores_per_unit: [128, "= the cards' FP32 lanes ÷ their Xe cores"]
features:
  Sub-group sizes: [16 or 32, zinc-intel]
  Threads per vector engine: [8, b580-profile, zinc-intel]
notes: |
  No source that we have read confirms this target's name.
