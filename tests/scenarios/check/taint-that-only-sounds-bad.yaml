story: A user's taint is not taken for a mark of failure.
objects:
- {node: gpu-1, gpus: 1, taints: [karpenter.sh/capacity-type=spot]}
- {pod: train, gpus: 1, tolerates: [karpenter.sh/capacity-type], state: running}
ask: check
verdict: healthy
long: true
