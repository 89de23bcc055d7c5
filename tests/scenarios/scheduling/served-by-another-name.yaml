story: The pod asks for the usual name on a node whose plugin uses its own.
long: true
objects:
- {node: gpu-1, has: {volcano.sh/vgpu-number: 10}, labels: {nvidia.com/gpu.present: "true"}}
- {pod: train, gpus: 1}
ask: train
verdict: blocked
rules: [wrong-resource-name]
silent: [device-plugin-missing]
