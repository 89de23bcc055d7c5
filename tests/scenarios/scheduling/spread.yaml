story: A zone without GPUs counts as an empty zone.
objects:
- {node: gpu-1, gpus: 4, labels: {topology.kubernetes.io/zone: a}}
- {node: cpu-1, labels: {topology.kubernetes.io/zone: b}}
- deployment: serve
  replicas: 2
  gpus: 1
  spec: {topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: serve}}}]}
ask: deploy/serve
verdict: blocked
rules: [topology-spread]
silent: [volume-conflict]
says: [1 of 2 pods]
fix: 1
