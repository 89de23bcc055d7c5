story: A DaemonSet fits one of the two nodes that it covers.
objects:
- {node: gpu-1, gpus: 1}
- {node: gpu-2, gpus: 1}
- {pod: serve, gpus: 1, at: gpu-1, state: running}
file:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata: {name: burn-in}
  spec: {template: {spec: {containers: [{name: main, image: x, resources: {limits: {nvidia.com/gpu: 1}}}]}}}
ask: fit -f file.yaml
verdict: healthy
says: [It also covers gpu-1]
long: true
