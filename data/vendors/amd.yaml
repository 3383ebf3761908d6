name: AMD
order: 2
words:
  unit: CU
  unit_long: compute unit
  core: stream processor
  tensor_core: matrix core
  warp: wave
  block: workgroup
  shared: LDS
  device: die
  pool: WGP
  partition: SIMD
