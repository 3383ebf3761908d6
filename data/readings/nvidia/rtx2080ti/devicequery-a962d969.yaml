gpu: nvidia/rtx2080ti
source: "https://github.com/Animadversio/Animadversio.github.io/blob/ff0a8a7d20f80fe3ddfbd9912d21788dd149aec6/content/tech_note/Build%20up%20a%20Linux%20Working%20Environment.md"
tool: deviceQuery
name: GeForce RTX 2080 Ti
target: sm_75
figures:
  units: 68
  clocks.boost_mhz: 1605
  memory.reported_mib: 10986
  memory.bus_bits: 352
  memory.gbps_per_pin: 14
  memory.l2_mib: 5.5
  limits.warp_size: 32
  limits.max_threads_per_block: 1024
  limits.max_threads_per_unit: 1024
  limits.registers_per_block: 65536
  limits.shared_bytes_per_block: 49152
