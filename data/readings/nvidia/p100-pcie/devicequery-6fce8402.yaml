gpu: nvidia/p100-pcie
source: "https://github.com/WFU-HPC/deac-wiki/blob/bb67a2d9a3760279cd8f9b4b4e4e429edc40d07d/source/information/GPU_Computing.md"
tool: deviceQuery
name: Tesla P100-PCIE-16GB
target: sm_60
figures:
  units: 56
  clocks.boost_mhz: 1329
  memory.reported_mib: 16281
  memory.bus_bits: 4096
  memory.gbps_per_pin: 1.43
  memory.l2_mib: 4
  limits.warp_size: 32
  limits.max_threads_per_block: 1024
  limits.max_threads_per_unit: 2048
  limits.registers_per_block: 65536
  limits.shared_bytes_per_block: 49152
