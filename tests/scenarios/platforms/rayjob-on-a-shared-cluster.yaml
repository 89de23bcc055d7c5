story: A RayJob runs on a cluster that it selects, and waits for more than a worker has.
objects:
- {node: gpu-1, gpus: 1}
- apiVersion: ray.io/v1
  kind: RayCluster
  name: lab
  spec: {enableInTreeAutoscaling: true, headGroupSpec: {template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {cpu: 2}}}]}}}, workerGroupSpecs: [{groupName: g, replicas: 1, maxReplicas: 4, rayStartParams: {}, template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {nvidia.com/gpu: 1}}}]}}}]}
  status: {state: ready}
- pod: lab-head
  gpus: 0
  owner: RayCluster/lab
  labels: {ray.io/node-type: head, ray.io/cluster: lab}
  state: running
  log: 'Error: No available node types can fulfill resource request {''GPU'': 4.0}. Add suitable node types to this cluster to resolve this issue.'
- {pod: w, gpus: 1, owner: RayCluster/lab, labels: {ray.io/node-type: worker, ray.io/group: g}, state: running}
- apiVersion: ray.io/v1
  kind: RayJob
  name: rj
  spec: {clusterSelector: {ray.io/cluster: lab}}
  status: {jobDeploymentStatus: Running, jobStatus: RUNNING, rayClusterName: lab}
- {job: rj, owner: RayJob/rj, state: running}
ask: rayjob/rj
verdict: blocked
rules: [ray-demand-unmet]
long: true
