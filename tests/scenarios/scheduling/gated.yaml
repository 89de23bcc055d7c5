story: A gate leaves no event, and hides a taint behind it.
objects:
- {node: gpu-1, gpus: 1, taints: [nvidia.com/gpu=present]}
- {pod: train, gpus: 1, spec: {schedulingGates: [{name: example.com/approval}]}}
ask: train
verdict: blocked
rules: [scheduling-gated, missing-toleration]
silent: [scheduler-missing]
never: ["checked:"]
