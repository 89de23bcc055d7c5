story: The pool is at its maximum, and the job that fills it will end.
long: true
objects:
- {node: gpu-1, gpus: 1}
- {pod: first, gpus: 1, ends: true, state: running}
- {pod: train, gpus: 1, events: [[Normal, NotTriggerScaleUp, "pod didn't trigger scale-up: 1 max node group size reached"]]}
ask: train
verdict: waiting
rules: [autoscaler-cannot-scale, gpus-busy]
