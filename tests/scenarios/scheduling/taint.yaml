story: A k3d node has a free GPU and a taint.
objects:
- {node: k3d-gpu-server-0, gpus: 1, taints: [nvidia.com/gpu=present], info: {kubeletVersion: v1.32.4+k3s1}}
- {pod: train, gpus: 1}
ask: train
verdict: blocked
rules: [missing-toleration]
silent: [gpus-busy, node-unavailable]
fix: 1
