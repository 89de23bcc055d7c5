story: A DaemonSet whose selector matches no node makes no pod and no event.
objects:
- {node: gpu-1, gpus: 1, labels: {pool: gpu}}
- {daemonset: warmer, gpus: 1, pods: 0, selects: {pool: GPU}}
ask: ds/warmer
verdict: blocked
rules: [selector-mismatch]
fix: 1
