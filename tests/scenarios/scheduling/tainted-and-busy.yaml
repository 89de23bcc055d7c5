story: The taint must be tolerated, and after that the pod still waits its turn.
objects:
- {node: gpu-1, gpus: 1, taints: [nvidia.com/gpu=present]}
- {pod: holder, gpus: 1, ends: true, at: gpu-1}
- {pod: train, gpus: 1}
ask: train
verdict: blocked
rules: [missing-toleration, gpus-busy]
says: [then waits its turn on gpu-1]
never: [starts by itself, "checked:"]
