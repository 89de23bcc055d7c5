story: A card that KAI shares is not free for a whole-GPU pod of the default scheduler.
objects:
- {node: gpu-1, gpus: 1}
- {pod: gpu-reservation-a, gpus: 1, namespace: kai-resource-reservation, at: gpu-1, labels: {runai-gpu-group: c1}, state: running}
- pod: x
  gpus: 0
  annotations: {pod-group-name: pg-x, gpu-fraction: 0.5}
  spec: {schedulerName: kai-scheduler}
  at: gpu-1
  labels: {runai-gpu-group: c1}
  state: running
  ends: true
- {pod: train, gpus: 1}
ask: train
verdict: waiting
rules: [gpus-busy]
long: true
