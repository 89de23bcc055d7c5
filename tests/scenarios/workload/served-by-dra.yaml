story: The node has no capacity, since DRA serves the request; the Scheduled event has expired.
long: true
objects:
- {node: gpu-1}
- {apiVersion: resource.k8s.io/v1, kind: ResourceSlice, name: gpu-1,
   spec: {driver: gpu.nvidia.com, nodeName: gpu-1, pool: {name: gpu-1, generation: 1, resourceSliceCount: 1}, devices: [{name: gpu-0}]}}
- {pod: app, gpus: 1, at: gpu-1, state: running}
ask: app
verdict: healthy
since: 34
