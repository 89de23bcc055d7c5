story: A typo in the resource name passes the API server.
objects:
- {node: gpu-1, gpus: 1}
- {pod: train, gpus: 1, resource: nvidia.com/gpus}
ask: train
verdict: blocked
rules: [wrong-resource-name]
fix: 1
