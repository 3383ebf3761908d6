gpu: nvidia/rtx3090
source: "https://github.com/Infatoshi/auto/blob/744a855fdcbfb5f56fae76ea26735c0a9be511f5/deviceQuery_output.txt"
tool: deviceQuery
name: NVIDIA GeForce RTX 3090
target: sm_86
figures:
  units: 82
  clocks.boost_mhz: 1800
  memory.reported_mib: 24135
  memory.bus_bits: 384
  memory.gbps_per_pin: 19.502
  memory.l2_mib: 6
  limits.warp_size: 32
  limits.max_threads_per_block: 1024
  limits.max_threads_per_unit: 1536
  limits.registers_per_block: 65536
  limits.shared_bytes_per_block: 49152
  limits.shared_bytes_per_unit: 102400
