gpu: nvidia/rtx-a6000
source: "https://hpc-community.unige.ch/t/3741"
tool: deviceQuery
name: NVIDIA RTX A6000
target: sm_86
figures:
  units: 84
  clocks.boost_mhz: 1800
  memory.reported_mib: 48790
  memory.bus_bits: 384
  memory.gbps_per_pin: 16.002
  memory.l2_mib: 6
  limits.warp_size: 32
  limits.max_threads_per_block: 1024
  limits.max_threads_per_unit: 1536
  limits.registers_per_block: 65536
  limits.shared_bytes_per_block: 49152
  limits.shared_bytes_per_unit: 102400
