name: NeuronCore-v2
vendor: aws
year: 2022
rate_classes:
  neuroncore-v2:
    ops_per_clock:
      bf16_tensor: [32768, "= 128 × 128 multiply-accumulators × 2"]
notes: |
  The core of Inferentia2 and the first Trainium, which are rented as EC2 instances and never sold.
  It is no GPU: each core has a 128 × 128 systolic array beside vector, scalar and SIMD engines, all
  working from SRAM that software manages. There are no warps, caches or occupancy. FP8 is no faster
  than BF16.
