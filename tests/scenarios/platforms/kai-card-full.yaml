story: The shared card has a quarter left, and its sharer will end.
objects:
- {node: node-a, gpus: 1}
- {pod: gpu-reservation-node-a-x1, namespace: kai-resource-reservation, gpus: 1, at: node-a, labels: {runai-gpu-group: c1}, state: running}
- {pod: most, at: node-a, ends: true, labels: {runai-gpu-group: c1}, annotations: {gpu-fraction: 0.75}, spec: {schedulerName: kai-scheduler}, state: running}
- {pod: half, annotations: {gpu-fraction: 0.5}, spec: {schedulerName: kai-scheduler},
   events: [[Warning, Unschedulable, "no nodes with enough resources were found: 1 node(s) didn't have enough resources: GPUs."]]}
ask: half
verdict: waiting
rules: [gpu-share-unavailable]
says: [pod/most]
never: [gpu-reservation]
