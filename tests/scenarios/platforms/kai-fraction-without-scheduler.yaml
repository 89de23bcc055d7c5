story: The default scheduler ignores the annotation, so the pod runs with no GPU.
long: true
objects:
- {node: node-a, gpus: 1}
- {pod: half, annotations: {gpu-fraction: 0.5}, state: running}
ask: half
verdict: degraded
rules: [gpu-share-misconfigured]
