story: A not-ready taint is never one to tolerate.
objects:
- {node: gpu-1, gpus: 1, taints: [node.kubernetes.io/not-ready], status: {conditions: [{type: Ready, status: "False", message: PLEG is not healthy}]}}
- {pod: train, gpus: 1}
ask: train
verdict: blocked
rules: [node-unavailable]
silent: [missing-toleration]
says: [PLEG]
never: [tolerations, tolerate `]
