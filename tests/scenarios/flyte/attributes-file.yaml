story: The attributes give every task a GPU, on a cluster that has none.
objects:
- {node: cpu-1}
file: |
  project: flytesnacks
  domain: development
  defaults: {cpu: "8", gpu: "1", memory: 32Gi, storage: "32Gi"}
  limits: {cpu: "8", gpu: "1", memory: 32Gi, storage: "32Gi"}
ask: fit -f file.yaml
verdict: blocked
rules: [no-gpu-nodes, flyte-default-gpu]
says: [every task in the project will hang, "`storage` is accepted and ignored", 'defaults: {cpu: "8", memory: "32Gi"}']
