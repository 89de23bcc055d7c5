story: What fits the node is below a LimitRange's minimum, so the fix is not called checked.
objects:
- {node: gpu-1, gpus: 2}
- {kind: LimitRange, name: lr, spec: {limits: [{type: Container, min: {cpu: 20}}]}}
- {deployment: serve, gpus: 1, asks: {cpu: 32}}
ask: deploy/serve
verdict: blocked
rules: [request-exceeds-node]
never: [(checked]
long: true
