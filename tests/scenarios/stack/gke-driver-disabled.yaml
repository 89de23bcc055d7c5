story: A GKE pool was made without a driver.
objects:
- node: gke-c-gpu-1
  taints: [nvidia.com/gpu=present]
  labels: {cloud.google.com/gke-accelerator: nvidia-l4, node.kubernetes.io/instance-type: g2-standard-8}
  info: {kubeletVersion: v1.30.3-gke.1639000}
- plugin: nvidia-gpu-device-plugin-small-cos
  namespace: kube-system
  container: nvidia-gpu-device-plugin
  image: gke.gcr.io/nvidia-gpu-device-plugin:v1.0.33-gke.1
  tolerates: [nvidia.com/gpu]
  init: [nvidia-driver-installer, partition-gpus]
  state: {init: nvidia-driver-installer, minutes: 90}
  log: 'GPU driver auto installation is disabled.

  Waiting for GPU driver libraries to be available.'
- {pod: train, gpus: 1, tolerates: [nvidia.com/gpu]}
ask: train
verdict: blocked
rules: [driver-not-ready]
long: true
