story: The required GPUs come when the driver is installed.
objects:
- {node: gpu-1, labels: {nvidia.com/gpu.present: 'true', nvidia.com/gpu.count: 1, node.kubernetes.io/instance-type: g5.xlarge}}
- {daemonset: nvidia-driver-daemonset, container: nvidia-driver-ctr, state: {unready: true, minutes: 4}}
- {pod: train, gpus: 8}
ask: check --require nvidia.com/gpu=8
verdict: waiting
rules: [driver-not-ready]
long: true
