story: Replicas of half a card are counted card by card.
objects:
- {node: gpu-1, gpus: 2, labels: {nvidia.com/gpu.memory: '15360'}}
- {pod: gpu-reservation-a, gpus: 1, namespace: kai-resource-reservation, at: gpu-1, labels: {runai-gpu-group: c1}, state: running}
- pod: x
  gpus: 0
  annotations: {pod-group-name: pg-x, gpu-fraction: 0.5}
  spec: {schedulerName: kai-scheduler}
  at: gpu-1
  labels: {runai-gpu-group: c1}
  state: running
- pod: y
  gpus: 0
  annotations: {pod-group-name: pg-y, gpu-memory: 4000}
  spec: {schedulerName: kai-scheduler}
  at: gpu-1
  state: running
  labels: {runai-gpu-group: c1}
ask: fit --gpu 0.5 --replicas 5
verdict: waiting
rules: [gpu-share-unavailable]
says: [room for 2]
long: true
