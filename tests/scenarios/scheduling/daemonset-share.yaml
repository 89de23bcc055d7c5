story: The pod would fit an empty node, but a DaemonSet's share never frees up.
objects:
- {node: gpu-1, gpus: 1, memory: 16Gi}
- {daemonset: agent, asks: {memory: 2Gi}, state: running}
- {pod: train, gpus: 1, asks: {memory: 15Gi}}
ask: train
verdict: blocked
rules: [insufficient-cpu-memory]
says: [never frees up, 14Gi]
