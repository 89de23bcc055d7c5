story: A Gaudi machine with no plugin.
long: true
objects:
- {node: dl-1, labels: {node.kubernetes.io/instance-type: dl1.24xlarge}}
- {pod: app, gpus: 1, resource: habana.ai/gaudi}
ask: app
verdict: blocked
rules: [device-plugin-missing]
says: [Habana]
never: [NVIDIA, nvidia]
