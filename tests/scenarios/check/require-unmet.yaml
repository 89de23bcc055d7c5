story: Eight are required, and seven are healthy.
long: true
objects:
- {node: gpu-1, gpus: 8, healthy: 7}
ask: check --require nvidia.com/gpu=8
verdict: blocked
rules: [gpus-unhealthy]
