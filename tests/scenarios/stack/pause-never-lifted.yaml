story: The operator paused the plugin for an upgrade that ended long ago.
objects:
- {node: gpu-1, gpus: 0, labels: {nvidia.com/gpu.present: 'true', nvidia.com/gpu.deploy.device-plugin: paused-for-driver-upgrade}}
- {daemonset: nvidia-driver-daemonset, container: nvidia-driver-ctr, state: {minutes: 30000}}
- {plugin: nvidia-device-plugin-daemonset, selects: {nvidia.com/gpu.deploy.device-plugin: 'true'}, pods: 0}
- {pod: train, gpus: 1}
ask: train
verdict: blocked
rules: [device-plugin-not-scheduled]
long: true
