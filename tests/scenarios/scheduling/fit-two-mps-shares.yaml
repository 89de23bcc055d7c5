story: The scheduler would place two MPS shares, and the kubelet would refuse them.
objects:
- node: a
  gpus: 4
  labels: {nvidia.com/gpu.product: Tesla-T4-SHARED, nvidia.com/gpu.memory: 15360, nvidia.com/gpu.count: 1, nvidia.com/gpu.replicas: 4, nvidia.com/gpu.sharing-strategy: mps}
ask: fit --gpu 2
verdict: blocked
rules: [device-allocation-failed]
long: true
