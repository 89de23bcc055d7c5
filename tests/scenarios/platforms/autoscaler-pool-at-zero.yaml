story: On a cloud with an autoscaler, a model that no node has now may be a pool at zero.
objects:
- {node: gpu-1, gpus: 1, labels: {cloud.google.com/gke-accelerator: nvidia-tesla-t4}}
- {kind: ConfigMap, name: cluster-autoscaler-status, namespace: kube-system, data: {status: "autoscalerStatus: Running"}}
ask: fit --gpu A100:1
verdict: unknown
rules: [selector-mismatch]
says: [may add one]
