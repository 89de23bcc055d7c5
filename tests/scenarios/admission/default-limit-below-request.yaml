story: A LimitRange's default limit is below the request.
objects:
- {node: gpu-1, gpus: 1}
- {kind: LimitRange, name: lr, spec: {limits: [{type: Container, default: {memory: 512Mi, cpu: 500m}}]}}
- {job: train, pods: 0, spec: {containers: [{name: main, image: x, resources: {limits: {nvidia.com/gpu: 1}, requests: {memory: 16Gi}}}]}}
- {until: get events, has: FailedCreate}
ask: job/train
verdict: blocked
rules: [limit-range]
long: true
