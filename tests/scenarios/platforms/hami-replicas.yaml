story: Replicas are counted in shares of cards, not in slots.
objects:
- node: gpu-1
  gpus: 10
  labels: {gpu: 'on'}
  annotations: {hami.io/node-nvidia-register: '[{"id": "GPU-gpu-1-0", "count": 10, "devmem": 15360, "devcore": 100, "type": "NVIDIA-Tesla T4", "health": true}]'}
ask: fit --gpu 0.5 --replicas 8
verdict: waiting
rules: [gpu-share-unavailable]
says: [room for 2]
long: true
