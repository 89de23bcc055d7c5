story: The operator's driver is still installing.
long: true
objects:
- {node: gpu-1, labels: {nvidia.com/gpu.present: "true", nvidia.com/gpu.deploy.device-plugin: "true"}}
- {daemonset: nvidia-driver-daemonset, namespace: gpu-operator, container: nvidia-driver-ctr, state: {unready: true, minutes: 3}}
ask: check
verdict: waiting
rules: [driver-not-ready]
