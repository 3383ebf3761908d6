architecture: neuroncore-v3
notes: |
  The name that the Neuron compiler takes for this chip.
