# tiny.yaml with the original SynthDoG's layout and effects alone. It is the baseline for what the other templates and
# effects add. grid.sh runs it.
lang: en-MY,en
template: grid
crops: grid
weights: { crops: 4, en-MY: 2 }
effects: classic
steps: 12000
batchSize: 32
learningRate: 5e-3
decay: 0.9
