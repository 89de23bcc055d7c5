story: The memory that is asked for is there as a MIG slice.
objects:
- node: m-1
  has: {nvidia.com/mig-3g.40gb: 2}
  labels: {nvidia.com/gpu.product: NVIDIA-A100-SXM4-80GB, nvidia.com/gpu.memory: 81920, nvidia.com/mig.strategy: mixed, nvidia.com/mig-3g.40gb.memory: 40192}
ask: fit --gpu-memory 20Gi
verdict: healthy
long: true
