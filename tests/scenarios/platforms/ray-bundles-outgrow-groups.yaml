story: Each bundle fits a worker, and the groups cannot grow to hold them all.
objects:
- {node: gpu-1, gpus: 1}
- apiVersion: ray.io/v1
  kind: RayCluster
  name: lab
  spec: {enableInTreeAutoscaling: true, headGroupSpec: {template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {cpu: 2}}}]}}}, workerGroupSpecs: [{groupName: g, replicas: 1, maxReplicas: 1, rayStartParams: {}, template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {nvidia.com/gpu: 1}}}]}}}]}
  status: {state: ready}
- pod: lab-head
  gpus: 0
  owner: RayCluster/lab
  labels: {ray.io/node-type: head, ray.io/cluster: lab}
  state: running
  log: 'The autoscaler could not find a node type to satisfy the request: [{''GPU'': 1.0}, {''GPU'': 1.0}, {''GPU'':1.0}]'
- {pod: w, gpus: 1, owner: RayCluster/lab, labels: {ray.io/node-type: worker, ray.io/group: g}, state: running}
ask: raycluster/lab
verdict: blocked
rules: [ray-demand-unmet]
long: true
