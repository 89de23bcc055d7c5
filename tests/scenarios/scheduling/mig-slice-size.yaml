story: The slice that the pod asks for is not offered; the smallest that is large enough is.
objects:
- {node: gpu-1, has: {nvidia.com/mig-1g.5gb: 2, nvidia.com/mig-3g.20gb: 1, nvidia.com/mig-7g.40gb: 1}}
- {pod: train, gpus: 1, resource: nvidia.com/mig-2g.10gb}
ask: train
verdict: blocked
rules: [wrong-resource-name]
says: ["Ask for `nvidia.com/mig-3g.20gb`"]
