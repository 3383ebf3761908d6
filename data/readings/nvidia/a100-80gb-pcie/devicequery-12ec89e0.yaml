gpu: nvidia/a100-80gb-pcie
source: "https://github.com/WFU-HPC/deac-docs/blob/a74e3a194600a8955295e804a5187895a581ec45/source/cluster-gpu.rst"
tool: deviceQuery
name: NVIDIA A100 80GB PCIe
target: sm_80
figures:
  units: 108
  clocks.boost_mhz: 1410
  memory.reported_mib: 81038
  memory.bus_bits: 5120
  memory.gbps_per_pin: 3.024
  memory.l2_mib: 40
  limits.warp_size: 32
  limits.max_threads_per_block: 1024
  limits.max_threads_per_unit: 2048
  limits.registers_per_block: 65536
  limits.shared_bytes_per_block: 49152
