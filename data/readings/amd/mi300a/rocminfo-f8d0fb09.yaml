gpu: amd/mi300a
source: "https://github.com/D-W-Chiang/JACC.jl/blob/a6fdda42298a4d346e7f41c1a8c5644926632703/results.sysinfo.txt"
tool: rocminfo
name: AMD Instinct MI300A
target: gfx942
pci_id: "0x74a0"
figures:
  units: 228
  clocks.max_mhz: 2100
  memory.reported_mib: 96430
  memory.l2_mib: 4
  limits.warp_size: 64
  limits.max_threads_per_block: 1024
  limits.max_threads_per_unit: 2048
  limits.max_warps_per_unit: 32
  limits.shared_bytes_per_block: 65536
  limits.partitions: 4
