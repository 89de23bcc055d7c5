story: The only GPU is on a cordoned node.
long: true
objects:
- {node: gpu-1, gpus: 1, spec: {unschedulable: true}}
ask: check --require nvidia.com/gpu=1
verdict: blocked
rules: [node-unavailable]
says: [uncordon]
