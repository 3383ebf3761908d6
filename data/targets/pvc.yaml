architecture: xe-hpc
limits:
  max_threads_per_block: [1024, intel-occupancy, alcf-pytorch]
  shared_bytes_per_block: [131072, intel-occupancy]
  shared_bytes_per_unit: [131072, intel-occupancy]
  l1_kib: [512, alcf-aurora]
  fp32_cores_per_unit: [128, "= the cards' FP32 lanes ÷ their Xe cores"]
features:
  Sub-group sizes: [16 or 32, intel-occupancy, alcf-pytorch]
  Threads per vector engine: [8, intel-occupancy, alcf-aurora]
notes: |
  No source that we have read confirms this target's name.
