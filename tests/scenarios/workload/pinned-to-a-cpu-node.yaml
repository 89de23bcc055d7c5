story: A pod pinned by nodeName runs on a node that never had a GPU.
long: true
objects:
- {node: cpu-1}
- {pod: app, gpus: 1, at: cpu-1, state: running}
ask: app
verdict: degraded
rules: [gpu-not-visible]
says: [nodeName]
