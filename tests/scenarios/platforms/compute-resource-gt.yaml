story: Gt compares integers, so "20Gi" matches nothing.
objects:
- {node: node-a, gpus: 1, labels: {gpu-memory: 24}}
file: |
  apiVersion: run.ai/v1
  kind: ComputeResource
  metadata: {name: large}
  spec:
    gpu: {type: gpu, count: 1}
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{matchExpressions: [{key: gpu-memory, operator: Gt, values: ["20Gi"]}]}]
ask: fit -f file.yaml
verdict: blocked
rules: [invalid-affinity]
never: ["checked: ", kubectl patch]
