story: The stuck pod holds the quota that its replacement needs.
objects:
- {node: gpu-1, gpus: 2, taints: [nvidia.com/gpu=present]}
- {kind: ResourceQuota, name: q, spec: {hard: {requests.nvidia.com/gpu: 1}}}
- {until: get resourcequota q -o yaml, has: used}
- {deployment: serve, gpus: 1}
ask: deploy/serve
verdict: blocked
rules: [missing-toleration]
says: [must stop it first]
long: true
