story: The pod's status still says Running, and its node has gone silent.
long: true
objects:
- {node: gpu-1, gpus: 1, status: {conditions: [{type: Ready, status: Unknown, message: Kubelet stopped posting node status., lastTransitionTime: "2025-01-01T00:00:00Z"}]}}
- {pod: app, gpus: 1, at: gpu-1, state: running}
ask: app
verdict: failed
rules: [node-lost]
says: [stopped responding]
