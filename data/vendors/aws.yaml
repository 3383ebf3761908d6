name: AWS
order: 4
words:
  unit: NeuronCore
