story: A pod with all of a card's cores leaves no share, whatever memory is free.
objects:
- node: gpu-1
  gpus: 10
  labels: {gpu: 'on'}
  annotations: {hami.io/node-nvidia-register: '[{"id": "GPU-gpu-1-0", "count": 10, "devmem": 15360, "devcore": 100, "type": "NVIDIA-Tesla T4", "health": true}]'}
- pod: a
  gpus: 1
  at: gpu-1
  asks: {nvidia.com/gpumem: 2000}
  spec: {schedulerName: hami-scheduler}
  state: running
  annotations: {hami.io/vgpu-devices-allocated: 'GPU-gpu-1-0,NVIDIA,2000,100:;'}
ask: fit --gpu 0.25
verdict: blocked
rules: [gpu-share-unavailable]
long: true
