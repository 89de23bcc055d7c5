story: Two replicas repel each other, and there is one GPU node.
objects:
- {node: gpu-1, gpus: 4}
- {pod: first, labels: {role: model}, state: running}
- deployment: serve
  gpus: 1
  spec: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {role: model}}}]}}}
ask: deploy/serve
verdict: blocked
rules: [pod-affinity-conflict]
fix: 1
