story: A suspended worker group is not short of workers.
objects:
- {node: gpu-1, gpus: 1}
- apiVersion: ray.io/v1
  kind: RayCluster
  name: lab
  spec: {enableInTreeAutoscaling: true, headGroupSpec: {template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {cpu: 2}}}]}}}, workerGroupSpecs: [{groupName: g, replicas: 2, maxReplicas: 4, rayStartParams: {}, template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {nvidia.com/gpu: 1}}}]}}, suspend: true}]}
  status: {state: ready}
- {pod: lab-head, gpus: 0, owner: RayCluster/lab, labels: {ray.io/node-type: head, ray.io/cluster: lab}, state: running, log: ok}
ask: raycluster/lab
verdict: healthy
long: true
