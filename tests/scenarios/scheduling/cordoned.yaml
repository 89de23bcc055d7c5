story: The GPU node is cordoned.
objects:
- {node: gpu-1, gpus: 1, spec: {unschedulable: true}}
- {pod: train, gpus: 1}
ask: train
verdict: blocked
rules: [node-unavailable]
fix: 1
