story: The pod is nominated for a NodeClaim that failed to launch.
objects:
- {node: cpu-1, labels: {karpenter.sh/nodepool: default}}
- apiVersion: karpenter.sh/v1
  kind: NodePool
  name: gpu
  spec: {template: {spec: {requirements: [{key: karpenter.k8s.aws/instance-gpu-name, operator: In, values: [l4]}]}}}
- apiVersion: karpenter.sh/v1
  kind: NodeClaim
  name: gpu-x
  status: {conditions: [{type: Launched, status: Unknown, reason: LaunchFailed, message: 'creating instance, UnauthorizedOperation: not authorized to perform ec2:RunInstances'}]}
- {pod: t, gpus: 1, events: [[Normal, Nominated, 'Pod should schedule on: nodeclaim/gpu-x']]}
ask: t
verdict: blocked
rules: [autoscaler-cannot-scale]
long: true
