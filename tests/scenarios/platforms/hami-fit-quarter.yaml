story: A quarter of the memory fits beside a running share.
long: true
objects:
- {node: node-a, gpus: 10, annotations: {hami.io/node-nvidia-register: '[{"id":"GPU-a","count":10,"devmem":15360,"devcore":100,"type":"NVIDIA-Tesla T4","health":true}]'}}
- {pod: share, gpus: 1, at: node-a, annotations: {hami.io/vgpu-devices-allocated: "GPU-a,NVIDIA,3000,0:;"}, spec: {schedulerName: hami-scheduler}, state: running}
ask: fit --gpu 0.25
verdict: healthy
