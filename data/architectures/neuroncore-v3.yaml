name: NeuronCore-v3
vendor: aws
year: 2024
rate_classes:
  neuroncore-v3:
    ops_per_clock:
      bf16_tensor: [32768, "= 128 × 128 multiply-accumulators × 2"]
notes: |
  Trainium2 has eight of these cores, which a program sees by default as four. FP8 now runs at twice
  the BF16 rate, and the tensor engine takes sparse inputs. As before, kernels work from SRAM that
  software manages, and there are no warps, caches or occupancy.
