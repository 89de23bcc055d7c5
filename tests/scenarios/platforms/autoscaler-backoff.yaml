story: The cloud refused the machine; the status ConfigMap says why.
objects:
- {node: cpu-1}
- {kind: ConfigMap, name: cluster-autoscaler-status, namespace: kube-system,
   data: {status: "nodeGroups:\n- scaleUp:\n    backoffInfo:\n      errorMessage: Quota NVIDIA_L4_GPUS exceeded\n"}}
- {pod: train, gpus: 1, events: [[Normal, TriggeredScaleUp, "pod triggered scale-up: [{gpu-pool 0->1 (max: 4)}]"],
                                 [Normal, NotTriggerScaleUp, "pod didn't trigger scale-up: 1 Insufficient nvidia.com/gpu, 1 in backoff after failed scale-up"]]}
ask: train
verdict: blocked
rules: [autoscaler-cannot-scale]
says: [NVIDIA_L4_GPUS]
