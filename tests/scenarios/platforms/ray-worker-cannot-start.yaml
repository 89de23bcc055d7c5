story: A RayJob's worker does not tolerate the GPU taint.
objects:
- {node: cpu-1}
- {node: node-a, gpus: 1, taints: [nvidia.com/gpu=present]}
- apiVersion: ray.io/v1
  kind: RayJob
  name: tune
  spec:
    rayClusterSpec: &cluster
      headGroupSpec: {template: {spec: {containers: [{name: ray-head, image: rayproject/ray, resources: {limits: {cpu: 2}}}]}}}
      workerGroupSpecs: [{groupName: small, replicas: 1, template: {spec: {containers: [{name: main, image: example/train, resources: {limits: {nvidia.com/gpu: 1}}}]}}}]
  status: {jobDeploymentStatus: Initializing, rayClusterName: tune-r1}
- {apiVersion: ray.io/v1, kind: RayCluster, name: tune-r1, owner: RayJob/tune, spec: *cluster}
- {pod: tune-r1-head, owner: RayCluster/tune-r1, container: ray-head, labels: {ray.io/node-type: head}, state: running}
- {pod: tune-r1-worker, owner: RayCluster/tune-r1, gpus: 1, labels: {ray.io/node-type: worker, ray.io/group: small}}
ask: rayjob/tune
verdict: blocked
rules: [missing-toleration]
says: [workerGroupSpecs]
