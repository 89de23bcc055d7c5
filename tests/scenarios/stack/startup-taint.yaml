story: A new node still has its startup taint.
objects:
- {node: gpu-1, gpus: 1, taints: [node.cilium.io/agent-not-ready=true], labels: {node.kubernetes.io/instance-type: g5.xlarge}}
- {pod: t, gpus: 1}
ask: t
verdict: waiting
rules: [node-unavailable]
long: true
