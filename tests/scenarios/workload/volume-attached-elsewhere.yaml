story: The disk is still attached to another node.
long: true
objects:
- {node: gpu-1, gpus: 1}
- {pod: train, gpus: 1, state: creating, events: [[Warning, FailedAttachVolume, 'Multi-Attach error for volume "pvc-1" Volume is already used by pod(s) old']]}
ask: train
verdict: blocked
rules: [mount-failed]
says: [attached to another node]
never: [Create what]
