story: The selected label appears only once the driver is installed.
objects:
- {node: gpu-1, labels: {nvidia.com/gpu.present: 'true'}}
- {daemonset: nvidia-driver-daemonset, state: {unready: true, minutes: 3}}
- {pod: t, gpus: 1, selects: {nvidia.com/gpu.product: NVIDIA-A100-SXM4-80GB}}
ask: t
verdict: waiting
rules: [driver-not-ready]
silent: [selector-mismatch]
long: true
