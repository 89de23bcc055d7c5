story: One pod is above the whole quota; the sweep finds the Job that has no pod.
objects:
- {node: gpu-1, gpus: 4}
- {kind: ResourceQuota, name: gpus, spec: {hard: {requests.nvidia.com/gpu: 2}}}
- {until: get quota, has: 0/2}
- {deployment: serve, gpus: 4, pods: 0}
- {until: get events, has: FailedCreate}
ask: -A
verdict: blocked
rules: [quota-exceeded]
fix: 1
