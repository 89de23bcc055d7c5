story: One holder barely uses its card.
objects:
- {node: node-a, gpus: 2}
- {daemonset: dcgm-exporter, namespace: monitoring, state: running}
- {pod: notebook, gpus: 1, state: running}
metrics: |
  DCGM_FI_DEV_GPU_UTIL{gpu="0",namespace="default",pod="notebook"} 3
  DCGM_FI_DEV_GPU_UTIL{gpu="1"} 0
ask: nodes --usage
verdict: healthy
rules: [gpu-idle]
says: [3% load, one sample]
