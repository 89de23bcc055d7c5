story: A TPU is not a GPU.
objects:
- node: tpu-1
  gpus: 4
  resource: google.com/tpu
  labels: {cloud.google.com/gke-tpu-accelerator: tpu-v5-lite-podslice, cloud.google.com/gke-tpu-topology: 2x2}
- pod: a
  gpus: 4
  resource: google.com/tpu
  selects: {cloud.google.com/gke-tpu-accelerator: tpu-v5-lite-podslice, cloud.google.com/gke-tpu-topology: 2x2}
  state: running
  log: 'W tensorflow/stream_executor/platform/default/dso_loader.cc:64] Could not load dynamic library ''libcuda.so.1''; dlerror: libcuda.so.1: cannot open shared object file: No such file or directory

  TPU devices: 4

  step 100 loss 0.3'
ask: fit --gpu 1
verdict: blocked
rules: [wrong-resource-name]
long: true
