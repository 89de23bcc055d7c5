story: Gt compares integers, so "20Gi" matches nothing.
objects:
- {node: gpu-1, gpus: 1, labels: {nvidia.com/gpu.memory: 40960}}
- deployment: serve
  gpus: 1
  spec: {affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: nvidia.com/gpu.memory, operator: Gt, values: [20Gi]}]}]}}}}
ask: deploy/serve
verdict: blocked
rules: [invalid-affinity]
says: [can never match, Gt 20480]
fix: 1
