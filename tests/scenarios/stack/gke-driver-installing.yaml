story: GKE's plugin pod is installing the driver in an init container.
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
  state: {init: nvidia-driver-installer, minutes: 3}
  log: 'I0101 install.go:264] Running on COS build id 18244.85.49

  I0101 installer.go:143] Downloading GPU installer from https://storage.googleapis.com/'
- {pod: train, gpus: 1, tolerates: [nvidia.com/gpu]}
ask: train
verdict: waiting
rules: [driver-not-ready]
long: true
