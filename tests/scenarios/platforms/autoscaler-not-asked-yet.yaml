story: With an autoscaler, no GPU node does not mean never.
long: true
objects:
- {node: cpu-1}
- {kind: ConfigMap, name: cluster-autoscaler-status, namespace: kube-system, data: {status: "autoscalerStatus: Running"}}
ask: fit --gpu 1
verdict: unknown
rules: [autoscaler-scaling-up]
silent: [no-gpu-nodes]
