name: GeForce RTX 4080 SUPER
family: RTX 4080
aliases: [RTX 4080 SUPER, 4080 SUPER]
driver_names: [NVIDIA GeForce RTX 4080 SUPER]
segment: consumer
target: sm_89
rate_class: ad10x-geforce
units: [80, dbgpu]
fp32_cores: [10240, gpu-specs-notes, dbgpu]
tensor_cores: [320, dbgpu]
chip:
  name: [AD103, dbgpu]
  process: [TSMC 4N, wikipedia-list]
  transistors_billion: [45.9, dbgpu]
  die_mm2: [379, dbgpu]
  released: [2024-01, wikipedia-list, dbgpu]
  form_factor: [PCIe card, dbgpu]
clocks:
  base_mhz: [2295, dbgpu]
  boost_mhz: [2550, gpu-specs-notes, dbgpu]
  max_mhz: [3165, rtx4080-super-smi]
memory:
  capacity_gb: [16, gpu-specs, dbgpu]
  reported_mib: [16376, rtx4080-super-smi]
  type: [GDDR6X, gpu-specs, dbgpu]
  bus_bits: [256, gpu-specs, dbgpu]
  gbps_per_pin: [23, rtx4080-super-smi, gpu-specs-notes, dbgpu]
  bandwidth_gb_s: [736.3, dbgpu]
  l2_mib: [64, dbgpu]
compute:
  fp64_tflops: [0.816, dbgpu]
  fp32_tflops: [52.22, dbgpu]
  fp16_vector_tflops: [52.22, dbgpu]
  sparsity: [2, wikipedia-list]
power:
  tdp_watts: [320, rtx4080-super-smi, gpu-specs, dbgpu]
links:
  pcie: [Gen4 x16, dbgpu]
  pci_ids: [["0x2702"], rtx4080-super-smi, nv-driver]
notes: |
  No whitepaper covers this card, so its tensor peaks are derived. The advertised 836 AI TOPS is
  twice the dense INT8 peak.
