story: The user asks about the crashing driver itself.
objects:
- {node: gpu-1, labels: {nvidia.com/gpu.present: 'true'}}
- daemonset: nvidia-driver-daemonset
  container: nvidia-driver-ctr
  image: nvcr.io/nvidia/driver:550.54.15-ubuntu22.04
  state: {crash: 1}
  log: 'Resolving Linux kernel version...

  Could not resolve Linux kernel version

  Stopping NVIDIA persistence daemon...

  Unmounting NVIDIA driver rootfs...'
ask: ds/nvidia-driver-daemonset
verdict: blocked
rules: [driver-not-ready]
long: true
