story: A k3d node advertises nothing, and no device plugin is installed.
objects:
- {node: k3d-gpu-server-0, info: {kubeletVersion: v1.32.4+k3s1}}
- {pod: train, gpus: 1}
ask: train
verdict: blocked
rules: [device-plugin-missing]
confidence: likely
silent: [no-gpu-nodes, device-plugin-failing]
says: [may have no GPU at all, docker exec k3d-gpu-server-0]
