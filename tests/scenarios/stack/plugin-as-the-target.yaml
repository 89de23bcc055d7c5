story: The user asks about the crashing device plugin itself.
objects:
- {node: k3d-gpu-server-0}
- {apiVersion: node.k8s.io/v1, kind: RuntimeClass, name: nvidia, handler: nvidia}
- plugin: nvidia-device-plugin-daemonset
  pods: 1
  state: {crash: 1}
  log: 'E0101 factory.go:112] Incompatible strategy detected auto

  E0101 main.go:173] error starting plugins: error getting plugins: failed to construct resource managers: invalid device discovery strategy'
ask: ds/nvidia-device-plugin-daemonset
verdict: blocked
rules: [nvidia-runtime-not-used]
long: true
