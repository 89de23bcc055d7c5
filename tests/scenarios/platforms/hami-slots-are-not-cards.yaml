story: Two of ten slots need two cards.
long: true
objects:
- {node: node-a, gpus: 10, annotations: {hami.io/node-nvidia-register: '[{"id":"GPU-a","count":10,"devmem":15360,"devcore":100,"type":"NVIDIA-Tesla T4","health":true}]'}}
- {pod: pair, gpus: 2, asks: {nvidia.com/gpumem: 1000}, spec: {schedulerName: hami-scheduler}, events: [[Warning, FilteringFailed, no available node]]}
ask: pair
verdict: blocked
rules: [gpu-share-misconfigured]
says: [different cards]
