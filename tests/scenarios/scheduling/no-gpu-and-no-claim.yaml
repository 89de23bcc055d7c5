story: The missing claim would stop the pod on a new GPU node too.
long: true
objects:
- {node: cpu-1, labels: {node.kubernetes.io/instance-type: m5.large}}
- {pod: train, gpus: 1, spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}}
ask: train
verdict: blocked
rules: [no-gpu-nodes, volume-conflict]
