story: The plugin still advertises GPUs while the driver's upgrade fails.
objects:
- {node: gpu-1, gpus: 4, labels: {nvidia.com/gpu.present: 'true', nvidia.com/gpu.deploy.driver: 'true'}}
- daemonset: nvidia-driver-daemonset
  container: nvidia-driver-ctr
  state: {crash: 1}
  log: Could not unload NVIDIA driver kernel modules, driver is in use
- {plugin: nvidia-device-plugin-daemonset, state: running}
ask: check
verdict: degraded
rules: [driver-not-ready]
long: true
