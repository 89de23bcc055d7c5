story: An empty AWS node group does not say that it has GPUs.
long: true
objects:
- {node: cpu-1}
- {pod: train, gpus: 1, events: [[Normal, NotTriggerScaleUp, "pod didn't trigger scale-up: 2 Insufficient nvidia.com/gpu"]]}
ask: train
verdict: blocked
rules: [autoscaler-cannot-scale]
says: [node-template/resources/nvidia.com/gpu]
