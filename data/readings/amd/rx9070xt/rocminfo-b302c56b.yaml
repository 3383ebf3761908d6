gpu: amd/rx9070xt
source: "https://github.com/ROCm/ROCm/issues/5990"
tool: rocminfo
name: AMD Radeon RX 9070 XT
target: gfx1201
pci_id: "0x7550"
figures:
  units: 64
  clocks.max_mhz: 2460
  memory.reported_mib: 16304
  memory.l2_mib: 8
  limits.warp_size: 32
  limits.max_threads_per_block: 1024
  limits.max_threads_per_unit: 1024
  limits.max_warps_per_unit: 32
  limits.shared_bytes_per_block: 65536
  limits.partitions: 2
