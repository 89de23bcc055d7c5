story: A node without the memory label counts as 100 MiB.
long: true
objects:
- {node: node-a, gpus: 1}
- {pod: notebook, annotations: {gpu-memory: 4000}, spec: {schedulerName: kai-scheduler},
   events: [[Warning, Unschedulable, "1 node(s) didn't have enough resources: GPU memory."]]}
ask: notebook
verdict: blocked
rules: [gpu-share-unavailable]
says: [100 MiB]
