story: The holder is a Job's pod, but one that can never start, and so never ends.
objects:
- {node: gpu-1, gpus: 1}
- {job: sweep, gpus: 1, state: {waiting: ImagePullBackOff}}
- {pod: train, gpus: 1}
ask: train
verdict: blocked
rules: [gpus-busy]
says: [stuck in ImagePullBackOff]
