story: Two GPUs are free, one on each node.
objects:
- {node: gpu-1, gpus: 2}
- {node: gpu-2, gpus: 2}
- {pod: a, gpus: 1, at: gpu-1, ends: true}
- {pod: b, gpus: 1, at: gpu-2, ends: true}
- {pod: train, gpus: 2}
ask: train
verdict: waiting
rules: [gpus-fragmented]
silent: [request-exceeds-node]
fix: 1
