gpu: nvidia/rtx4080-super
source: "https://github.com/utkuozdemir/nvidia_gpu_exporter/blob/e656cd81a180e7e0e7862b53c9acd4c2fb0f590b/internal/captures/linux-x86_64__nvidia-geforce-rtx-4080-super__595.71.05.txt"
tool: nvidia-smi --query-gpu
name: NVIDIA GeForce RTX 4080 SUPER
target: sm_89
pci_id: "0x2702"
figures:
  clocks.max_mhz: 3165
  tdp_watts: 320
  memory.reported_mib: 16376
  memory.gbps_per_pin: 23.002
