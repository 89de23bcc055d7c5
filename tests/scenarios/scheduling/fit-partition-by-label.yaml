story: GKE offers MIG slices as plain GPUs, and names their size in a label.
objects:
- node: gke-1
  gpus: 7
  labels: {cloud.google.com/gke-accelerator: nvidia-tesla-a100, cloud.google.com/gke-gpu-partition-size: 1g.5gb, node.kubernetes.io/instance-type: a2-highgpu-1g}
ask: fit --gpu A100:1 --partition 1g.5gb
verdict: healthy
long: true
