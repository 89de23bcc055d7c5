story: The GPU pool has no nodes, and a taint that the pod does not tolerate.
objects:
- {node: cpu-1, labels: {karpenter.sh/nodepool: default}}
- apiVersion: karpenter.sh/v1
  kind: NodePool
  name: gpu
  spec: {template: {spec: {requirements: [{key: karpenter.k8s.aws/instance-gpu-name, operator: In, values: [l4]}]}}}
- pod: t
  gpus: 1
  events: [[Warning, FailedScheduling, 'Failed to schedule pod, incompatible with nodepool "gpu", daemonset overhead={"cpu":"180m"}, did not tolerate nvidia.com/gpu=true:NoSchedule; incompatible with nodepool "default", no instance type satisfied resources {"nvidia.com/gpu":"1"} and requirements karpenter.k8s.aws/instance-category In [c m r] (no instance type has enough resources)']]
ask: t
verdict: blocked
rules: [autoscaler-cannot-scale]
says: [tolerations]
long: true
