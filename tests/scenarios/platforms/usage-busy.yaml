story: The idle card is held by nobody, and the holder is near the target.
objects:
- {node: node-a, gpus: 2}
- {daemonset: dcgm-exporter, namespace: monitoring, state: running}
- {pod: train, gpus: 1, state: running}
metrics: |
  DCGM_FI_DEV_GPU_UTIL{gpu="0",namespace="default",pod="train"} 71
  DCGM_FI_DEV_GPU_UTIL{gpu="1"} 0
ask: nodes --usage
verdict: healthy
says: ["71"]
silent: [gpu-idle]
