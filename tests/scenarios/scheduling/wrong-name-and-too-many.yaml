story: Under its right name the request is also too large, and one fix mends both.
long: true
objects:
- {node: gpu-1, gpus: 2, resource: nvidia.com/gpu.shared}
- {pod: train, gpus: 4}
ask: train
verdict: blocked
rules: [wrong-resource-name]
fix: 1
