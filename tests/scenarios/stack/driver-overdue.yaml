story: The driver is not ready after 40 minutes, which is more than its probe allows.
long: true
objects:
- {node: gpu-1, labels: {nvidia.com/gpu.present: "true", nvidia.com/gpu.deploy.device-plugin: "true"}}
- {daemonset: nvidia-driver-daemonset, namespace: gpu-operator, container: nvidia-driver-ctr, state: {unready: true, minutes: 40}}
- {pod: app, gpus: 1}
ask: app
verdict: blocked
rules: [driver-not-ready]
