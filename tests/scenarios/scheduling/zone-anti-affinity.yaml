story: A pod on a CPU node keeps ours out of the whole zone.
objects:
- {node: gpu-1, gpus: 1, labels: {topology.kubernetes.io/zone: a}}
- {node: cpu-1, labels: {topology.kubernetes.io/zone: a}}
- pod: database
  at: cpu-1
  spec: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {noisy: "yes"}}}]}}}
- {pod: train, gpus: 1, labels: {noisy: "yes"}}
ask: train
verdict: blocked
rules: [pod-affinity-conflict]
silent: [topology-spread]
says: [default/database]
