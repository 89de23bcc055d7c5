story: The memory is there, and the cores are held by a job that will end.
long: true
objects:
- {node: node-a, gpus: 10, annotations: {hami.io/node-nvidia-register: '[{"id":"GPU-a","count":10,"devmem":15360,"devcore":100,"type":"NVIDIA-Tesla T4","health":true}]'}}
- {pod: first, gpus: 1, at: node-a, ends: true, annotations: {hami.io/vgpu-devices-allocated: "GPU-a,NVIDIA,3000,80:;"}, spec: {schedulerName: hami-scheduler}, state: running}
- {pod: second, gpus: 1, asks: {nvidia.com/gpumem: 3000, nvidia.com/gpucores: 30}, spec: {schedulerName: hami-scheduler},
   events: [[Warning, FilteringFailed, 1 nodes CardInsufficientCore(node-a)]]}
ask: second
verdict: waiting
rules: [gpu-share-unavailable]
