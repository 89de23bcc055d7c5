story: A Deployment holds the only GPU, and the autoscaler may add another node.
long: true
objects:
- {node: gpu-1, gpus: 1, spec: {providerID: "aws:///us-east-1a/i-1"}}
- {kind: ConfigMap, name: cluster-autoscaler-status, namespace: kube-system, data: {status: "autoscalerStatus: Running"}}
- {deployment: serve, gpus: 1, state: running}
ask: fit --gpu 1
verdict: unknown
rules: [gpus-busy]
