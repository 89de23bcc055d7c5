story: The operator crashes before it makes a plugin.
objects:
- {node: gpu-1, labels: {feature.node.kubernetes.io/pci-10de.present: 'true'}}
- {deployment: gpu-operator, image: 'nvcr.io/nvidia/gpu-operator:v25.3.0', state: {crash: 1}, log: failed to get API group resources}
ask: check
verdict: blocked
rules: [device-plugin-missing]
long: true
