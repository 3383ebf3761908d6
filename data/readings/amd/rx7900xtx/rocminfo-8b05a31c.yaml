gpu: amd/rx7900xtx
source: "https://github.com/ROCm/ROCm/issues/5725"
tool: rocminfo
name: Radeon RX 7900 XTX
target: gfx1100
pci_id: "0x744c"
figures:
  units: 96
  clocks.max_mhz: 2526
  memory.reported_mib: 24560
  memory.l2_mib: 6
  limits.warp_size: 32
  limits.max_threads_per_block: 1024
  limits.max_threads_per_unit: 1024
  limits.max_warps_per_unit: 32
  limits.shared_bytes_per_block: 65536
  limits.partitions: 2
