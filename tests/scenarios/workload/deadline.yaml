story: The pod was killed at its own deadline.
long: true
objects:
- {node: gpu-1, gpus: 1}
- {pod: train, gpus: 1, ends: true, state: {crash: 137}, patch: {reason: DeadlineExceeded}, log: epoch 3}
ask: train
verdict: failed
rules: [container-crashed]
silent: [oom-killed]
says: [activeDeadlineSeconds]
