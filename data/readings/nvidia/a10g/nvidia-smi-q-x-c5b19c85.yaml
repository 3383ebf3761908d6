gpu: nvidia/a10g
source: "https://github.com/influxdata/telegraf/blob/b27263146617cefe16c0b300107b58b111a7fa57/plugins/inputs/nvidia_smi/testdata/a10g.xml"
tool: nvidia-smi -q -x
name: NVIDIA A10G
figures:
  clocks.max_mhz: 1710
  tdp_watts: 300
  memory.reported_mib: 23028
  memory.gbps_per_pin: 12.502
