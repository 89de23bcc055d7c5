story: There is no GPU node, and one is on its way.
objects:
- {node: cpu-1}
- {pod: train, gpus: 1, events: [[Normal, TriggeredScaleUp, "pod triggered scale-up: [{gpu-pool 0->1 (max: 4)}]"]]}
ask: train
verdict: waiting
rules: [autoscaler-scaling-up]
silent: [no-gpu-nodes, autoscaler-cannot-scale]
