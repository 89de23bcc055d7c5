story: A DaemonSet that asks for a GPU also covers a node without one.
objects:
- {node: gpu-1, gpus: 1}
- {node: cpu-1}
- {daemonset: burn, gpus: 1, pods: 2}
ask: ds/burn
verdict: blocked
rules: [selector-mismatch]
long: true
