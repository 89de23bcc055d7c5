story: The node that was promised cannot be had.
long: true
objects:
- {node: cpu-1, labels: {karpenter.sh/nodepool: general}}
- {apiVersion: karpenter.sh/v1, kind: NodeClaim, name: gpu-x7k2p, events: [[Warning, InsufficientCapacityError, "creating instance, VcpuLimitExceeded"]]}
- {pod: train, gpus: 1, events: [[Normal, Nominated, "Pod should schedule on: nodeclaim/gpu-x7k2p"]]}
ask: train
verdict: blocked
rules: [autoscaler-cannot-scale]
says: [VcpuLimitExceeded]
