story: The pod selects a TPU topology that no node has.
objects:
- {node: tpu-1, gpus: 4, resource: google.com/tpu, labels: {cloud.google.com/gke-tpu-accelerator: tpu-v5-lite-podslice, cloud.google.com/gke-tpu-topology: 2x2}}
- {pod: app, gpus: 4, resource: google.com/tpu, selects: {cloud.google.com/gke-tpu-accelerator: tpu-v5-lite-podslice, cloud.google.com/gke-tpu-topology: 2x3}}
ask: app
verdict: blocked
rules: [tpu-topology]
says: [2x2]
