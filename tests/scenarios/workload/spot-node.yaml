story: The cloud took a spot machine back.
objects:
- {node: gpu-1, gpus: 1, labels: {cloud.google.com/gke-spot: "true"}}
- {pod: app, gpus: 1, state: {failed: Terminated, message: Pod was terminated in response to imminent node shutdown.}}
ask: app
verdict: failed
rules: [node-lost]
says: [spot, checkpoints]
