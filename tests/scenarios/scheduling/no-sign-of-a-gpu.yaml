story: Unlabelled machines may hide a GPU, so the answer says how to tell.
objects:
- {node: a}
- {node: b, taints: [node-role.kubernetes.io/control-plane]}
- {pod: train, gpus: 1}
ask: train
verdict: blocked
rules: [no-gpu-nodes]
confidence: likely
says: [nvidia-smi -L]
