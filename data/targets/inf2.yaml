architecture: neuroncore-v2
notes: |
  The name that the Neuron compiler takes for this chip.
