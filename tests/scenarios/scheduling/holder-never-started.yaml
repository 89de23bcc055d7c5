story: The holder is a Job's pod that has been in ContainerCreating for years.
long: true
objects:
- {node: gpu-1, gpus: 1}
- {job: sweep, gpus: 1, state: creating, patch: {conditions: [{type: PodScheduled, status: "True", lastTransitionTime: "2020-01-01T00:00:00Z"}]}}
- {pod: train, gpus: 1}
ask: train
verdict: blocked
rules: [gpus-busy]
says: [stuck in ContainerCreating]
