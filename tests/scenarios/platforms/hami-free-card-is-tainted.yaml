story: The only card with room is on a node that the pod does not tolerate.
objects:
- node: gpu-1
  gpus: 10
  labels: {gpu: 'on'}
  annotations: {hami.io/node-nvidia-register: '[{"id": "GPU-gpu-1-0", "count": 10, "devmem": 15360, "devcore": 100, "type": "NVIDIA-Tesla T4", "health": true}]'}
- node: gpu-2
  gpus: 10
  labels: {gpu: 'on'}
  annotations: {hami.io/node-nvidia-register: '[{"id": "GPU-gpu-2-0", "count": 10, "devmem": 15360, "devcore": 100, "type": "NVIDIA-Tesla T4", "health": true}]'}
  taints: [team=x]
- pod: a
  gpus: 1
  at: gpu-1
  asks: {nvidia.com/gpumem: 15000}
  spec: {schedulerName: hami-scheduler}
  state: running
  annotations: {hami.io/vgpu-devices-allocated: 'GPU-gpu-1-0,NVIDIA,15000,0:;'}
- pod: w
  gpus: 1
  spec: {schedulerName: hami-scheduler}
  events: [[Warning, FilteringFailed, 1 nodes CardInsufficientMemory(gpu-1)]]
  asks: {nvidia.com/gpumem: 8000}
ask: w
verdict: blocked
rules: [gpu-share-unavailable]
long: true
