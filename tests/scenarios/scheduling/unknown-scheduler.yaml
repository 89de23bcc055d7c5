story: Nothing answers to the scheduler's name.
objects:
- {node: gpu-1, gpus: 1}
- {deployment: serve, gpus: 1, spec: {schedulerName: gpu-scheduler}}
ask: deploy/serve
verdict: blocked
rules: [scheduler-missing]
silent: [scheduling-gated]
fix: 1
