story: A Deployment was created paused.
objects:
- {node: gpu-1, gpus: 1}
- {deployment: serve, gpus: 1, pods: 0, outer: {paused: true}}
ask: deploy/serve
verdict: blocked
rules: [scheduling-gated]
long: true
