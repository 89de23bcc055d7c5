story: A LimitRange allows one GPU to a container.
objects:
- {node: gpu-1, gpus: 4}
- {kind: LimitRange, name: small, spec: {limits: [{type: Container, max: {nvidia.com/gpu: 1}}]}}
- {job: train, gpus: 2, pods: 0}
- {until: get events, has: FailedCreate}
ask: job/train
verdict: blocked
rules: [limit-range]
silent: [quota-exceeded, invalid-gpu-request]
fix: 1
