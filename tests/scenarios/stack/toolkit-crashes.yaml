story: The operator's driver is ready, and its toolkit crashes.
long: true
objects:
- {node: gpu-1, labels: {nvidia.com/gpu.present: "true", nvidia.com/gpu.deploy.device-plugin: "true"}}
- {daemonset: nvidia-driver-daemonset, namespace: gpu-operator, container: nvidia-driver-ctr, state: running}
- {daemonset: nvidia-container-toolkit-daemonset, namespace: gpu-operator, init: [driver-validation], state: {crash: 1}, log: "unable to setup runtime: unable to dial: no such file or directory"}
- {pod: app, gpus: 1}
ask: app
verdict: blocked
rules: [toolkit-failing]
says: [unable to dial]
