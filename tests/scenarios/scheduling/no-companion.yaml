story: The pod must run beside a cache that does not exist.
objects:
- {node: gpu-1, gpus: 1}
- job: train
  gpus: 1
  spec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: cache}}}]}}}
ask: job/train
verdict: blocked
rules: [pod-affinity-conflict]
says: [app=cache]
fix: 1
