story: A node that is being scaled down is no fault of the cluster.
objects:
- {node: gpu-1, gpus: 1}
- {node: gpu-2, gpus: 1, taints: [karpenter.sh/disrupted]}
- {node: gpu-3, gpus: 1, taints: [ToBeDeletedByClusterAutoscaler=1700000000]}
ask: check
verdict: healthy
rules: [node-unavailable]
long: true
