story: The node has no capacity, and publishes its GPU through DRA.
long: true
objects:
- {node: gpu-1, labels: {nvidia.com/gpu.present: "true"}}
- {apiVersion: resource.k8s.io/v1, kind: ResourceSlice, name: gpu-1,
   spec: {driver: gpu.nvidia.com, nodeName: gpu-1, pool: {name: gpu-1, generation: 1, resourceSliceCount: 1}, devices: [{name: gpu-0}]}}
ask: check --require nvidia.com/gpu=1
verdict: healthy
since: 34
