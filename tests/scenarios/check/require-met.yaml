story: With --require only the count decides; the bad GPU is a warning.
objects:
- {node: gpu-1, gpus: 8, healthy: 7}
ask: check --require nvidia.com/gpu=7
verdict: healthy
rules: [gpus-unhealthy]
says: [warning]
