name: Tenstorrent
order: 5
words:
  unit: Tensix core
  device: chip
