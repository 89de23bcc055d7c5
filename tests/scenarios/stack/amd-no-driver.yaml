story: AMD's plugin finds no amdgpu driver; its labeller has the same image.
objects:
- {node: gpu-1, labels: {feature.node.kubernetes.io/amd-gpu: "true"}}
- {daemonset: amdgpu-labeller-daemonset, namespace: kube-system, image: "rocm/k8s-device-plugin:labeller-latest", state: running}
- {plugin: amdgpu-device-plugin-daemonset, namespace: kube-system, image: rocm/k8s-device-plugin, state: {crash: 2}, log: amdgpu driver unavailable}
- {pod: app, gpus: 1, resource: amd.com/gpu}
ask: app
verdict: blocked
rules: [driver-not-ready]
says: [amdgpu, /dev/kfd]
never: [NVIDIA, nvidia]
