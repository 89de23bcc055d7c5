story: One GPU node works, and another advertises nothing.
objects:
- {node: gpu-1, gpus: 1}
- {node: gpu-2, labels: {nvidia.com/gpu.present: "true"}}
ask: check
verdict: degraded
rules: [device-plugin-missing]
says: [gpu-2]
